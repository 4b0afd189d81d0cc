import type { Value } from "../../engine/values.js";
import type { Game } from "../../rules/game.js";
import { winnerOf } from "../../rules/marks.js";
import type { BoardView } from "../../sitting/board.js";
import { type Action, isAllowed, type Sitting } from "../../sitting/sitting.js";
import { focusBoard } from "../board/board.js";
import { ReviewedMove } from "./reviewed-move.js";

interface Props {
  readonly sitting: Sitting;
  /** The one on show. */
  readonly board: BoardView;
  /** Something to say that comes before all else, such as why a click was refused. */
  readonly remark: string | null;
  readonly act: (action: Action) => void;
  readonly onRetry: ((move: number) => void) | undefined;
}

/** What there is to say about the position on show, and what one might do next. */
export function Coach(props: Props) {
  const { sitting, board, remark } = props;
  const { comment } = sitting.study;
  return (
    <section class="coach" aria-label="Coach">
      {sitting.view.notice !== "" && (
        <p class="notice" aria-live="polite">
          {sitting.view.notice}
        </p>
      )}
      <div aria-live="polite" aria-atomic="true">
        {comment && <ReviewedMove study={sitting.study} comment={comment} />}
        <p>{remark ?? advice(sitting, board)}</p>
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

function advice({ view: { game, state }, study }: Sitting, { notice, howToPlay }: BoardView): string {
  if (study.failed) return "The coach could not answer.";
  if (study.comment) return "";
  if (study.busy) return study.reviewing ? "Reviewing the game…" : "Looking for a hint…";
  if (study.hint) return `Hint: ${study.hint.text}`;
  if (study.shown !== game)
    return `The board after move ${study.shown.moves.length} of ${game.moves.length}.`;
  if (study.values) return `${notice} ${keyToOutcomes(study.values, game)}`;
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
function offers({ sitting: { view, study }, act, onRetry }: Props): Offer[] {
  const offer = (label: string, run: () => void, focus = focusBoard): Offer => ({
    label,
    run: () => {
      run();
      focus();
    },
  });
  if (study.reviewing || study.shown !== view.game) {
    const back = offer("Back to the game", () => study.closeReview());
    if (!onRetry || !study.comment) return [back];
    return [offer("Try again from here", () => onRetry(study.shown.moves.length)), back];
  }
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
