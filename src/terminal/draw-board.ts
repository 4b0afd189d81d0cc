import type { Mark } from "../rules/marks.js";
import type { BoardView, SquareView } from "../sitting/board.js";
import { type CellSize, drawGrid } from "./grid.js";
import { MARK_COLOURS, paint, type Style } from "./style.js";
import { hasNumberedSquares } from "./typed-square.js";

export const LARGE: CellSize = { width: 9, height: 3, ruled: true };
export const MEDIUM: CellSize = { width: 3, height: 1, ruled: true };
export const COMPACT: CellSize = { width: 3, height: 1, ruled: false };

const LARGE_MARKS: Record<Mark, string[]> = {
  X: ["▀▄ ▄▀", "  █  ", "▄▀ ▀▄"],
  O: ["▄▀▀▀▄", "█   █", "▀▄▄▄▀"],
};

export interface Highlights {
  readonly cursor?: number | null;
  /** Squares that a hint or a reason points at. */
  readonly pointed?: readonly string[];
}

/** The size for text that scrolls, where there is no window to fill. */
export function plainSize(board: BoardView): CellSize {
  return board.width <= 6 && board.height <= 6 ? MEDIUM : COMPACT;
}

/** Every highlight has brackets as well as a colour: [cursor], (last move), *winning line*, >pointed at<. */
export function drawBoard(
  board: BoardView,
  size: CellSize,
  { cursor, pointed = [] }: Highlights = {},
): string[] {
  const cells = board.squares.map((square, cell) => {
    const blank = hasNumberedSquares(board) ? String(cell + 1) : size.ruled ? " " : "·";
    const [open, close, ...frameStyles] = frameOf(square, cell === cursor, pointed.includes(square.name));
    const gap = size === LARGE ? " " : "";
    return faceOf(square, blank, size).map((face, line) =>
      line === size.height >> 1
        ? paint(open, ...frameStyles) + gap + face + gap + paint(close, ...frameStyles)
        : face,
    );
  });
  return drawGrid(board, cells, size);
}

function faceOf({ mark, inLine }: SquareView, blank: string, size: CellSize): string[] {
  if (mark === null) return size === LARGE ? ["", paint(`  ${blank}  `, "dim"), ""] : [paint(blank, "dim")];
  const colour = inLine ? "greenBright" : MARK_COLOURS[mark];
  return (size === LARGE ? LARGE_MARKS[mark] : [mark]).map((line) => paint(line, "bold", colour));
}

function frameOf(square: SquareView, isCursor: boolean, isPointed: boolean): [string, string, ...Style[]] {
  if (isCursor) return ["[", "]", "bold", "yellowBright"];
  if (square.inLine) return ["*", "*", "greenBright"];
  if (isPointed) return [">", "<", "magentaBright"];
  return square.last ? ["(", ")"] : [" ", " "];
}
