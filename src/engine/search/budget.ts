/** Milliseconds since any fixed moment. */
export type Clock = () => number;

export const DEFAULT_TIME_MS = 1000;
/** For a search's table: in play and analysis, and when the proof is all that is wanted. */
export const DEFAULT_MEMORY_MB = 16;
export const SOLVE_MEMORY_MB = 256;
export const MOST_MEMORY_MB = 4096;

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

  /** Lets the next `nodes` pass whatever the time, for work too small to be worth losing to a slow moment. */
  grant(nodes: number): void {
    this.#nextCheck = this.nodes + nodes;
  }

  /** Runs `work` on a share of what is left, and on at most `maxNodes`. */
  limited<Result>(work: () => Result, share: number, maxNodes = Infinity): Result {
    const deadline = this.#deadline;
    const nodeLimit = this.#nodeLimit;
    const now = this.#clock();
    this.#deadline = Math.min(deadline, now + (deadline - now) * share);
    this.#nodeLimit = this.nodes + Math.min(maxNodes, (nodeLimit - this.nodes) * share);
    try {
      return work();
    } finally {
      this.#deadline = deadline;
      this.#nodeLimit = nodeLimit;
    }
  }

  /** Like `limited`, but undefined if the budget ran out. The search is then left with its moves still made. */
  attempt<Result>(search: () => Result, share = 1, maxNodes = Infinity): Result | undefined {
    try {
      return this.limited(search, share, maxNodes);
    } catch (error) {
      if (error !== EXHAUSTED) throw error;
      return undefined;
    }
  }
}
