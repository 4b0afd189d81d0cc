import type { KInARow } from "../../rules/k-in-a-row.js";
import { moverAt, opponentOf } from "../../rules/marks.js";
import type { Position } from "../../rules/position.js";
import type { Budget } from "../budget.js";
import { casualMove, type Sight } from "../casual.js";
import type { Engine } from "../engine.js";
import type { CasualLevel } from "../levels.js";
import { Solver } from "../proof/solver.js";
import { bestOf, pick, type Random } from "../random.js";
import { DRAW, estimated, type Proof, type Value } from "../values.js";

/** Boards too large to solve: it sees a win and a threat, and otherwise builds and blocks lines. */
export class LargeEngine implements Engine, Sight {
  readonly moves: readonly number[];
  readonly #misere: boolean;
  readonly #promise: Float64Array;
  readonly #mine = new Set<number>();
  readonly #theirs = new Set<number>();
  readonly solve: (budget: Budget) => Proof | undefined;

  constructor(rules: KInARow, position: Position, memoryMb: number) {
    const { cells, legal, ply } = position;
    this.solve = (budget) => new Solver(rules, position, memoryMb).solve(budget);
    this.moves = legal;
    this.#misere = rules.misere;
    this.#promise = new Float64Array(cells.length).fill(1);
    for (const line of rules.lines) {
      const mine = line.filter((cell) => cells[cell] === moverAt(ply)).length;
      const theirs = line.filter((cell) => cells[cell] === opponentOf(moverAt(ply))).length;
      for (const cell of line.filter((onLine) => cells[onLine] === null)) {
        if (theirs === 0) this.#promise[cell] += 8 ** mine;
        if (mine === 0 && !rules.misere) this.#promise[cell] += 7 ** theirs;
        if (mine === rules.k - 1) this.#mine.add(cell);
        if (theirs === rules.k - 1) this.#theirs.add(cell);
      }
    }
  }

  values(): Value[] {
    const most = Math.max(...this.moves.map((cell) => this.appeal(cell)));
    return this.moves.map((cell) => {
      for (const plies of [1, 2]) {
        const result = this.forcedWithin(cell, plies);
        if (result) return { result, plies };
      }
      return this.moves.length === 1 ? DRAW : estimated((this.appeal(cell) / most - 1) / 2);
    });
  }

  bestMove(_budget: Budget, random: Random): number {
    const rank = { win: 1, loss: -1 };
    let best = this.moves;
    for (const plies of [1, 2]) {
      best = bestOf(best, (cell) => {
        const result = this.forcedWithin(cell, plies);
        return result ? rank[result] : 0;
      });
    }
    return pick(
      bestOf(best, (cell) => this.appeal(cell)),
      random,
    );
  }

  casualMove(level: CasualLevel, random: Random): number {
    return casualMove(this, level, random);
  }

  forcedWithin(cell: number, plies: number): "win" | "loss" | null {
    if (this.#mine.has(cell)) return this.#misere ? "loss" : "win";
    if (plies < 2 || this.#misere) return null;
    return this.#theirs.size > (this.#theirs.has(cell) ? 1 : 0) ? "loss" : null;
  }

  appeal(cell: number): number {
    return this.#misere ? 1 / this.#promise[cell] : this.#promise[cell];
  }
}
