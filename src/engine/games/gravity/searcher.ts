import { type Game, inside } from "../../../rules/game.js";
import type { Position } from "../../../rules/position.js";
import type { KInARow } from "../../../rules/variants/k-in-a-row.js";
import type { Backend, Searcher } from "../../backend.js";
import { bestOf, pick, type Random } from "../../random.js";
import { Budget } from "../../search/budget.js";
import { type RootMove, RootMoves } from "../../search/root-moves.js";
import { inRounds, ROUND_GROWTH, ROUND_NODES, type Steps } from "../../search/steps.js";
import type { SkillView } from "../../skill.js";
import { type Forced, merit, type Proof, resultAfter } from "../../values.js";
import { AlphaBeta, BEYOND_ANY, LOG_ODDS } from "./alpha-beta.js";
import { Board } from "./board.js";
import { moveScore } from "./move-score.js";
import { NO_COLUMN, Solver } from "./solver.js";

const FIRST_ROUND_NODES = 512;
/** Every move is searched this far for a forced end, even where there is no hope of a whole proof. */
const NEAR_PLIES = 12;
/** A few minutes' worth. A search with no time limit has to end somewhere. */
const MOST_NODES = 500_000_000;
/** A move score higher by this much makes the prior e times as high. */
const TEMPERATURE = 90;

/** K in a row where discs fall. Zugzwang decides most games, so no search here ever passes. */
export const gravity: Backend<KInARow> = {
  supports: (rules): rules is KInARow => rules.family === "k-in-a-row" && rules.gravity,
  create: (rules, memoryMb) => new GravitySearcher(rules, memoryMb),
};

class GravitySearcher implements Searcher {
  readonly #board: Board;
  readonly #solver: Solver;
  readonly #alphaBeta: AlphaBeta;

  constructor(rules: KInARow, memoryMb: number) {
    this.#board = new Board(rules);
    this.#solver = new Solver(this.#board, (memoryMb * 15) / 16);
    this.#alphaBeta = new AlphaBeta(this.#board, memoryMb / 16);
  }

  clear(): void {
    this.#solver.table.clear();
    this.#alphaBeta.table.clear();
  }

  *analyze(game: Game, root: RootMoves, budget: Budget): Steps<void> {
    yield* this.#firmUp(inside(game).position, root, budget, () => root.all);
  }

  *solve(game: Game, budget: Budget): Steps<Proof | undefined> {
    const { position } = inside(game);
    const reaching = (target: number): Steps<number | undefined> =>
      inRounds(budget, (round) => {
        this.#board.setUp(position);
        return this.#solver.moveReaching(target, round);
      });
    // A win close at hand makes a line that a person can follow.
    this.#board.setUp(position);
    const soon = Math.max(1, this.#board.empties - NEAR_PLIES / 2);
    for (const target of new Set([soon, 1])) {
      const column = yield* reaching(target);
      if (column === undefined) return undefined;
      if (column !== NO_COLUMN) return { result: "win", cell: position.landing?.(column) ?? column };
    }
    const holding = yield* reaching(0);
    return holding === undefined ? undefined : { result: holding === NO_COLUMN ? "loss" : "draw" };
  }

  *bestMove(game: Game, budget: Budget, random: Random): Steps<number> {
    const { position } = inside(game);
    const root = new RootMoves(position.legal);
    yield* this.#firmUp(position, root, budget, () => contenders(root));
    const best = bestOf(root.all, ({ value }) => merit(value));
    return pick(
      bestOf(best, (move) => (move.value.result === "loss" ? move.pliesRuledOut : move.score)),
      random,
    ).cell;
  }

  skillView(game: Game): SkillView {
    const { position } = inside(game);
    const budget = Budget.ofNodes(Infinity);
    this.#board.setUp(position);
    const scores = new Map(
      position.legal.map((cell) => [cell, moveScore(this.#board, this.#columnOf(cell))]),
    );
    const highest = Math.max(...scores.values());
    return {
      moves: position.legal,
      forcedWithin: (cell, plies) => this.forcedWithin(game, cell, plies, budget),
      prior: (cell) => Math.exp((Number(scores.get(cell)) - highest) / TEMPERATURE),
    };
  }

  forcedWithin(game: Game, cell: number, plies: number, budget: Budget): Forced {
    this.#board.setUp(inside(game).position);
    return this.#endsWithin(cell, plies, budget) ? resultAfter(plies) : null;
  }

  naturalMoves(game: Game): number[] {
    const { position } = inside(game);
    const board = this.#board;
    const budget = Budget.ofNodes(Infinity);
    board.setUp(position);
    const scoreOf = (cell: number): number => {
      const pliesHeld = [2, 4, 6].filter((plies) => !this.#endsWithin(cell, plies, budget)).length;
      const blocks = board.threatsIn(board.turn ^ 1, this.#columnOf(cell)) & 1;
      return BEYOND_ANY * (pliesHeld + blocks) + moveScore(board, this.#columnOf(cell));
    };
    const scores = new Map(position.legal.map((cell) => [cell, scoreOf(cell)]));
    return position.legal.toSorted((a, b) => Number(scores.get(b)) - Number(scores.get(a)));
  }

  nodesPerSecond(): number {
    return 1_500_000 / this.#board.sets.words;
  }

  /** Estimates, results and distances take turns, in growing rounds, for the moves that are still `wanted`. */
  *#firmUp(
    position: Position,
    root: RootMoves,
    whole: Budget,
    wanted: () => readonly RootMove[],
  ): Steps<void> {
    const budget = whole.portion(1, MOST_NODES);
    const open = (): RootMove[] =>
      wanted()
        .filter((move) => !move.isExact)
        .sort((a, b) => b.score - a.score);
    const attempt = (nodes: number, search: (part: Budget) => void): void => {
      if (budget.exhausted) return;
      this.#board.setUp(position);
      budget.attempt(search, 1, nodes);
    };
    this.#glance(position, root);
    let nodes = FIRST_ROUND_NODES;
    for (; open().length > 0 && !budget.exhausted; nodes *= nodes < ROUND_NODES ? 2 : ROUND_GROWTH) {
      attempt(nodes / 2, (part) => this.#estimate(root, part));
      attempt(nodes / 4, (part) => this.#measure(open, part));
      attempt(nodes, (part) => {
        for (const move of open()) if (!move.isProven && wanted().includes(move)) this.#prove(move, part);
      });
      yield;
    }
  }

  /** Results within two plies, and a first estimate. */
  #glance(position: Position, root: RootMoves): void {
    const board = this.#board;
    const budget = Budget.ofNodes(Infinity);
    board.setUp(position);
    for (const move of root.all) {
      const column = this.#columnOf(move.cell);
      if (board.winningMoves() & (1 << column)) move.prove("win", 1);
      else if ((board.nonLosingMoves() & (1 << column)) === 0) move.prove("loss", 2);
      else if (board.empties === 1) move.prove("draw");
      else if (move.depth < 0) setEstimate(move, this.#scoreAt(0, move, budget), 0);
      move.pliesRuledOut = Math.max(2, move.pliesRuledOut);
    }
  }

  #estimate(root: RootMoves, budget: Budget): void {
    const moves = root.unproven;
    if (moves.length === 0) return;
    for (let depth = 1 + Math.min(...moves.map((move) => move.depth)); depth < this.#board.empties; depth++) {
      // Scores from two depths do not compare, so none is taken until all are in.
      const scores = moves.map((move) => this.#scoreAt(depth, move, budget));
      for (const [index, move] of moves.entries()) setEstimate(move, scores[index], depth);
    }
  }

  #scoreAt(depth: number, { cell }: RootMove, budget: Budget): number {
    return this.#alphaBeta.scoreOfMove(this.#columnOf(cell), depth, -BEYOND_ANY, BEYOND_ANY, budget);
  }

  #prove(move: RootMove, budget: Budget): void {
    const reaches = (target: number): boolean =>
      this.#solver.moveReaches(this.#columnOf(move.cell), target, budget);
    if (reaches(1)) move.prove("win");
    else move.prove(reaches(0) ? "draw" : "loss");
  }

  /** A distance is exact once every shorter one has been ruled out. */
  #measure(open: () => RootMove[], budget: Budget): void {
    for (let plies = 3; plies <= this.#board.empties; plies++) {
      for (const move of open()) {
        const isCandidate = move.isProven ? move.value.result === resultAfter(plies) : plies <= NEAR_PLIES;
        if (!isCandidate || move.pliesRuledOut >= plies) continue;
        if (this.#endsWithin(move.cell, plies, budget)) move.prove(resultAfter(plies), plies);
        else move.pliesRuledOut = plies;
      }
    }
  }

  /** Whether a move forces a win within an odd number of plies, or allows a loss within an even number. */
  #endsWithin(cell: number, plies: number, budget: Budget): boolean {
    const score = Math.max(1, this.#board.empties - plies + 1);
    const column = this.#columnOf(cell);
    return plies % 2 === 1
      ? this.#solver.moveReaches(column, score, budget)
      : !this.#solver.moveReaches(column, 1 - score, budget);
  }

  #columnOf(cell: number): number {
    return cell % this.#board.width;
  }
}

/** The moves of which more must be known to tell the best. None, once that is clear. */
function contenders(root: RootMoves): readonly RootMove[] {
  const [{ value: best }] = root.ranked;
  const standing = root.all.filter(({ value }) => value.result !== "loss");
  const isForced =
    root.all.filter(({ value }) => merit(value) > merit({ result: "loss", plies: 2 })).length === 1;
  if (isForced || (standing.length === 1 && standing[0].isProven)) return [];
  if (best.result !== "win") return standing.length > 0 ? standing : root.all;
  const quickest = best.plies ?? Infinity;
  return standing.filter(({ pliesRuledOut }) => pliesRuledOut < quickest - 2);
}

function setEstimate(move: RootMove, score: number, depth: number): void {
  move.estimate(Math.tanh(score / (2 * LOG_ODDS)), score);
  move.depth = depth;
}
