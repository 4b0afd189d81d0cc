import { DIRECTIONS } from "../../rules/lines.js";
import type { Size } from "../../rules/squares.js";

/** A board as rows, columns and diagonals, each of which keeps its marks as the bits of a number. */
export interface Geometry {
  /** By `4 * cell + direction`: the line that passes through a cell, and the cell's bit in it. */
  readonly lineAt: Uint8Array;
  readonly bitAt: Uint8Array;
  /** By direction: how many cells further on the next bit is. */
  readonly steps: Int32Array;
  /** By line: the bits that are off the board. */
  readonly walls: readonly number[];
}

/** Each line's cells start at bit `margin`. */
export function geometryOf({ width, height }: Size, margin: number): Geometry {
  const lineAt = new Uint8Array(4 * width * height);
  const bitAt = new Uint8Array(4 * width * height);
  const walls: number[] = [];
  const isOnBoard = (x: number, y: number): boolean => x >= 0 && x < width && y >= 0 && y < height;
  for (const [direction, [across, down]] of DIRECTIONS.entries()) {
    for (let first = 0; first < width * height; first++) {
      let x = first % width;
      let y = Math.floor(first / width);
      if (isOnBoard(x - across, y - down)) continue;
      let wall = -1;
      for (let bit = margin; isOnBoard(x, y); bit++, x += across, y += down) {
        lineAt[4 * (y * width + x) + direction] = walls.length;
        bitAt[4 * (y * width + x) + direction] = bit;
        wall ^= 1 << bit;
      }
      walls.push(wall);
    }
  }
  return {
    lineAt,
    bitAt,
    walls,
    steps: Int32Array.from(DIRECTIONS, ([across, down]) => down * width + across),
  };
}
