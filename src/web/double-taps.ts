/** A second tap so soon and so near belongs to the first. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;

interface Tap {
  readonly event: MouseEvent;
  readonly control: Element;
  readonly name: string | null;
}

/**
 * Drops the second half of a double tap if it lands on something that the first half changed or uncovered. A button that
 * stays as it was, such as Undo, can be tapped as fast as one likes.
 */
export function ignoreDoubleTaps(): void {
  let last: Tap | null = null;
  const onClick = (event: MouseEvent): void => {
    // A click by key or by script has no count.
    if (event.detail === 0 || !(event.target instanceof Element)) return;
    const control = event.target.closest("label, button, a, summary") ?? event.target;
    const tap = { event, control, name: nameOf(control) };
    if (last && isDouble(last.event, event) && !isDeliberate(last, tap)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = tap;
    }
  };
  addEventListener("click", onClick, { capture: true });
  // A held Enter would follow the focus from a button to the board.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

function nameOf(control: Element): string | null {
  return control.getAttribute("aria-label") ?? control.textContent;
}

function distance(first: MouseEvent, second: MouseEvent): number {
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
}

function isDouble(first: MouseEvent, second: MouseEvent): boolean {
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance(first, second) < DOUBLE_TAP_PX;
}

function isDeliberate(first: Tap, second: Tap): boolean {
  if (first.control === second.control) {
    // A square takes a second tap only to confirm a preview. With gravity, it would drop a second disc.
    const isSecondMove =
      second.control.matches("[data-square]") && !document.querySelector('[data-previewed="true"]');
    return first.name === second.name && !isSecondMove;
  }
  // On a big board, even the middles of two squares are that near.
  const areSquares = [first, second].every(({ control }) => control.matches("[data-square]"));
  return areSquares && distance(first.event, second.event) > second.control.clientWidth / 2;
}
