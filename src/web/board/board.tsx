import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../rules/game.js";
import type { Mark } from "../../rules/marks.js";
import { middleCell, parseSquare, stepFrom } from "../../rules/squares.js";
import type { BoardView } from "../../sitting/board.js";
import type { Study } from "../../sitting/study.js";
import { Coordinates, GridLines } from "./grid-lines.js";
import { RegionResults, RegionTints } from "./regions.js";
import { Square } from "./square.js";
import { Strokes } from "./strokes.js";

/** In CSS pixels. A smaller square is easily missed, so a tap on it is only a preview. */
const FINGERTIP = 40;

/** Steps across and down. They stop at the edge, so a long one goes all the way. */
const STEPS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

interface Props {
  readonly board: BoardView;
  readonly study: Study;
  /** The mark that a click would place now. */
  readonly mover: Mark | null;
  readonly onPlay: (square: string) => void;
  readonly say: (text: string) => void;
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('[data-square][tabindex="0"]')?.focus({ preventScroll: true });
}

export function Board({ board, study, mover, onPlay, say }: Props) {
  const { width, height, squares } = board;
  const { shown, hint, comment, values } = study;
  /** The board's one tab stop. */
  const [cursor, setCursor] = useState(middleCell(board));
  const [preview, setPreview] = useState<{ square: string; on: Game } | null>(null);
  const previewed = preview?.on === shown ? preview.square : null;
  /** The square that the mouse or the keyboard came to last. */
  const [pointed, setPointed] = useState<string | null>(null);
  const aimedAt =
    mover && board.regions.length > 0 ? squares.find(({ name }) => name === (previewed ?? pointed)) : null;
  const point = ({ target }: Event): void => {
    if (board.regions.length === 0 || !(target instanceof Element)) return;
    setPointed(target.closest<HTMLElement>("[data-square]")?.dataset.square ?? null);
  };
  const pointerType = useRef("");
  useLayoutEffect(() => {
    if (hint) setCursor(parseSquare(shown, hint.played.square));
  }, [hint, shown]);

  const press = (cell: number, button: HTMLElement, clicks: number): void => {
    const square = squares[cell];
    // The second half of a double click, which has nothing to add to the first.
    if (!square || (clicks > 1 && square.mark)) return;
    const isRough = clicks > 0 && pointerType.current === "touch" && button.offsetWidth < FINGERTIP;
    if (isRough && mover && square.legal && previewed !== square.name) {
      setPreview({ square: square.name, on: shown });
      say(`Tap ${square.name} again to play there.${square.sends ? ` Then ${square.sends.notice}` : ""}`);
    } else {
      setPreview(null);
      onPlay(square.name);
    }
  };

  const moveFocus = (event: KeyboardEvent, grid: HTMLElement): void => {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    grid.querySelectorAll("button")[stepFrom(board, cursor, ...step)]?.focus();
  };

  const valueAt = new Map(values?.map((value) => [value.square, value]));
  const suggested = hint ? [hint.played.square] : (comment?.better ?? []);
  const drawn = squares.map((square, cell) => (
    <Square
      key={square.name}
      square={square}
      value={valueAt.get(square.name)}
      ghost={square.legal ? mover : null}
      isSuggested={suggested.includes(square.name)}
      isPreviewed={square.name === previewed}
      isTabStop={cell === cursor}
      onFocus={() => setCursor(cell)}
      onPress={(button, clicks) => press(cell, button, clicks)}
    />
  ));
  const rows = Array.from({ length: height }, (_, row) => drawn.slice(row * width, (row + 1) * width));

  return (
    <div class="board-frame">
      <div class="board" data-over={board.line.length > 0} style={{ "--columns": width, "--rows": height }}>
        <Coordinates board={board} />
        <RegionTints board={board} sentTo={aimedAt?.sends?.to ?? []} />
        <GridLines board={board} />
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows it, and it makes a screen reader pass the arrow keys on.
          role="grid"
          aria-label={`Board, ${width} by ${height}`}
          onKeyDown={(event) => moveFocus(event, event.currentTarget)}
          onPointerOver={point}
          onFocusIn={point}
          onPointerLeave={() => setPointed(null)}
          onFocusOut={() => setPointed(null)}
          onPointerDown={(event) => {
            pointerType.current = event.pointerType;
          }}
        >
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>{row}</tr>
            ))}
          </tbody>
        </table>
        <RegionResults board={board} />
        <Strokes board={board} reason={(comment ?? hint)?.reason} />
      </div>
    </div>
  );
}
