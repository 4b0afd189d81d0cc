import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Mark } from "../../rules/marks.js";
import { IconButton } from "../controls/icon.js";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface Props {
  readonly label: string;
  readonly moves: readonly {
    square: string;
    mark: Mark;
    verdict?: string | undefined;
    note?: ComponentChildren;
  }[];
  /** How many of the moves stand on the board. */
  readonly current: number;
  readonly canGoBack: boolean;
  readonly canGoOn: boolean;
  readonly onStep: (by: number) => void;
}

/** Moves to step through, by button, key or tap. */
export function MoveStrip({ label, moves, current, canGoBack, canGoOn, onStep }: Props) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => follow(list.current, current), [current, label]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    if (by === undefined) return;
    event.preventDefault();
    onStep(by);
  };
  return (
    <nav class="moves" aria-label={label} onKeyDown={onKeyDown}>
      <IconButton icon="back" label="Previous move" aria-disabled={!canGoBack} onClick={() => onStep(-1)} />
      <ol ref={list}>
        {moves.map(({ square, mark, verdict, note }, index) => (
          <li key={index}>
            <button
              type="button"
              data-mark={mark}
              data-verdict={verdict}
              aria-current={index === current - 1}
              tabIndex={index === Math.max(0, current - 1) ? 0 : -1}
              onClick={() => onStep(index + 1 - current)}
            >
              <span>
                <small>{index + 1}</small> <span class="unseen">{mark}</span> {square}
              </span>
              {note}
            </button>
          </li>
        ))}
      </ol>
      <IconButton icon="forward" label="Next move" aria-disabled={!canGoOn} onClick={() => onStep(1)} />
    </nav>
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
