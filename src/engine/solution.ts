import { type Game, refuseIfOver } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import type { Engine } from "./engine.js";
import type { Budget } from "./search/budget.js";
import { reporting, type Steps } from "./search/steps.js";
import type { Result } from "./values.js";

/** What best play forces, for the side to move. */
export interface Solution {
  readonly record: string;
  /** "unknown" when the time ran out. */
  readonly result: Result | "unknown";
  /** A square that wins, though perhaps not the soonest. */
  readonly square?: string;
  /** How much was searched. */
  readonly nodes: number;
}

export function* solveGame(engine: Engine, game: Game, budget: Budget): Steps<Solution, Solution> {
  refuseIfOver(game);
  const record = String(game);
  const unknown = (): Solution => ({ record, result: "unknown", nodes: budget.nodes });
  const proof = yield* reporting(engine.solve(game, budget), unknown);
  if (!proof) return unknown();
  const { result, cell } = proof;
  return {
    record,
    result,
    ...(cell !== undefined && { square: squareName(game, cell) }),
    nodes: budget.nodes,
  };
}
