import { commentInWords, standingInWords, verdictInWords } from "../../coach/words.js";
import type { GameReview } from "../../session/game-review.js";
import { answerInWords, promptIn } from "../../session/review-words.js";

/** The verdict and the reason for the move on show. */
export function ReviewedMove({ review }: { review: GameReview }) {
  const { comment, trial, move, findings, glossary } = review;
  if (!comment) return <p>{promptIn(review)}</p>;
  const { mover, square } = comment.reason;
  const isLosingMove = !trial && findings?.lostAt?.move === move;
  const losing = findings?.lostAt?.certain ? "the losing move" : "lost by here";
  return (
    <>
      <p class="reviewed-move">
        <strong>
          {trial ? "If" : `${move}.`} {mover} {square}
        </strong>{" "}
        <span class="verdict" data-verdict={isLosingMove ? "mistake" : comment.verdict}>
          {isLosingMove ? losing : verdictInWords(comment)}
        </span>{" "}
        <span>{standingInWords(comment.played, mover)}</span>
      </p>
      <p>
        {commentInWords(comment)} {trial && answerInWords(trial)}
      </p>
      {glossary && <p class="aside">{glossary}</p>}
    </>
  );
}
