import type { Position } from "../../../rules/position.js";
import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import type { Budget } from "../../search/budget.js";
import { OPPOSITE, type Proof, type Result } from "../../values.js";
import { AndOrSearch } from "./and-or-search.js";
import type { Node } from "./node.js";
import { type Workspace, workspaceFor } from "./workspace.js";

const FIRST_TURN_NODES = 1024;

/**
 * Proves results of k in a row, though not of misère. A call that runs out of budget gives undefined, and one
 * with more budget carries on from what the table holds.
 */
export class Solver {
  readonly #position: Position;
  readonly #workspace: Workspace;

  constructor(rules: KInARow, position: Position, memoryMb: number) {
    this.#position = position;
    this.#workspace = workspaceFor(rules, memoryMb);
  }

  /** For the side to move. */
  solve(budget: Budget): Proof | undefined {
    const root = this.#workspace.root.setUp(this.#position);
    const search = new AndOrSearch(this.#workspace, budget);
    // If the second player had a way to win, the first could steal it.
    const result = resultOf(root, search, budget, this.#position.ply === 0 || undefined);
    if (result !== "win") return result && { result };
    return budget.attempt(() => ({ result, cell: search.winningMove(root) }));
  }

  /** For whoever plays the move. */
  resultOfMove(cell: number, budget: Budget): Result | undefined {
    const next = this.#position.play(cell);
    if (next.state !== "ongoing") return next.state === "draw" ? "draw" : "win";
    const result = resultOf(
      this.#workspace.root.setUp(next),
      new AndOrSearch(this.#workspace, budget),
      budget,
    );
    return result && OPPOSITE[result];
  }
}

/** Asks by turns whether the mover wins and whether it holds out, since either answer may come far sooner. */
function resultOf(node: Node, search: AndOrSearch, budget: Budget, holds?: boolean): Result | undefined {
  let wins: boolean | undefined;
  const ask = (attacking: boolean, nodes: number): boolean | undefined =>
    budget.attempt(
      () => search.succeeds(node, attacking),
      1,
      (wins ?? holds) === undefined ? nodes : Infinity,
    );
  for (let nodes = FIRST_TURN_NODES; ; nodes *= 2) {
    wins ??= ask(true, nodes);
    if (wins) return "win";
    holds ??= ask(false, nodes);
    if (holds === false) return "loss";
    if (holds && wins === false) return "draw";
    if (budget.exhausted) return undefined;
  }
}
