import { Game, rewound } from "../rules/game.js";
import type { Mark } from "../rules/marks.js";
import type { Match } from "./match.js";
import { PLAYERS, type Player } from "./players.js";

/** A match as plain data. People keep these: a change of shape needs a new `version`, and a migration here. */
export interface SavedMatch {
  readonly version: 1;
  /** The game as far as redo goes. */
  readonly record: string;
  /** How many of its moves stand. */
  readonly ply: number;
  readonly players: readonly [Player, Player];
  readonly firstMark: Mark;
  readonly round: number;
  /** Of earlier rounds. */
  readonly wins: readonly [number, number];
  readonly draws: number;
}

export function saveMatch({ game, furthest, players, firstMark, round, banked }: Match): SavedMatch {
  const ply = game.moves.length;
  return { version: 1, record: String(furthest), ply, players, firstMark, round, ...banked };
}

/** Throws unless `data` is a whole and legal match. */
export function restoreMatch(data: unknown): Match {
  if (!isSavedMatch(data)) throw new Error("Not a saved match.");
  const { record, ply, players, firstMark, round, wins, draws } = data;
  const furthest = Game.parse(record);
  return { game: rewound(furthest, ply), furthest, players, firstMark, round, banked: { wins, draws } };
}

function isSavedMatch(data: unknown): data is SavedMatch {
  const { version, record, ply, players, firstMark, round, wins, draws }: Record<string, unknown> =
    Object(data);
  return (
    version === 1 &&
    typeof record === "string" &&
    [ply, round, draws].every(isCount) &&
    isPairOf(wins, isCount) &&
    isPairOf(players, (player) => PLAYERS.some((known) => known === player)) &&
    (firstMark === "X" || firstMark === "O")
  );
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && Number(value) >= 0;
}

function isPairOf(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return Array.isArray(value) && value.length === 2 && value.every(isItem);
}
