import { type Game, inside } from "../../../rules/game.js";
import { middleCell } from "../../../rules/geometry/squares.js";
import type { Position } from "../../../rules/position.js";
import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import type { Backend, Goal, Searcher, Thought } from "../../backend.js";
import type { SkillLevel } from "../../levels.js";
import type { Random } from "../../random.js";
import type { Budget } from "../../search/budget.js";
import type { RootMoves } from "../../search/root-moves.js";
import { inRounds, ROUND_GROWTH, ROUND_NODES, type Steps } from "../../search/steps.js";
import type { SkillView } from "../../skill.js";
import type { Forced, Proof } from "../../values.js";
import { Solver } from "../proof/solver.js";
import { isSmall } from "../small/bitboards.js";
import { sensibleMoves } from "./candidates.js";
import { ExhaustiveSolver } from "./exhaustive-solver.js";
import { cheapWin, isForcedLoss, winByThreats } from "./forced-win.js";
import { iterativeDeepening } from "./iterative-deepening.js";
import { MultiPv } from "./multi-pv.js";
import { naturalMoves } from "./natural-moves.js";
import { Searches } from "./searches.js";
import { skillViewOf } from "./skill-view.js";

/** With more empty cells than this, the solver seldom finishes, and the time goes to the other searches. */
const MOST_SOLVABLE = 49;
/** The solver often needs less time than setting up the other searches would take. */
const HEAD_START_NODES = 30_000;
const MOST_CELLS_FOR_HEAD_START = 64;
/** Searches take turns, in rounds that double, so that an easy answer comes early whichever has it. */
const FIRST_ROUND_NODES = 500;
const FIRST_SOLVER_ROUND = 4000;
/** A win by threats is mostly found by this round, so after it the solver gets an equal share on any board. */
const LONGEST_THREAT_ROUND = 256_000;
/** About a tenth of a second: shorter rounds have little news to report, and longer ones keep it waiting. */
const LONGEST_REPORTED_ROUND = 16_000;
/** A few minutes' worth. A search with no time limit has to end somewhere. */
const MOST_NODES = 100_000_000;
/** The threat searches and alpha-beta take half the memory, up to this. The solver has the rest. */
const MOST_SEARCHES_MB = 32;

/** K in a row on boards of over 16 cells. It needs a line to win, and a free choice of square. */
export const gomoku: Backend<KInARow> = {
  supports: (rules): rules is KInARow =>
    rules.family === "k-in-a-row" && !rules.misere && !rules.gravity && !isSmall(rules),
  create: (rules, memoryMb) => new GomokuSearcher(rules, memoryMb),
};

class GomokuSearcher implements Searcher {
  readonly #rules: KInARow;
  readonly #searchesMb: number;
  readonly #solverMb: number;
  // Each takes milliseconds to make, and many a question needs only one.
  #madeSearches: Searches | undefined;
  #madeSolver: Solver | ExhaustiveSolver | undefined;

  constructor(rules: KInARow, memoryMb: number) {
    this.#rules = rules;
    this.#searchesMb = rules.exact ? memoryMb : Math.min(memoryMb / 2, MOST_SEARCHES_MB);
    this.#solverMb = memoryMb - this.#searchesMb;
  }

  clear(): void {
    this.#madeSearches?.clear();
    this.#madeSolver?.clear();
  }

  *analyze(game: Game, root: RootMoves, whole: Budget): Steps<void> {
    const { position } = inside(game);
    const search = new MultiPv(this.#searchesAt(position), root);
    const budget = whole.portion(1, MOST_NODES);
    let nodes = FIRST_ROUND_NODES;
    while (!root.isExact && !budget.exhausted) {
      search.advance(budget, nodes);
      this.#solveEach(position, root, budget.portion(1, isSolvable(position) ? 4 * nodes : nodes / 16));
      nodes = Math.min(2 * nodes, LONGEST_REPORTED_ROUND);
      yield;
    }
  }

  *solve(game: Game, budget: Budget, { winOnly, killer }: Goal): Steps<Proof | undefined> {
    const { position } = inside(game);
    const hasHeadStart = isSolvable(position) && position.cells.length <= MOST_CELLS_FOR_HEAD_START;
    const quick =
      hasHeadStart && this.#solver.solve(position, budget.portion(0.5, HEAD_START_NODES), winOnly);
    if (quick) return quick;
    const searches = this.#searchesAt(position);
    const moves = sensibleMoves(searches.board);
    const killers = moves.filter((cell) => cell === killer);
    for (let nodes = FIRST_ROUND_NODES; ; nodes *= nodes < ROUND_NODES ? 2 : ROUND_GROWTH) {
      const forThreats = isSolvable(position) ? FIRST_ROUND_NODES + nodes / 32 : nodes;
      const cell =
        searches.attempt(budget, (part) => cheapWin(searches, moves, part), 1, FIRST_ROUND_NODES + nodes) ??
        searches.attempt(budget, (part) => winByThreats(searches, killers, part), 1, forThreats / 3) ??
        searches.attempt(budget, (part) => winByThreats(searches, moves, part), 1, forThreats);
      if (cell !== undefined) return { result: "win", cell };
      if (!winOnly && searches.attempt(budget, (part) => isForcedLoss(searches, part), 1, forThreats))
        return { result: "loss" };
      // Its tables take milliseconds to make, which a line of easy wins should not wait for.
      if (isSolvable(position) || nodes > FIRST_SOLVER_ROUND) {
        // Its nodes cost more, the more room there is.
        const trickle = (2 * nodes) / position.legal.length;
        const forSolver = isSolvable(position) || nodes > LONGEST_THREAT_ROUND ? nodes : trickle;
        const proof = this.#solver.solve(position, budget.portion(1, forSolver), winOnly);
        if (proof) return proof;
      }
      if (budget.exhausted) return undefined;
      yield;
    }
  }

  *bestMove(game: Game, budget: Budget, _: Random, onThought?: (thought: Thought) => void): Steps<number> {
    const winWith = (cell: number): number => {
      onThought?.({ depth: 1, value: { result: "win" }, line: [cell] });
      return cell;
    };
    const { position } = inside(game);
    const searches = this.#searchesAt(position);
    if (position.legal.length === position.cells.length) return middleCell(this.#rules);
    let moves = sensibleMoves(searches.board);
    if (moves.length === 1 || budget.exhausted) return moves[0];
    const forWins = budget.portion(0.08, MOST_NODES / 10);
    const win =
      searches.attempt(forWins, (part) => cheapWin(searches, moves, part), 1, ROUND_NODES) ??
      searches.attempt(forWins, (part) => winByThreats(searches, moves, part));
    if (win !== undefined) return winWith(win);

    if (isSolvable(position)) {
      const proof = yield* inRounds(budget.portion(0.4), (round) => this.#solver.solve(position, round));
      if (proof?.cell !== undefined) return winWith(proof.cell);
      if (proof?.result === "draw") moves = yield* this.#drawingMoves(position, moves, budget.portion(0.5));
    }
    return (yield* iterativeDeepening(searches.alphaBeta, moves, budget.portion(1, MOST_NODES), onThought))
      .cell;
  }

  skillView(game: Game, level: SkillLevel): SkillView {
    const { position } = inside(game);
    return skillViewOf(this.#searchesAt(position), position.legal, level);
  }

  forcedWithin(game: Game, cell: number, plies: number, budget: Budget): Forced {
    return this.#searchesAt(inside(game).position).mate.forcedWithin(cell, plies, budget);
  }

  naturalMoves(game: Game): number[] {
    const { position } = inside(game);
    if (isSolvable(position)) return this.#solver.naturalMoves(position);
    return naturalMoves(this.#searchesAt(position), position.legal);
  }

  nodesPerSecond(game: Game): number {
    return isSolvable(inside(game).position) ? 100_000 : 300_000;
  }

  #searchesAt(position: Position): Searches {
    this.#madeSearches ??= new Searches(this.#rules, this.#searchesMb);
    return this.#madeSearches.at(position);
  }

  get #solver(): Solver | ExhaustiveSolver {
    this.#madeSolver ??= this.#rules.exact
      ? new ExhaustiveSolver((position) => this.#searchesAt(position))
      : new Solver(this.#rules, this.#solverMb);
    return this.#madeSolver;
  }

  /** Asks the solver about the unproven moves, the best first, until the budget runs out. */
  #solveEach(position: Position, root: RootMoves, budget: Budget): void {
    for (const move of root.unproven) {
      const result = this.#solver.resultOfMove(position, move.cell, budget);
      if (result === undefined) return;
      move.prove(result);
    }
  }

  /** Those proven to hold the draw; or if there is no time to find one, those not proven to lose it. */
  *#drawingMoves(position: Position, likeliest: readonly number[], budget: Budget): Steps<number[]> {
    const drawing: number[] = [];
    const unproven: number[] = [];
    for (const cell of new Set([...likeliest, ...position.legal])) {
      const result = budget.exhausted
        ? undefined
        : yield* inRounds(budget, (round) => this.#solver.resultOfMove(position, cell, round));
      if (result === "draw") drawing.push(cell);
      if (result === undefined) unproven.push(cell);
    }
    return drawing.length > 0 ? drawing : unproven;
  }
}

function isSolvable({ legal }: Position): boolean {
  return legal.length <= MOST_SOLVABLE;
}
