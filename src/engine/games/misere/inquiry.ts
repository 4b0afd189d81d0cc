import type { Position } from "../../../rules/position.js";
import type { Budget } from "../../search/budget.js";
import { DRAW, type Proven } from "../../values.js";
import type { Node } from "../proof/node.js";
import type { WinningSets } from "../proof/winning-sets.js";
import type { Workspace } from "../proof/workspace.js";
import { MisereSearch } from "./search.js";

/** While both sides have more safe moves than this, the end is too far off to search for. */
const REACH = 24;

/** What is known of one misère position. It takes over the workspace, so only the latest inquiry may be used. */
export class Inquiry {
  /** The moves whose value is known, by cell. */
  readonly proven = new Map<number, Proven>();
  /** The moves that make no line, cheapest first. */
  readonly safe: readonly number[];
  readonly #root: Node;
  readonly #search: MisereSearch;
  readonly #legal: readonly number[];

  constructor(workspace: Workspace, position: Position) {
    this.#root = workspace.root.setUp(position);
    this.#search = new MisereSearch(workspace);
    this.#legal = position.legal;
    this.safe = this.#safeFor(this.#root.mine).sort((a, b) => this.cost(a) - this.cost(b));
    for (const cell of position.legal) this.proven.set(cell, { result: "loss", plies: 1 });
    for (const cell of this.safe) this.proven.delete(cell);
  }

  get endIsNear(): boolean {
    const { mine, theirs } = this.#root;
    const liveAndSafe = (lines: WinningSets): number[] =>
      this.#safeFor(lines).filter((cell) => this.cost(cell) > 0);
    return Math.min(liveAndSafe(mine).length, liveAndSafe(theirs).length) <= REACH;
  }

  /** What a move gives away: it brings the mover's lines nearer, and rids the opponent of those that it blocks. */
  cost(cell: number): number {
    return this.#root.demandAt(cell);
  }

  /** From -1 to 1: how much heavier the opponent's lines are than the mover's, after the move. */
  estimate(cell: number): number {
    const { mine, theirs } = this.#root;
    return (theirs.potential - mine.potential - this.cost(cell)) / (theirs.potential + mine.potential + 1);
  }

  /** Whether a safe move forces a win, or allows a loss, within `plies`, itself included. */
  leadsTo(result: "win" | "loss", cell: number, plies: number, budget: Budget): boolean {
    const losing = result === "loss";
    const next = this.#root.after(cell);
    return this.#search.succeeds(next, this.#legal.length - 1, plies - 1, losing, budget) === losing;
  }

  /** Proves the moves' values, nearest ends first, until the budget runs out or it has learnt `enough`. */
  deepen(budget: Budget, enough?: (open: number, won: boolean) => boolean): void {
    if (!this.endIsNear) return;
    budget.attempt(() => {
      let open = this.safe;
      for (let plies = 2; plies <= this.#legal.length; plies++) {
        // The game ends on the loser's move.
        const result = plies % 2 === 0 ? "win" : "loss";
        for (const cell of open) {
          if (this.leadsTo(result, cell, plies, budget)) this.proven.set(cell, { result, plies });
        }
        const before = open.length;
        open = open.filter((cell) => !this.proven.has(cell));
        if (enough?.(open.length, result === "win" && open.length < before)) return;
      }
      for (const cell of open) this.proven.set(cell, DRAW);
    });
  }

  #safeFor(lines: WinningSets): number[] {
    const fatal = this.#search.fatalCells(lines);
    return this.#legal.filter((cell) => !fatal[cell]);
  }
}
