import type { Cells } from "../../../rules/marks.js";
import type { Position } from "../../../rules/position.js";
import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import type { Budget } from "../../search/budget.js";
import { AlphaBeta } from "./alpha-beta.js";
import { Board } from "./board.js";
import { Prover } from "./threat-search.js";

/** Kept for the last variant played, since its tables serve every later move. */
let latest: { name: string; searches: Searches } | undefined;

/** One board, and the searches that take turns on it. Their tables take 12 MB. */
export class Searches {
  readonly board: Board;
  readonly search: AlphaBeta;
  /** Sees far, along threats. */
  readonly threats: Prover;
  /** Sees everything near, and so knows distances. */
  readonly exact: Prover;

  private constructor(rules: KInARow, cells: Cells) {
    this.board = new Board(rules, cells);
    this.search = new AlphaBeta(this.board);
    this.threats = new Prover(this.board, false);
    this.exact = new Prover(this.board, true);
  }

  /** The one set of searches, turned to a position. */
  static at(rules: KInARow, { cells }: Position): Searches {
    if (latest?.name === rules.name) latest.searches.board.setUp(cells);
    else latest = { name: rules.name, searches: new Searches(rules, cells) };
    return latest.searches;
  }

  /** `Budget.attempt`, which also takes back the moves that a search cut short has left on the board. */
  attempt<Result>(budget: Budget, work: () => Result, share?: number, maxNodes?: number): Result | undefined {
    if (budget.exhausted) return undefined;
    const { depth } = this.board;
    const result = budget.attempt(work, share, maxNodes);
    this.board.rewindTo(depth);
    return result;
  }
}
