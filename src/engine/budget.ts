/** Milliseconds since any fixed moment. */
export type Clock = () => number;

export const DEFAULT_TIME_MS = 1000;

/** Thrown through a search to stop it. Only `Budget.attempt` catches it. */
const EXHAUSTED = new Error("The search ran out of budget.");

const NODES_BETWEEN_CHECKS = 128;

/** How much a search may do, in time or in nodes. A search calls `spend` at each node, inside `attempt`. */
export class Budget {
  /** Nodes spent so far. */
  nodes = 0;
  #nextCheck = NODES_BETWEEN_CHECKS;
  #nodeLimit: number;
  #deadline: number;
  readonly #clock: Clock;

  private constructor(clock: Clock, timeMs: number, nodeLimit: number) {
    this.#clock = clock;
    this.#deadline = clock() + timeMs;
    this.#nodeLimit = nodeLimit;
  }

  static ofTime(timeMs: number, clock: Clock): Budget {
    return new Budget(clock, timeMs, Infinity);
  }

  /** Never reads a clock, so the search ends the same way on any machine. */
  static ofNodes(nodeLimit: number): Budget {
    return new Budget(() => 0, Infinity, nodeLimit);
  }

  get exhausted(): boolean {
    return this.nodes >= this.#nodeLimit || this.#clock() >= this.#deadline;
  }

  spend(nodes = 1): void {
    this.nodes += nodes;
    if (this.nodes < this.#nextCheck) return;
    if (this.exhausted) throw EXHAUSTED;
    this.#nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
  }

  /**
   * Runs a search on a share of what is left, and on at most `maxNodes`. Gives undefined if that ran out;
   * the search was then left in the middle, with its moves not taken back.
   */
  attempt<Result>(search: () => Result, share = 1, maxNodes = Infinity): Result | undefined {
    const deadline = this.#deadline;
    const nodeLimit = this.#nodeLimit;
    const now = this.#clock();
    this.#deadline = Math.min(deadline, now + (deadline - now) * share);
    this.#nodeLimit = this.nodes + Math.min(maxNodes, (nodeLimit - this.nodes) * share);
    try {
      return search();
    } catch (error) {
      if (error !== EXHAUSTED) throw error;
      return undefined;
    } finally {
      this.#deadline = deadline;
      this.#nodeLimit = nodeLimit;
    }
  }
}
