import type { Budget } from "../budget.js";
import { type Board, NO_CELL } from "./board.js";
import { COMPLETES, FOUR_THREE, MAKES_FOUR, MAKES_THREE, UNSTOPPABLE } from "./crossings.js";
import { Fours, winAtAGlance } from "./fours.js";
import { MoveLists } from "./move-list.js";
import { Table } from "./table.js";

/** A win scores this less the number of marks on the board when it comes, so a score is the same from any root. */
export const WIN = 30_000;
export const DECISIVE = 20_000;
const MOST_WORTH = 5000;

/** Depth is counted in quarters, so that a move among few can cost less than a move among many. */
export const PLY = 4;

const AT_LEAST = 1;
const AT_MOST = 2;

export const P: Record<string, number> = { fut: 12, raz: 60, nul: 3, nulM: 0, lmpA: 3, lmpB: 4, lmr: 20, def: 2, forced: 0, four: 4, iid: 1, att: 4, killer: 0, ...JSON.parse((globalThis as any).process?.env.P ?? "{}") };

/** By depth in plies and by how late the move comes: how much less deeply it is searched at first. */
const REDUCTIONS = Int8Array.from({ length: 32 * 32 }, (_, index) =>
  Math.round((Math.log(1 + (index >> 5)) * Math.log(1 + (index & 31)) * P.lmr) / 10),
);

/**
 * Selective alpha-beta. It passes over most moves, so even a decisive score is a strong opinion and not a proof.
 * Scores are for the side to move, and fail soft.
 */
export class Search {
  readonly #board: Board;
  readonly #lists: MoveLists;
  readonly #fours: Fours;
  /** The score, and `depth << 12 | bounds << 10 | (best move + 1)`. */
  readonly #table = new Table(19);

  constructor(board: Board) {
    this.#board = board;
    this.#lists = new MoveLists(board);
    this.#fours = new Fours(board, this.#lists);
  }

  /** The score of playing `cell`, searched `depth` further. It is exact only between `alpha` and `beta`. */
  scoreOfMove(cell: number, depth: number, alpha: number, beta: number, budget: Budget): number {
    const board = this.#board;
    if (board.threatAt(board.turn, cell) === COMPLETES) return this.#winIn(1);
    board.play(cell);
    const score = -this.#score(depth, -beta, -alpha, budget);
    board.undo();
    return score;
  }

  /** The score of a move that is expected to be no better than `alpha`, and is the `rank`th to be tried. */
  scoreOfLateMove(cell: number, rank: number, depth: number, alpha: number, beta: number, budget: Budget): number {
    const board = this.#board;
    const reduction = REDUCTIONS[32 * Math.min(31, Math.max(0, depth) >> 2) + Math.min(31, rank)];
    board.play(cell);
    let score = -this.#score(depth - reduction, -alpha - 1, -alpha, budget);
    if (score > alpha && reduction > 0 && depth > 0) score = -this.#score(depth, -alpha - 1, -alpha, budget);
    if (score > alpha && score < beta) score = -this.#score(depth, -beta, -alpha, budget);
    board.undo();
    return score;
  }

  #winIn(plies: number): number {
    return WIN - (this.#board.size - this.#board.empties + plies);
  }

  #score(depth: number, alpha: number, beta: number, budget: Budget): number {
    const board = this.#board;
    const opponent = board.turn ^ 1;
    budget.spend();
    const plies = winAtAGlance(board);
    if (plies > 0) return this.#winIn(plies);
    if (board.empties === 0) return 0;
    if (board.count(opponent, COMPLETES) > 1) return -this.#winIn(2);
    if (board.count(opponent, COMPLETES) === 1) {
      return this.scoreOfMove(board.find(opponent, COMPLETES), depth - P.forced, alpha, beta, budget);
    }

    const worth = Math.max(-MOST_WORTH, Math.min(MOST_WORTH, board.evaluate()));
    if (depth <= 0) return worth >= beta ? worth : this.#withFours(worth, budget);

    const table = this.#table;
    let hint = NO_CELL;
    if (table.find(board)) {
      const { first: score, second: entry } = table;
      const bound = score >= beta ? AT_LEAST : score <= alpha ? AT_MOST : AT_LEAST | AT_MOST;
      const isDeepEnough = entry >> 12 >= depth || Math.abs(score) > DECISIVE;
      if (isDeepEnough && ((entry >> 10) & bound) === bound) return score;
      hint = (entry & 1023) - 1;
    }

    const isThreatened = board.count(opponent, UNSTOPPABLE) > 0;
    if (beta - alpha === 1 && Math.abs(beta) < DECISIVE) {
      if (!isThreatened && worth - P.fut * depth >= beta) return worth;
      if (worth + P.raz * depth + 100 <= alpha) return this.#withFours(worth, budget);
      if (!isThreatened && worth >= beta + P.nulM && depth >= 2 * PLY && board.lastMove !== NO_CELL && P.nul) {
        board.pass();
        const score = -this.#score(depth - P.nul * PLY - (depth >> 2), -beta, -alpha, budget);
        board.undo();
        if (score >= beta) return Math.min(score, MOST_WORTH);
      }
    }
    if (hint === NO_CELL) {
      const byFours = this.#withFours(worth, budget);
      if (byFours > DECISIVE) return byFours;
      if (depth >= 4 * PLY) depth -= P.iid * PLY;
    }
    return this.#scoreOfBestMove(depth, alpha, beta, hint, budget);
  }

  #withFours(worth: number, budget: Budget): number {
    const plies = this.#fours.pliesToWin(budget);
    return plies > 0 ? this.#winIn(plies) : worth;
  }

  #scoreOfBestMove(depth: number, alpha: number, beta: number, hint: number, budget: Budget): number {
    const board = this.#board;
    const { turn } = board;
    const isThreatened = board.count(turn ^ 1, UNSTOPPABLE) > 0;
    const moves = this.#lists.here.fillWithSensible();
    if (hint !== NO_CELL) moves.prefer(hint);
    const worthTrying = P.lmpA + ((depth * P.lmpB) >> 3);

    let best = -this.#winIn(4);
    let bestMove = NO_CELL;
    let rank = 0;
    for (let cell = moves.next(); cell !== NO_CELL && best < beta; cell = moves.next(), rank++) {
      if (rank >= worthTrying && (best > -DECISIVE || rank >= 3 * worthTrying + 10)) break;
      const threat = board.threatAt(turn, cell);
      const cost = threat >= MAKES_FOUR ? P.four : isThreatened ? P.def : threat >= MAKES_THREE ? P.att : PLY;
      const floor = Math.max(alpha, best);
      // A four that only puts off a threat must not push it over the horizon.
      const left = isThreatened && threat >= MAKES_FOUR && threat < FOUR_THREE ? Math.max(1, depth - cost) : depth - cost;
      const score =
        rank === 0
          ? this.scoreOfMove(cell, left, floor, beta, budget)
          : this.scoreOfLateMove(cell, rank, left, floor, beta, budget);
      if (score > best) {
        best = score;
        if (score > alpha) bestMove = cell;
      }
    }
    const bounds = (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.#table.store(board, best, (depth << 12) | (bounds << 10) | ((bestMove === NO_CELL ? hint : bestMove) + 1));
    return best;
  }
}
