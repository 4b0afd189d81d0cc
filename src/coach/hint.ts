import { valuesOf } from "../engine/analysis.js";
import type { Engine } from "../engine/engine.js";
import type { Random } from "../engine/random.js";
import type { Budget } from "../engine/search/budget.js";
import { RootMoves } from "../engine/search/root-moves.js";
import type { Steps } from "../engine/search/steps.js";
import { type Game, inside, refuseIfOver } from "../rules/game.js";
import { type Comment, explain } from "./explain.js";
import { withGlossary } from "./glossary.js";

/** The expert's move, with its reason. */
export function* hintFor(engine: Engine, game: Game, budget: Budget, random: Random): Steps<Comment> {
  refuseIfOver(game);
  const root = new RootMoves(inside(game).position.legal);
  yield* engine.analyze(game, root, budget.portion(0.5));
  const moves = valuesOf(game, root);
  const comment = explain(game, moves, moves[root.at(yield* engine.bestMove(game, budget, random)).index]);
  // Where the two searches were cut short at different points, a proof outranks a preference.
  const outranked = comment.top.result === "win" || comment.played.result === "loss";
  const [hint] = withGlossary([
    outranked && comment.verdict !== "best" ? explain(game, moves, comment.top) : comment,
  ]);
  return hint;
}
