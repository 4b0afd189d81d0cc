import { scramble } from "../../random.js";
import type { Budget } from "../../search/budget.js";
import type { Result } from "../../values.js";
import { Board } from "./board.js";
import { playout } from "./playout.js";

/** Outcomes, like all of a node's figures, are for the player whose move leads to the node. */
const WON = 1;
const DRAWN = 0;
const LOST = -1;
const UNPROVEN = 2;
const OUTCOMES = { win: WON, draw: DRAWN, loss: LOST };
/** By outcome, from the lowest. */
const RESULTS = ["loss", "draw", "win", undefined] as const;

const MOST_NODES = 1 << 20;
const BYTES_PER_NODE = 23;
const ROOT = 0;
/** The weight of curiosity about a move, against its mean outcome. */
const EXPLORATION = 0.7;
/** A move's estimate starts as if it had this many playouts at the mean of all moves. */
const PRIOR_VISITS = 8;

/**
 * Monte Carlo tree search that proves outcomes as it goes: a move is lost if some reply wins, and is
 * otherwise settled once all its replies are. A node is an index into the arrays, and siblings lie together.
 * The arrays serve one position after another.
 */
export class Mcts {
  readonly memoryMb: number;
  readonly #capacity: number;
  readonly #moves: Uint8Array;
  readonly #outcomes: Int8Array;
  readonly #childCounts: Uint8Array;
  readonly #firstChildren: Int32Array;
  readonly #visits: Float64Array;
  readonly #totals: Float64Array;
  readonly #root = new Board();
  readonly #board = new Board();
  #size = 0;
  #seed = 0;

  constructor(mostMb: number) {
    const capacity = Math.min(MOST_NODES, Math.floor((mostMb * 2 ** 20) / BYTES_PER_NODE));
    this.memoryMb = (capacity * BYTES_PER_NODE) / 2 ** 20;
    this.#capacity = capacity;
    this.#moves = new Uint8Array(capacity);
    this.#outcomes = new Int8Array(capacity);
    this.#childCounts = new Uint8Array(capacity);
    this.#firstChildren = new Int32Array(capacity);
    this.#visits = new Float64Array(capacity);
    this.#totals = new Float64Array(capacity);
  }

  /** Starts afresh at an open position. The methods below name its `moves` by their index. */
  reset(root: Board, moves: readonly number[], seed: number): void {
    this.#root.copy(root);
    this.#seed = seed | 0;
    this.#moves.set(moves, 1);
    this.#size = 1;
    this.#clear(ROOT);
    this.#expand(ROOT, moves.length);
  }

  visits(index: number): number {
    return this.#visits[index + 1];
  }

  /** From -1 to 1. */
  estimate(index: number): number {
    const mean = -this.#totals[ROOT] / (this.#visits[ROOT] + PRIOR_VISITS);
    return (this.#totals[index + 1] + mean * PRIOR_VISITS) / (this.visits(index) + PRIOR_VISITS);
  }

  result(index: number): Result | undefined {
    return RESULTS[this.#outcomes[index + 1] - LOST];
  }

  /** Calls `visit` with each position in the proof of a move's win or loss in which the loser is to move. */
  visitProof(index: number, visit: (lost: Board) => void): void {
    const walk = (node: number, before: Board): void => {
      const board = new Board().copy(before).play(this.#moves[node]);
      const isWon = this.#outcomes[node] === WON;
      if (isWon && board.targets !== 0) visit(board);
      const first = this.#firstChildren[node];
      for (let child = first; child < first + this.#childCounts[node]; child++) {
        if (isWon || this.#outcomes[child] === WON) walk(child, board);
      }
    };
    walk(index + 1, this.#root);
  }

  /** Takes a proof from elsewhere. */
  settle(index: number, result: Result): void {
    this.#outcomes[index + 1] = OUTCOMES[result];
  }

  /**
   * Shares `playouts` among the unproven moves, the more evenly the greater the `breadth`, and spends a node
   * on each. Stops early on proving a win, which may be all that the caller needs.
   */
  search(playouts: number, budget: Budget, breadth = 1): void {
    for (let left = playouts; left > 0; left--) {
      const child = this.#select(ROOT, EXPLORATION * breadth);
      if (child === ROOT) return;
      budget.spend();
      this.#board.copy(this.#root);
      this.#totals[ROOT] -= this.#visit(child);
      this.#visits[ROOT]++;
      if (this.#outcomes[child] === WON) return;
    }
  }

  /** Makes a node's move, follows the tree down from it, and counts the outcome of one playout. */
  #visit(node: number): number {
    const board = this.#board.play(this.#moves[node]);
    if (this.#visits[node] === 0) {
      if (board.targets === 0) this.#outcomes[node] = board.hasWon(board.side ^ 1) ? WON : DRAWN;
      else if (board.canWinAtOnce()) this.#outcomes[node] = LOST;
    }
    const outcome = this.#outcomes[node] === UNPROVEN ? this.#explore(node) : this.#outcomes[node];
    this.#visits[node]++;
    this.#totals[node] += outcome;
    return outcome;
  }

  #explore(node: number): number {
    if (this.#childCounts[node] === 0) {
      // The fuller the tree, the more visits a leaf needs to branch, so that a long search still deepens.
      const ripe = this.#visits[node] >= 2 << ((8 * this.#size) / this.#capacity);
      if (!ripe || this.#size + this.#board.playable > this.#capacity) {
        return playout(this.#board, scramble(this.#seed + this.#visits[ROOT]));
      }
      this.#expand(node, this.#board.listMoves(this.#moves, this.#size) - this.#size);
    }
    const child = this.#select(node, EXPLORATION);
    const outcome = 0 - this.#visit(child);
    if (this.#outcomes[child] !== UNPROVEN) this.#outcomes[node] = this.#provenByReplies(node);
    return outcome;
  }

  /** The child with the highest upper confidence bound (UCB1), or the root if none is worth a visit. */
  #select(node: number, exploration: number): number {
    // A whole-number logarithm, since `Math.log` may round differently from one machine to the next.
    const curiosity = exploration * Math.sqrt(32 - Math.clz32(this.#visits[node]));
    const first = this.#firstChildren[node];
    let best = ROOT;
    let highest = -Infinity;
    for (let child = first; child < first + this.#childCounts[node]; child++) {
      const outcome = this.#outcomes[child];
      const visits = this.#visits[child];
      // Below the root a proven draw stays on offer, or the node's mean would ignore that way out.
      let bound = outcome === DRAWN && node !== ROOT ? DRAWN : -Infinity;
      if (outcome === UNPROVEN) {
        if (visits === 0) return child;
        bound = (this.#totals[child] + curiosity * Math.sqrt(visits)) / visits;
      }
      if (bound > highest) {
        highest = bound;
        best = child;
      }
    }
    return best;
  }

  #provenByReplies(node: number): number {
    const first = this.#firstChildren[node];
    let best = LOST;
    for (let child = first; child < first + this.#childCounts[node]; child++) {
      if (this.#outcomes[child] === WON) return LOST;
      best = Math.max(best, this.#outcomes[child]);
    }
    return best === UNPROVEN ? UNPROVEN : 0 - best;
  }

  /** Makes the next `count` nodes, whose moves are already written, the children of `node`. */
  #expand(node: number, count: number): void {
    this.#firstChildren[node] = this.#size;
    this.#childCounts[node] = count;
    for (let left = count; left > 0; left--) this.#clear(this.#size++);
  }

  #clear(node: number): void {
    this.#outcomes[node] = UNPROVEN;
    this.#childCounts[node] = 0;
    this.#visits[node] = 0;
    this.#totals[node] = 0;
  }
}
