import { moverAt, opponentOf } from "../../../rules/marks.js";
import type { Position } from "../../../rules/position.js";
import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import { countBits, maskOfMark } from "../../bits.js";
import type { Engine } from "../../engine.js";
import type { CasualLevel } from "../../levels.js";
import { bestOf, pick, type Random } from "../../random.js";
import { Budget } from "../../search/budget.js";
import { casualMove, type Sight } from "../../skill.js";
import { DRAW, estimated, type Proof, type Value } from "../../values.js";
import { SmallSolver } from "./solver.js";
import { Traps } from "./traps.js";

/** More than all of 3×3 takes, so that it is exact however short the time. */
const GRANTED_NODES = 5000;
/** Chances are rounded down once a move, so two equal ones may differ by this much. */
const SAME_CHANCE = 8;
/** How far traps are followed when there is no time for the whole game. */
const NEAR_TRAP_PLIES = 4;

/** Kept for the last variant played, since its tables serve every later move. */
let latest: { name: string; solver: SmallSolver; traps?: Traps } | undefined;

/** Perfect play on boards of up to 16 cells. */
export class SmallEngine implements Engine, Sight {
  readonly moves: readonly number[];
  readonly #tables: NonNullable<typeof latest>;
  readonly #mine: number;
  readonly #theirs: number;

  constructor(rules: KInARow, position: Position) {
    if (latest?.name !== rules.name) latest = { name: rules.name, solver: new SmallSolver(rules) };
    this.#tables = latest;
    this.moves = position.legal;
    this.#mine = maskOfMark(position.cells, moverAt(position.ply));
    this.#theirs = maskOfMark(position.cells, opponentOf(moverAt(position.ply)));
  }

  values(budget: Budget): Value[] {
    budget.grant(GRANTED_NODES);
    return this.moves.map((cell) => {
      const score = budget.attempt(() => this.#score(cell, budget));
      if (score === undefined) return estimated(0);
      if (score === 0) return DRAW;
      return { result: score > 0 ? "win" : "loss", plies: this.moves.length - Math.abs(score) + 1 };
    });
  }

  solve(budget: Budget): Proof | undefined {
    budget.grant(GRANTED_NODES);
    return budget.attempt(() => {
      const [cell] = bestOf(this.moves, (move) => this.#score(move, budget));
      const score = this.#score(cell, budget);
      return score > 0 ? { result: "win", cell } : { result: score < 0 ? "loss" : "draw" };
    });
  }

  bestMove(budget: Budget, random: Random): number {
    budget.grant(GRANTED_NODES);
    const best = budget.attempt(() => bestOf(this.moves, (cell) => this.#score(cell, budget)));
    if (!best) return this.casualMove("hard", random);
    if (best.length === 1 || this.#score(best[0], Budget.ofNodes(Infinity)) > 0) return pick(best, random);

    const { solver } = this.#tables;
    this.#tables.traps ??= new Traps(solver);
    const nearby = Math.max(0, this.moves.length - NEAR_TRAP_PLIES);
    const trickiest =
      this.#trickiest(best, this.#tables.traps, budget, 0.85) ??
      this.#trickiest(best, new Traps(solver, nearby), budget, 1);
    return pick(trickiest ?? best, random);
  }

  casualMove(level: CasualLevel, random: Random): number {
    return casualMove(this, level, random);
  }

  forcedWithin(cell: number, plies: number): "win" | "loss" | null {
    // Windows this far from 0 end the search after `plies`, since no later result can reach them.
    const needed = Math.max(1, this.moves.length - plies + 1);
    const budget = Budget.ofNodes(Infinity);
    if (this.#score(cell, budget, needed - 1, needed) >= needed) return "win";
    return this.#score(cell, budget, -needed, 1 - needed) <= -needed ? "loss" : null;
  }

  /** Lines still open through the cell, the fuller the better; in misère, the other way round. */
  prior(cell: number): number {
    const { boards, misere } = this.#tables.solver;
    let promise = 1;
    for (const line of boards.lines) {
      if (line & (1 << cell) && !(line & this.#theirs)) promise += 1 + countBits(line & this.#mine);
    }
    return misere ? 1 / promise : promise;
  }

  #score(cell: number, budget: Budget, alpha?: number, beta?: number): number {
    return this.#tables.solver.scoreOfMove(this.#mine, this.#theirs, 1 << cell, budget, alpha, beta);
  }

  #trickiest(cells: number[], traps: Traps, budget: Budget, share: number): number[] | undefined {
    const outlookOf = (cell: number): number =>
      traps.outlookOfMove(this.#mine, this.#theirs, 1 << cell, budget);
    return budget.attempt(() => bestOf(cells, outlookOf, SAME_CHANCE), share);
  }
}
