import { scramble } from "../../random.js";
import { ABSENT, TranspositionTable as Store } from "../../search/transposition-table.js";
import type { Board } from "./board.js";

const MEMORY_MB = 8;
/** Added to a value, since the store holds none below 0. */
const OFFSET = 128;

/** A bounded map from a position and an attacker to a number of plies, positive or negative. */
export class Table {
  readonly #store = new Store(MEMORY_MB);
  /** The halves of the key last worked out. */
  readonly #key = new Int32Array(2);

  clear(): void {
    this.#store.clear();
  }

  /** 0 if absent. */
  get(board: Board, attacker: number): number {
    const key = this.#keyOf(board, attacker);
    const stored = this.#store.get(key[0], key[1]);
    return stored === ABSENT ? 0 : stored - OFFSET;
  }

  set(board: Board, attacker: number, value: number, work: number): void {
    const key = this.#keyOf(board, attacker);
    this.#store.set(key[0], key[1], value + OFFSET, work);
  }

  #keyOf({ grids, targets, side }: Board, attacker: number): Int32Array {
    let low = scramble(4 * targets + 2 * side + attacker);
    let high = 0;
    for (let grid = 0; grid < grids.length; grid++) {
      high = scramble(high ^ grids[grid]) ^ low;
      low = scramble(low + high);
    }
    this.#key[0] = low;
    this.#key[1] = high;
    return this.#key;
  }
}
