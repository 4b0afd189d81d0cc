import type { Value } from "../../engine/values.js";
import type { Game } from "../../rules/game.js";
import { winnerOf } from "../../rules/marks.js";
import type { BoardView } from "../../session/board.js";
import { NO_ANSWER, summaryOf } from "../../session/review-words.js";
import { type Action, isAllowed, type Session } from "../../session/session.js";
import { focusBoard } from "../board/board.js";
import { Graph } from "../review/graph.js";
import { ReviewedMove } from "../review/reviewed-move.js";

interface Props {
  readonly session: Session;
  /** The one on show. */
  readonly board: BoardView;
  /** Something to say that comes before all else, such as why a click was refused. */
  readonly remark: string | null;
  readonly act: (action: Action) => void;
  readonly onRetry: ((move: number) => void) | undefined;
}

/** What there is to say about the position on show, and what one might do next. */
export function Coach(props: Props) {
  const { session, board, remark } = props;
  const { review, failed } = session.analysis;
  return (
    <section class="coach" aria-label="Coach">
      {session.view.notice !== "" && (
        <p class="notice" aria-live="polite">
          {session.view.notice}
        </p>
      )}
      {review && <Graph review={review} />}
      {review && <p class="aside summary">{summaryOf(review)}</p>}
      <div aria-live="polite" aria-atomic="true">
        {review && !failed && <ReviewedMove review={review} />}
        <p>{remark ?? advice(session, board)}</p>
      </div>
      <div class="offers">
        {offers(props).map(({ label, run }, index) => (
          <button key={label} type="button" class={index === 0 ? "button primary" : "button"} onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </section>
  );
}

function advice({ view: { game, state }, analysis }: Session, { notice, howToPlay }: BoardView): string {
  if (analysis.failed) return NO_ANSWER;
  if (analysis.review) return "";
  if (analysis.isSeekingHint) return "Looking for a hint…";
  if (analysis.hint) return `Hint: ${analysis.hint.text}`;
  if (analysis.shown !== game)
    return `The board after move ${analysis.shown.moves.length} of ${game.moves.length}.`;
  if (analysis.values) return `${notice} ${keyToOutcomes(analysis.values, game)}`;
  if (state !== "ongoing") return "";
  return game.moves.length < 2 ? howToPlay.join(" ") : notice;
}

function keyToOutcomes(values: readonly Value[], { turn }: Game): string {
  const estimates = values.some(({ result }) => result === "unknown")
    ? " Hollow shapes and dots are estimates."
    : "";
  return `With best play, ▲ wins, = draws and ▼ loses, counted in ${turn}'s own moves.${estimates}`;
}

interface Offer {
  readonly label: string;
  readonly run: () => void;
}

/** An offer goes once it is taken, so each hands the focus on to where it is needed next. */
function offers({ session: { view, analysis }, act, onRetry }: Props): Offer[] {
  const offer = (label: string, run: () => void, focus = focusBoard): Offer => ({
    label,
    run: () => {
      run();
      focus();
    },
  });
  const { review } = analysis;
  const back = offer("Back to the game", () => analysis.closeReview());
  if (review?.variation) return [offer("Back to the review", () => review.show(review.move), focusMoves)];
  if (review?.comment) {
    return [
      ...(review.proof ? [offer("Show me", () => review.followProof(), focusMoves)] : []),
      offer("Try another move", () => review.takeBack()),
      ...(review.canLookDeeper ? [offer("Look deeper", () => review.lookDeeper(), focusMoves)] : []),
      ...(onRetry ? [offer("Try again from here", () => onRetry(review.move))] : []),
      back,
    ];
  }
  if (review || analysis.shown !== view.game) return [back];
  if (view.state === "ongoing") return [];

  const hasLost = view.seats.some(({ isYou, mark }) => isYou && (winnerOf(view.state) ?? mark) !== mark);
  const ifAllowed = (action: Action, label: string, focus?: () => void): Offer[] =>
    isAllowed(view, action) ? [offer(label, () => act(action), focus)] : [];
  return [
    ...ifAllowed("new", "Play again"),
    ...ifAllowed("rematch", "Play again"),
    ...ifAllowed("review", hasLost ? "Why did I lose?" : "Go over the game", focusMoves),
  ];
}

function focusMoves(): void {
  document.querySelector<HTMLElement>('.moves [tabindex="0"]')?.focus({ preventScroll: true });
}
