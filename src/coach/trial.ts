import { valuesOf } from "../engine/analysis.js";
import type { Engine } from "../engine/engine.js";
import { lineAfter } from "../engine/principal-variation.js";
import type { Random } from "../engine/random.js";
import type { Budget } from "../engine/search/budget.js";
import type { Steps } from "../engine/search/steps.js";
import { isDecided } from "../engine/values.js";
import type { Game } from "../rules/game.js";
import { squareName, squareNames } from "../rules/geometry/squares.js";
import { type Comment, explain } from "./explain.js";
import { learn } from "./frontier.js";
import { carryBack, turnsOf } from "./turns.js";

/** What the coach makes of a move that is tried on the analysis board. */
export interface Trial {
  readonly comment: Comment;
  /** The line to the end if the move is proven to win or lose, and otherwise the expert's reply. */
  readonly answer: readonly string[];
}

/** Tries the last move of `game`. */
export function* tryMove(engine: Engine, game: Game, budget: Budget, random: Random): Steps<Trial> {
  const { turns, end } = turnsOf(game);
  const turn = turns[turns.length - 1];
  const { root, played } = turn;
  const isOpen = game.state === "ongoing";
  if (isOpen) learn(end, yield* engine.solve(game, budget.portion(0.5)));
  carryBack(turn);
  yield* engine.analyze(turn.game, root, budget.portion(0.5));

  if (isDecided(played.value)) played.pv = lineAfter(engine, turn.game, played.cell, played.value, budget);
  const moves = valuesOf(turn.game, root);
  const comment = explain(turn.game, moves, moves[played.index]);
  if (played.pv || !isOpen) return { comment, answer: squareNames(game, played.pv ?? []) };
  return { comment, answer: [squareName(game, yield* engine.bestMove(game, budget, random))] };
}
