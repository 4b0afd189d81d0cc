import { commentInWords, standingInWords, verdictInWords } from "../../coach/words.js";
import type { GameReview } from "../../session/game-review.js";
import { answerInWords, promptIn } from "../../session/review-words.js";

/** The move on show, and what the coach makes of it. */
export function Verdict({ review: { comment, trial, move, findings } }: { review: GameReview }) {
  const isLosingMove = !trial && findings?.lostAt?.move === move;
  const losing = findings?.lostAt?.certain ? "the losing move" : "lost by here";
  return (
    <p class="reviewed-move" aria-live="polite" aria-atomic="true">
      {comment && (
        <>
          <strong>
            {trial ? "If" : `${move}.`} {comment.reason.mover} {comment.reason.square}
          </strong>{" "}
          <span class="verdict" data-verdict={isLosingMove ? "mistake" : comment.verdict}>
            {isLosingMove ? losing : verdictInWords(comment)}
          </span>{" "}
          <span>{standingInWords(comment.played, comment.reason.mover)}</span>
        </>
      )}
    </p>
  );
}

export function Reason({ review }: { review: GameReview }) {
  const { comment, trial, glossary } = review;
  if (!comment) return <p>{promptIn(review)}</p>;
  return (
    <>
      <p>
        {commentInWords(comment)} {trial && answerInWords(trial)}
      </p>
      {glossary && <p class="aside">{glossary}</p>}
    </>
  );
}
