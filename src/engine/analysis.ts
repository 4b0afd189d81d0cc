import { type Game, inside } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import type { Mark, State } from "../rules/marks.js";
import type { Engine } from "./engine.js";
import type { Budget } from "./search/budget.js";
import { RootMoves } from "./search/root-moves.js";
import { reporting, type Steps } from "./search/steps.js";
import type { Value } from "./values.js";

export type MoveValue = { readonly square: string } & Value;

/** The value of every legal move, for whoever plays it, in reading order. */
export interface Analysis {
  readonly record: string;
  readonly state: State;
  readonly turn: Mark | null;
  readonly moves: readonly MoveValue[];
}

export function valuesOf(game: Game, root: RootMoves): MoveValue[] {
  return root.all.map(({ cell, value }) => ({ square: squareName(game, cell), ...value }));
}

export function* analyzeGame(engine: Engine, game: Game, budget: Budget): Steps<Analysis, Analysis> {
  const root = new RootMoves(inside(game).position.legal);
  const { state, turn } = game;
  const soFar = (): Analysis => ({ record: String(game), state, turn, moves: valuesOf(game, root) });
  if (state === "ongoing") yield* reporting(engine.analyze(game, root, budget), soFar);
  return soFar();
}
