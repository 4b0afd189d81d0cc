import type { KInARow } from "../../rules/k-in-a-row.js";
import { moverAt, winnerOf } from "../../rules/marks.js";
import type { Position } from "../../rules/position.js";
import type { Budget } from "../budget.js";
import { scramble } from "../random.js";
import { OPPOSITE, type Proof, proofFrom, type Result } from "../values.js";
import { ABSENT, Table } from "./table.js";

const RESULTS = ["loss", "draw", "win"] as const;

/** Kept for the last variant, since its table serves every later position. */
let latest: { name: string; memoryMb: number; table: Table } | undefined;

/** Proves results on any board. A call that runs out of budget gives undefined, and the next one carries on. */
export class Solver {
  readonly #position: Position;
  readonly #table: Table;

  constructor(rules: KInARow, position: Position, memoryMb: number) {
    if (latest?.name !== rules.name || latest.memoryMb !== memoryMb) {
      latest = { name: rules.name, memoryMb, table: new Table(memoryMb) };
    }
    this.#table = latest.table;
    this.#position = position;
  }

  /** For the side to move. */
  solve(budget: Budget): Proof | undefined {
    return proofFrom(this.#position.legal, (cell) => this.resultOfMove(cell, budget));
  }

  /** For whoever plays the move. */
  resultOfMove(cell: number, budget: Budget): Result | undefined {
    return budget.attempt(() => this.#resultOfMove(this.#position, cell, budget));
  }

  #resultOfMove(position: Position, cell: number, budget: Budget): Result {
    budget.spend();
    const next = position.play(cell);
    if (next.state === "draw") return "draw";
    if (next.state !== "ongoing") return winnerOf(next.state) === moverAt(position.ply) ? "win" : "loss";
    const [low, high] = [1, 2].map((seed) =>
      next.cells.reduce((hash, mark) => scramble(hash + seed + (mark?.charCodeAt(0) ?? 0)), seed),
    );
    let best = this.#table.get(low, high);
    if (best === ABSENT) {
      for (let index = 0; index < next.legal.length && RESULTS[best] !== "win"; index++) {
        best = Math.max(best, RESULTS.indexOf(this.#resultOfMove(next, next.legal[index], budget)));
      }
      this.#table.set(low, high, best, next.legal.length);
    }
    return OPPOSITE[RESULTS[best]];
  }
}
