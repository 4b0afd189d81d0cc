import type { Board } from "./board.js";

const ENTRY = 4;

/** Two numbers for each position lately seen, by a 64-bit key. A newer position replaces an older in its slot. */
export class Table {
  readonly #entries: Int32Array;
  readonly #mask: number;
  /** What `find` found. */
  first = 0;
  second = 0;

  /** `2 ** bits` entries of 16 bytes. */
  constructor(bits: number) {
    this.#entries = new Int32Array(ENTRY << bits);
    this.#mask = (1 << bits) - 1;
  }

  clear(): void {
    this.#entries.fill(0);
  }

  find({ key, lock }: Board): boolean {
    const entries = this.#entries;
    const slot = ENTRY * (key & this.#mask);
    // Inverted, since the empty board's lock is 0, like that of an unused slot.
    if (entries[slot] !== key || entries[slot + 1] !== ~lock) return false;
    this.first = entries[slot + 2];
    this.second = entries[slot + 3];
    return true;
  }

  store({ key, lock }: Board, first: number, second: number): void {
    const entries = this.#entries;
    const slot = ENTRY * (key & this.#mask);
    entries[slot] = key;
    entries[slot + 1] = ~lock;
    entries[slot + 2] = first;
    entries[slot + 3] = second;
  }
}
