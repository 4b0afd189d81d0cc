import { DIRECTIONS } from "../rules/lines.js";
import type { Size } from "../rules/squares.js";

/** A whole row, column or diagonal. */
export interface Track {
  /** An index in `DIRECTIONS`. */
  readonly direction: number;
  /** From edge to edge. */
  readonly cells: readonly number[];
}

export function tracksOf({ width, height }: Size): Track[] {
  const tracks: Track[] = [];
  const isOnBoard = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < height;
  for (const [direction, [across, down]] of DIRECTIONS.entries()) {
    for (let first = 0; first < width * height; first++) {
      let x = first % width;
      let y = Math.floor(first / width);
      if (isOnBoard(x - across, y - down)) continue;
      const cells: number[] = [];
      for (; isOnBoard(x, y); x += across, y += down) cells.push(y * width + x);
      tracks.push({ direction, cells });
    }
  }
  return tracks;
}
