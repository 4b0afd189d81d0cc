import { scramble } from "../../random.js";

export const ABSENT = -1;

/** A fixed-size map between 32-bit integers. A new key takes its slot from an old one. */
export class Table {
  /** Each key lies beside its value, so that a look-up waits for memory once. */
  readonly #pairs: Int32Array;
  readonly #mask: number;

  /** Room for the positions of a board of `cellCount` cells, up to symmetry: 2^12 for 3×3, 2^21 for 4×4. */
  constructor(cellCount: number) {
    const slots = 1 << Math.round(cellCount * 1.3);
    this.#pairs = new Int32Array(2 * slots);
    this.#mask = 2 * (slots - 1);
  }

  clear(): void {
    this.#pairs.fill(0);
  }

  // Keys are stored inverted, so that a fresh slot's 0 stands for two marks on every cell.
  get(key: number): number {
    const slot = scramble(key) & this.#mask;
    return this.#pairs[slot] === ~key ? this.#pairs[slot + 1] : ABSENT;
  }

  set(key: number, value: number): void {
    const slot = scramble(key) & this.#mask;
    this.#pairs[slot] = ~key;
    this.#pairs[slot + 1] = value;
  }
}
