/** An entry is three integers: the halves of a 64-bit key, and the work that it took above a value. */
const HIGH = 1;
const FACTS = 2;
const ENTRY = 3;
const BUCKET = 2 * ENTRY;
const VALUE_BITS = 11;
const MOST_WORK = (1 << 20) - 1;
const FIRST_BUCKETS = 1 << 10;
const BUCKETS_PER_MB = Math.floor(2 ** 20 / (4 * BUCKET));

export const ABSENT = -1;

/**
 * A map from 64-bit keys to values below 2,048. A bucket has two entries: the costliest, which lets a search
 * that was cut short pick up where it left off, and the latest.
 *
 * It grows by splitting one bucket at each store (linear hashing), so it never pauses to rehash. After its first
 * megabyte it reserves all that it may use, which costs nothing until it is touched.
 */
export class TranspositionTable {
  #entries = new Int32Array(BUCKET * BUCKETS_PER_MB);
  readonly #mostBuckets: number;
  #buckets = FIRST_BUCKETS;
  /** The greatest power of two that is at most `#buckets`. */
  #half = FIRST_BUCKETS;

  constructor(memoryMb: number) {
    this.#mostBuckets = Math.floor(memoryMb * BUCKETS_PER_MB);
  }

  clear(): void {
    this.#entries.fill(0, 0, BUCKET * this.#buckets);
    this.#buckets = this.#half = FIRST_BUCKETS;
  }

  get(low: number, high: number): number {
    const entries = this.#entries;
    let entry = this.#locate(low);
    if (entries[entry] !== low || entries[entry + HIGH] !== high) entry += ENTRY;
    if (entries[entry] !== low || entries[entry + HIGH] !== high) return ABSENT;
    return entries[entry + FACTS] & ((1 << VALUE_BITS) - 1);
  }

  set(low: number, high: number, value: number, work: number): void {
    if (this.#buckets < this.#mostBuckets) this.#grow();
    const entries = this.#entries;
    const facts = (Math.min(work, MOST_WORK) << VALUE_BITS) | value;
    let entry = this.#locate(low);
    if (entries[entry] !== low || entries[entry + HIGH] !== high) {
      if (facts < entries[entry + FACTS]) entry += ENTRY;
      else this.#move(entry, entry + ENTRY);
    }
    entries[entry] = low;
    entries[entry + HIGH] = high;
    entries[entry + FACTS] = facts;
  }

  #locate(low: number): number {
    const bucket = low & (2 * this.#half - 1);
    return BUCKET * (bucket < this.#buckets ? bucket : bucket - this.#half);
  }

  #grow(): void {
    if (this.#buckets === BUCKETS_PER_MB) {
      const firstMb = this.#entries;
      this.#entries = new Int32Array(BUCKET * this.#mostBuckets);
      this.#entries.set(firstMb);
    }
    const half = this.#half;
    const first = BUCKET * (this.#buckets++ - half);
    for (let entry = first; entry < first + BUCKET; entry += ENTRY) {
      if (this.#entries[entry] & half) this.#move(entry, entry + BUCKET * half);
    }
    if (this.#buckets === 2 * half) this.#half *= 2;
  }

  #move(from: number, to: number): void {
    for (let field = 0; field < ENTRY; field++) {
      this.#entries[to + field] = this.#entries[from + field];
      this.#entries[from + field] = 0;
    }
  }
}
