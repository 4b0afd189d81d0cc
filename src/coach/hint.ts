import { analyzeGame } from "../engine/analysis.js";
import type { Engine } from "../engine/engine.js";
import type { Random } from "../engine/random.js";
import type { Budget } from "../engine/search/budget.js";
import { reporting, type Steps } from "../engine/search/steps.js";
import { type Game, inside, refuseIfOver } from "../rules/game.js";
import { type Comment, explain } from "./explain.js";

/** The expert's move, with its reason. */
export function* hintFor(engine: Engine, game: Game, budget: Budget, random: Random): Steps<Comment> {
  refuseIfOver(game);
  const { moves } = yield* reporting(analyzeGame(engine, game, budget.portion(0.5)), () => {});
  const cell = yield* engine.bestMove(game, budget, random);
  const comment = explain(game, moves, moves[inside(game).position.legal.indexOf(cell)]);
  // Where the two searches were cut short at different points, a proof outranks a preference.
  const outranked = comment.top.result === "win" || comment.played.result === "loss";
  return outranked && comment.verdict !== "best" ? explain(game, moves, comment.top) : comment;
}
