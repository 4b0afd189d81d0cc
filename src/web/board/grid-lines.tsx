import { columnName } from "../../rules/squares.js";
import type { BoardView } from "../../sitting/board.js";

function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

/** The lines between the squares. In this and the other drawings of the board, a square is one unit wide. */
export function GridLines({ board: { width, height } }: { board: BoardView }) {
  const inset = 0.08;
  const down = upTo(width - 1).map((column) => `M${column + 1} ${inset}V${height - inset}`);
  const across = upTo(height - 1).map((row) => `M${inset} ${row + 1}H${width - inset}`);
  return (
    <svg class="layer" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <path class="grid-lines" d={[...down, ...across].join("")} />
    </svg>
  );
}

/** The coach names squares, so the board must too. */
export function Coordinates({ board: { width, height } }: { board: BoardView }) {
  return (
    <div aria-hidden="true">
      <div class="coordinates across">
        {upTo(width).map((column) => (
          <span key={column}>{columnName(column)}</span>
        ))}
      </div>
      <div class="coordinates down">
        {upTo(height).map((row) => (
          <span key={row}>{row + 1}</span>
        ))}
      </div>
    </div>
  );
}
