import { type Game, inside, refuseIfOver } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import type { Level } from "./levels.js";
import { pick, seededRandom } from "./random.js";
import { engineFor } from "./registry.js";
import { Budget, type Clock } from "./search/budget.js";

export interface Choice {
  readonly level: Level;
  readonly seed: number;
  /** Only `expert` minds the time. */
  readonly timeMs: number;
  /** A bound on the tables of a large board. */
  readonly memoryMb?: number | undefined;
  readonly clock: Clock;
}

/** The computer's square. */
export function chooseSquare(game: Game, choice: Choice): string {
  refuseIfOver(game);
  return squareName(game, chooseCell(game, choice));
}

function chooseCell(game: Game, { level, seed, timeMs, memoryMb, clock }: Choice): number {
  // Salted with the record, so that one seed used for a whole game does not roll the same dice at each move.
  const random = seededRandom(seed, String(game));
  const { legal } = inside(game).position;
  if (level === "random" || legal.length === 1) return pick(legal, random);
  const budget = Budget.ofTime(timeMs, clock);
  const engine = engineFor(game, memoryMb);
  return level === "expert" ? engine.bestMove(budget, random) : engine.casualMove(level, random);
}
