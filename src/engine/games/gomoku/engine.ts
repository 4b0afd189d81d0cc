import { middleCell } from "../../../rules/geometry/squares.js";
import type { Position } from "../../../rules/position.js";
import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import type { Engine } from "../../engine.js";
import type { CasualLevel } from "../../levels.js";
import type { Random } from "../../random.js";
import type { Budget } from "../../search/budget.js";
import { casualMove } from "../../skill.js";
import type { Proof, Value } from "../../values.js";
import { Solver } from "../proof/solver.js";
import { Appraisal } from "./appraisal.js";
import { sensibleMoves } from "./candidates.js";
import { forcedWin, isForcedLoss } from "./forced-win.js";
import { iterativeDeepening } from "./iterative-deepening.js";
import { Searches } from "./searches.js";
import { sightOf } from "./sight.js";

/** With more empty cells than this, the solver seldom finishes, and the time goes to the other searches. */
const MOST_SOLVABLE = 49;
/** The solver often needs less time than setting up the other searches would take. */
const HEAD_START_NODES = 30_000;
/** Searches take turns, in rounds that double, so that an easy answer comes early whichever has it. */
const FIRST_ROUND_NODES = 500;
/** A win by threats is mostly found by this round, so after it the solver gets an equal share on any board. */
const LONGEST_THREAT_ROUND = 256_000;
/** About a tenth of a second: shorter rounds have little news to report, and longer ones keep it waiting. */
const LONGEST_REPORTED_ROUND = 16_000;
/** A few minutes' worth. A search with no time limit has to end somewhere. */
const MOST_NODES = 100_000_000;

/** K in a row on boards of over 16 cells. */
export class LargeEngine implements Engine {
  readonly #isSolvable: boolean;
  #madeSearches: Searches | undefined;
  #madeSolver: Solver | undefined;

  constructor(
    private readonly rules: KInARow,
    private readonly position: Position,
    private readonly memoryMb: number,
  ) {
    this.#isSolvable = position.legal.length <= MOST_SOLVABLE;
  }

  get #searches(): Searches {
    this.#madeSearches ??= Searches.at(this.rules, this.position);
    return this.#madeSearches;
  }

  get #solver(): Solver {
    this.#madeSolver ??= new Solver(this.rules, this.position, this.memoryMb);
    return this.#madeSolver;
  }

  values(budget: Budget, report?: (values: Value[]) => void): Value[] {
    const appraisal = new Appraisal(this.#searches, this.position.legal);
    const firmUp = (): void => {
      for (let nodes = FIRST_ROUND_NODES; !appraisal.isComplete && !budget.exhausted; ) {
        if (nodes > 2 * FIRST_ROUND_NODES) report?.(appraisal.values);
        appraisal.advance(budget, nodes);
        budget.limited(
          () => appraisal.solve(this.#solver, budget),
          1,
          this.#isSolvable ? 4 * nodes : nodes / 16,
        );
        nodes = Math.min(2 * nodes, LONGEST_REPORTED_ROUND);
      }
    };
    budget.limited(firmUp, 1, MOST_NODES);
    return appraisal.values;
  }

  solve(budget: Budget): Proof | undefined {
    const quick = this.#isSolvable && budget.limited(() => this.#solver.solve(budget), 0.5, HEAD_START_NODES);
    if (quick) return quick;
    const searches = this.#searches;
    const moves = sensibleMoves(searches.board);
    for (let nodes = FIRST_ROUND_NODES; ; nodes *= 2) {
      const forThreats = this.#isSolvable ? FIRST_ROUND_NODES + nodes / 32 : nodes;
      const cell = searches.attempt(budget, () => forcedWin(searches, moves, budget), 1, forThreats);
      if (cell !== undefined) return { result: "win", cell };
      if (searches.attempt(budget, () => isForcedLoss(searches, budget), 1, forThreats))
        return { result: "loss" };
      const forSolver = this.#isSolvable || nodes > LONGEST_THREAT_ROUND ? nodes : nodes / 16;
      const proof = budget.limited(() => this.#solver.solve(budget), 1, forSolver);
      if (proof || budget.exhausted) return proof;
    }
  }

  bestMove(budget: Budget): number {
    const searches = this.#searches;
    if (this.position.ply === 0) return middleCell(this.rules);
    let moves = sensibleMoves(searches.board);
    if (moves.length === 1 || budget.exhausted) return moves[0];
    const win = searches.attempt(budget, () => forcedWin(searches, moves, budget), 0.08, MOST_NODES / 10);
    if (win !== undefined) return win;

    const proof = this.#isSolvable ? budget.limited(() => this.#solver.solve(budget), 0.4) : undefined;
    if (proof?.cell !== undefined) return proof.cell;
    if (proof?.result === "draw") moves = budget.limited(() => this.#drawingMoves(moves, budget), 0.5);
    return budget.limited(() => iterativeDeepening(searches.search, moves, budget).cell, 1, MOST_NODES);
  }

  casualMove(level: CasualLevel, random: Random): number {
    return casualMove(sightOf(this.#searches, this.position.legal, level), level, random);
  }

  /** Those proven to hold the draw; or if there is no time to find one, those not proven to lose it. */
  #drawingMoves(likeliest: readonly number[], budget: Budget): number[] {
    const moves = [...new Set([...likeliest, ...this.position.legal])];
    const results = moves.map((cell) =>
      budget.exhausted ? undefined : this.#solver.resultOfMove(cell, budget),
    );
    const wanted = results.includes("draw") ? "draw" : undefined;
    return moves.filter((_, index) => results[index] === wanted);
  }
}
