import { useEffect, useRef } from "preact/hooks";
import type { Comment } from "../../coach/explain.js";
import { leaderAfter, standingInWords, verdictInWords } from "../../coach/words.js";
import type { Game } from "../../rules/game.js";
import { moverAt } from "../../rules/marks.js";
import type { AnalysisBoard } from "../../session/analysis-board.js";
import { IconButton } from "../controls/icon.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

/** The moves so far, to step through. In a review, each shows how the game stood after it. */
export function Moves({ game, analysis }: { game: Game; analysis: AnalysisBoard }) {
  const ply = analysis.shown.moves.length;
  const first = analysis.reviewing ? 1 : 0;
  const step = (by: number): void => analysis.show(Math.max(first, ply + by));
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => follow(list.current, ply), [ply]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    step(by);
  };
  return (
    <nav class="moves" aria-label="Moves" onKeyDown={onKeyDown}>
      <IconButton icon="back" label="Previous move" aria-disabled={ply <= first} onClick={() => step(-1)} />
      <ol ref={list}>
        {game.moves.map((square, index) => (
          <li key={index}>
            <button
              type="button"
              data-mark={moverAt(index)}
              data-verdict={analysis.comments?.[index]?.verdict}
              aria-current={index === ply - 1}
              tabIndex={index === Math.max(0, ply - 1) ? 0 : -1}
              onClick={() => analysis.show(index + 1)}
            >
              <span>
                <small>{index + 1}</small> <span class="unseen">{moverAt(index)}</span> {square}
              </span>
              <Standing comment={analysis.comments?.[index]} />
            </button>
          </li>
        ))}
      </ol>
      <IconButton
        icon="forward"
        label="Next move"
        aria-disabled={analysis.shown === game}
        onClick={() => step(1)}
      />
    </nav>
  );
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

/** Scrolls the list to a move, and brings the focus if it was in the list. `scrollIntoView` would move the page. */
function follow(list: HTMLElement | null, ply: number): void {
  const button = list?.querySelectorAll("button")[Math.max(0, ply - 1)];
  if (!list || !button) return;
  list.scrollTo(
    button.offsetLeft - (list.clientWidth - button.offsetWidth) / 2,
    button.offsetTop - (list.clientHeight - button.offsetHeight) / 2,
  );
  if (list.contains(document.activeElement)) button.focus({ preventScroll: true });
}
