import type { Shape } from "../../rules/lines.js";
import { lowestBit } from "../bits.js";
import { tracksOf } from "../board-tracks.js";

/**
 * What a side still needs of one line. A track is a whole row, column or diagonal; a line is its track's
 * number above a bit for each cell that is needed:
 *
 *     track 7:  . X . . O .      For X, with k = 4:  7 << 20 | 0b001101. O has killed the other two.
 *     bit       0 1 2 3 4 5
 */
export type Line = number;

const LONGEST_TRACK = 20;
const MOST_TRACKS = 6 * LONGEST_TRACK;
export const NEEDED = (1 << LONGEST_TRACK) - 1;

export function shareTrack(line: Line, other: Line): boolean {
  return (line ^ other) <= NEEDED;
}

/** A board's geometry: where the cells lie on its tracks. */
export class Tracks {
  readonly cellCount: number;
  /** A cell that is on no track. */
  readonly nowhere: number;
  /** The lines of an empty board. Those of one track are neighbours. */
  readonly lines: Line[] = [];
  readonly #cells = new Int16Array(MOST_TRACKS * LONGEST_TRACK);
  readonly #bits: Int32Array;

  constructor({ width, height, k }: Shape) {
    this.cellCount = width * height;
    this.nowhere = this.cellCount;
    this.#bits = new Int32Array((this.cellCount + 1) * MOST_TRACKS);
    for (const [track, { cells }] of tracksOf({ width, height }).entries()) {
      this.#cells.set(cells, track * LONGEST_TRACK);
      for (let place = 0; place < cells.length; place++) {
        this.#bits[track * (this.nowhere + 1) + cells[place]] = 1 << place;
        if (place + 1 >= k) this.lines.push((track << LONGEST_TRACK) | (((1 << k) - 1) << (place + 1 - k)));
      }
    }
  }

  /** The bits by which a line needs either of two cells. */
  bitsOf(line: Line, first: number, second: number): number {
    const row = (line >> LONGEST_TRACK) * (this.nowhere + 1);
    return line & (this.#bits[row + first] | this.#bits[row + second]);
  }

  /** The first cell that a line needs. `line & (line - 1)` is the line without it. */
  firstCell(line: Line): number {
    return this.#cells[(line >> LONGEST_TRACK) * LONGEST_TRACK + lowestBit(line)];
  }
}
