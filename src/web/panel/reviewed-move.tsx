import type { Comment } from "../../coach/explain.js";
import { commentInWords, standingInWords, verdictInWords } from "../../coach/words.js";
import type { AnalysisBoard } from "../../session/analysis-board.js";

export function ReviewedMove({ analysis, comment }: { analysis: AnalysisBoard; comment: Comment }) {
  const { mover, square } = comment.reason;
  const move = analysis.shown.moves.length;
  return (
    <>
      <p class="reviewed-move">
        <strong>
          {move}. {mover} {square}
        </strong>{" "}
        <span class="verdict" data-verdict={comment.verdict}>
          {analysis.losingMove === move - 1 ? "the losing move" : verdictInWords(comment)}
        </span>{" "}
        <span>{standingInWords(comment.played, mover)}</span>
      </p>
      <p>{commentInWords(comment)}</p>
    </>
  );
}
