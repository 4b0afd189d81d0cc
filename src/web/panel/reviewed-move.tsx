import type { Comment } from "../../coach/explain.js";
import { commentInWords, standingInWords, verdictInWords } from "../../coach/words.js";
import type { Study } from "../../sitting/study.js";

export function ReviewedMove({ study, comment }: { study: Study; comment: Comment }) {
  const { mover, square } = comment.reason;
  const move = study.shown.moves.length;
  return (
    <>
      <p class="reviewed-move">
        <strong>
          {move}. {mover} {square}
        </strong>{" "}
        <span class="verdict" data-verdict={comment.verdict}>
          {study.losingMove === move - 1 ? "the losing move" : verdictInWords(comment)}
        </span>{" "}
        <span>{standingInWords(comment.played, mover)}</span>
      </p>
      <p>{commentInWords(comment)}</p>
    </>
  );
}
