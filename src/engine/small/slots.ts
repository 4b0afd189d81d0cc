import { scramble } from "../random.js";

/** The keys of a fixed-size table; its owner keeps the values, by slot. A new key takes its slot from an old one. */
export class Slots {
  readonly size: number;
  readonly #keys: Int32Array;

  /** Room for the positions of a board of `cellCount` cells, up to symmetry: 2^12 for 3×3, 2^21 for 4×4. */
  constructor(cellCount: number) {
    this.size = 1 << Math.round(cellCount * 1.3);
    this.#keys = new Int32Array(this.size);
  }

  slotOf(key: number): number {
    return scramble(key) & (this.size - 1);
  }

  // Keys are stored inverted, so that a fresh slot's 0 is a position with two marks on every cell.
  holds(slot: number, key: number): boolean {
    return this.#keys[slot] === ~key;
  }

  claim(slot: number, key: number): void {
    this.#keys[slot] = ~key;
  }
}
