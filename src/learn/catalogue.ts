import { pick, type Random, scramble } from "../engine/random.js";
import type { Progress } from "./progress.js";
import type { Puzzle } from "./puzzle.js";
import puzzles from "./puzzles.json" with { type: "json" };

/** Made by `npm run puzzles`. */
export const PUZZLES = puzzles as readonly Puzzle[];

/** What a player chooses among. */
export const SHELVES = [
  { name: "3x3", title: "Classic", holds: /^3x3 / },
  { name: "small", title: "Small boards", holds: /^[45]x\d(k\d)? / },
  { name: "gomoku", title: "Gomoku", holds: /^15x15 / },
  { name: "connect4", title: "Four in a row", holds: /^7x6k4-gravity / },
  { name: "ultimate", title: "Ultimate", holds: /^ultimate / },
  { name: "vanishing", title: "Vanishing", holds: /^vanishing / },
  { name: "misere", title: "Misère", holds: /^\S+-misere / },
] as const;

export type Shelf = (typeof SHELVES)[number];

const MS_A_DAY = 86_400_000;

export function shelfOf(record: string): Shelf | undefined {
  return SHELVES.find(({ holds }) => holds.test(`${record} `));
}

export function puzzlesOn({ holds }: Shelf): Puzzle[] {
  return PUZZLES.filter(({ record }) => holds.test(record));
}

/** The same for everyone on a date, written `2026-12-26`. None comes twice until all have come. */
export function puzzleOfTheDay(date: string): Puzzle {
  const shuffle = ({ id }: Puzzle): number => scramble(Number.parseInt(id, 36));
  const suitable = PUZZLES.filter(({ grade = 0 }) => grade >= 2 && grade <= 4).sort(
    (a, b) => shuffle(a) - shuffle(b),
  );
  return suitable[Math.floor(Date.parse(date) / MS_A_DAY) % suitable.length];
}

/** One of the grade nearest the player's level on that shelf: a new one, or else a failed one, or else any. */
export function nextPuzzle(progress: Progress, shelf: Shelf, random: Random, last?: Puzzle): Puzzle {
  const all = puzzlesOn(shelf).filter(({ id }) => id !== last?.id);
  const level = progress.levels[shelf.name] ?? 1;
  const distance = ({ grade = 1 }: Puzzle): number => Math.abs(grade - level);
  const [pool] = [
    all.filter(({ id }) => !(id in progress.puzzles)),
    all.filter(({ id }) => !progress.puzzles[id]?.isSolved),
    all,
  ].filter(({ length }) => length > 0);
  const nearest = Math.min(...pool.map(distance));
  return pick(
    pool.filter((puzzle) => distance(puzzle) === nearest),
    random,
  );
}
