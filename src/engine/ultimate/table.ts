import { scramble } from "../random.js";
import type { Board } from "./board.js";

/** An entry is four integers: the two halves of a 64-bit hash, a value, and the work that it took. */
const VALUE = 2;
const WORK = 3;
const ENTRY = 4;
const BUCKETS = 1 << 18;

/**
 * A fixed-size map from a position and an attacker to a number. A bucket has two entries: the costliest,
 * which lets a search that was cut short pick up where it left off, and the latest.
 */
export class Table {
  readonly #entries = new Int32Array(BUCKETS * 2 * ENTRY);
  /** The hash of the position last located. */
  readonly #hash = new Int32Array(2);

  /** 0 if absent. */
  get(board: Board, attacker: number): number {
    const costliest = this.#locate(board, attacker);
    if (this.#matches(costliest)) return this.#entries[costliest + VALUE];
    return this.#matches(costliest + ENTRY) ? this.#entries[costliest + ENTRY + VALUE] : 0;
  }

  set(board: Board, attacker: number, value: number, work: number): void {
    const entries = this.#entries;
    let entry = this.#locate(board, attacker);
    if (work < entries[entry + WORK] && !this.#matches(entry)) entry += ENTRY;
    entries[entry] = this.#hash[0];
    entries[entry + 1] = this.#hash[1];
    entries[entry + VALUE] = value;
    entries[entry + WORK] = work;
  }

  #locate({ grids, targets, side }: Board, attacker: number): number {
    let low = scramble(4 * targets + 2 * side + attacker);
    let high = 0;
    for (let grid = 0; grid < grids.length; grid++) {
      high = scramble(high ^ grids[grid]) ^ low;
      low = scramble(low + high);
    }
    this.#hash[0] = low;
    this.#hash[1] = high;
    return (low & (BUCKETS - 1)) * 2 * ENTRY;
  }

  #matches(entry: number): boolean {
    return this.#entries[entry] === this.#hash[0] && this.#entries[entry + 1] === this.#hash[1];
  }
}
