import { type Game, inside } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import type { Mark, State } from "../rules/marks.js";
import { engineFor } from "./registry.js";
import type { Budget } from "./search/budget.js";
import type { Value } from "./values.js";

export type MoveValue = { readonly square: string } & Value;

/** The value of every legal move, for whoever plays it, in reading order. */
export interface Analysis {
  readonly record: string;
  readonly state: State;
  readonly turn: Mark | null;
  readonly moves: readonly MoveValue[];
}

export function analyzeGame(game: Game, budget: Budget, report?: (analysis: Analysis) => void): Analysis {
  const { legal } = inside(game).position;
  const describe = (values: readonly Value[]): Analysis => ({
    record: String(game),
    state: game.state,
    turn: game.turn,
    moves: values.map((value, index) => ({ square: squareName(game, legal[index]), ...value })),
  });
  if (game.state !== "ongoing") return describe([]);
  return describe(engineFor(game).values(budget, report && ((values) => report(describe(values)))));
}
