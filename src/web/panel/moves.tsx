import type { Comment } from "../../coach/explain.js";
import { leaderAfter, standingInWords, verdictInWords } from "../../coach/words.js";
import type { Game } from "../../rules/game.js";
import { moverOf } from "../../rules/game.js";
import type { AnalysisBoard } from "../../session/analysis-board.js";
import { numberedMoves } from "../../session/variation.js";
import { MoveStrip } from "./move-strip.js";

/** The moves so far, or a variation's. In a review, each of the game's shows how it stood after it. */
export function Moves({ game, analysis }: { game: Game; analysis: AnalysisBoard }) {
  const { review, shown } = analysis;
  const onStep = (by: number): void => analysis.step(by);
  if (review?.variation) {
    const moves = numberedMoves(review.variation);
    const { played } = review.variation;
    return <MoveStrip label="Variation" moves={moves} current={played} onStep={onStep} />;
  }
  const moves = game.moves.map((square, index) => {
    const comment = review?.findings?.comments[index];
    return {
      square,
      mark: moverOf(game, index),
      verdict: comment?.verdict,
      note: <Standing comment={comment} />,
    };
  });
  return <MoveStrip label="Moves" moves={moves} current={shown.moves.length} onStep={onStep} />;
}

function Standing({ comment }: { comment: Comment | undefined }) {
  if (!comment) return null;
  const { played, reason } = comment;
  const leader = leaderAfter(played, reason.mover);
  const brief = played.result === "unknown" ? `${leader ?? "even"}?` : leader ? `${leader} wins` : "draw";
  return (
    <>
      <span class="standing" data-mark={leader} aria-hidden="true">
        {brief}
      </span>
      <span class="unseen">{`, ${verdictInWords(comment)}, ${standingInWords(played, reason.mover)}`}</span>
    </>
  );
}
