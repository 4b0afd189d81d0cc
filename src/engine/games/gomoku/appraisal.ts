import type { Budget } from "../../search/budget.js";
import { DRAW, estimated, type Value } from "../../values.js";
import type { Solver } from "../proof/solver.js";
import { DECISIVE, PLY, WIN } from "./alpha-beta.js";
import { byMoveScore } from "./candidates.js";
import { moveScoreAt } from "./move-list.js";
import { FIVE } from "./pattern-codes.js";
import type { Searches } from "./searches.js";
import { LOG_ODDS } from "./weights.js";

/** What is known of one move. Each search keeps its place here, to carry on from in the next round. */
interface Entry {
  readonly cell: number;
  score: number;
  result?: "win" | "draw" | "loss" | undefined;
  plies?: number;
  depthSearched: number;
  effortTried: number;
  /** The game does not end by force within so many plies. */
  pliesRuledOut: number;
}

/** Every move is searched exhaustively this far; only proven ones go further. */
const PLIES_FOR_ALL = 4;
const DEEPEST = 40;

/** The value of every move of a position, firmed up a round at a time. */
export class Appraisal {
  readonly #searches: Searches;
  /** In reading order. */
  readonly #entries: Entry[];
  #depth = 0;
  #effort = 1;

  constructor(searches: Searches, legal: readonly number[]) {
    const { board } = searches;
    const evalOfBest = board.evaluate() - moveScoreAt(board, byMoveScore(board, legal)[0]) / 4;
    const threatened = board.count(board.turn ^ 1, FIVE);
    this.#searches = searches;
    this.#entries = legal.map((cell) => {
      const score = evalOfBest + moveScoreAt(board, cell) / 4;
      const entry: Entry = { cell, score, depthSearched: -1, effortTried: 0, pliesRuledOut: 2 };
      const blocks = board.threatAt(board.turn ^ 1, cell) === FIVE;
      if (board.threatAt(board.turn, cell) === FIVE) return { ...entry, result: "win", plies: 1 };
      if (threatened > Number(blocks)) return { ...entry, result: "loss", plies: 2 };
      return legal.length === 1 ? { ...entry, result: "draw" } : entry;
    });
  }

  get values(): Value[] {
    return this.#entries.map(({ result, plies, score }) => {
      if (result === undefined) return estimated(Math.tanh(score / (2 * LOG_ODDS)));
      return result === "draw" ? DRAW : { result, ...(plies && { plies }) };
    });
  }

  get isComplete(): boolean {
    return this.#entries.every(({ result, plies }) => result === "draw" || plies !== undefined);
  }

  /** Gives each search about `nodes` more. */
  advance(budget: Budget, nodes: number): void {
    const searches = this.#searches;
    searches.attempt(budget, () => this.#estimate(budget), 0.5, 2 * nodes);
    searches.attempt(budget, () => this.#prove(budget), 0.6, nodes);
    searches.attempt(budget, () => this.#measure(budget), 1, nodes / 2);
  }

  /** Asks the solver about the moves that are still open, the best first, until the budget runs out. */
  solve(solver: Solver, budget: Budget): void {
    for (const entry of this.#open()) {
      entry.result = solver.resultOfMove(entry.cell, budget);
      if (entry.result === undefined) return;
    }
  }

  /** The best first. */
  #open(): Entry[] {
    return this.#entries.filter(({ result }) => result === undefined).sort((a, b) => b.score - a.score);
  }

  /** Most of a big board's moves are pointless, so the lower a move ranks, the less it is looked into. */
  #lag(rank: number): number {
    return Math.floor(Math.log2(1 + rank / 2));
  }

  #estimate(budget: Budget): void {
    for (; this.#depth < DEEPEST; this.#depth++) {
      for (const [rank, entry] of this.#open().entries()) {
        const depth = Math.max(0, this.#depth - this.#lag(rank));
        if (depth <= entry.depthSearched) continue;
        entry.score = this.#searches.search.scoreOfMove(entry.cell, depth * PLY, -WIN, WIN, budget);
        entry.depthSearched = depth;
      }
    }
  }

  /** Tries for the result that the estimate points to, and hardest where the search has seen it. */
  #prove(budget: Budget): void {
    const { threats } = this.#searches;
    for (; this.#effort < DEEPEST; this.#effort++) {
      for (const [rank, entry] of this.#open().entries()) {
        const { cell, score } = entry;
        const effort = this.#effort + (Math.abs(score) > DECISIVE ? 2 : -this.#lag(rank));
        while (entry.effortTried < effort && entry.result === undefined) {
          const next = entry.effortTried + 1;
          if (score > -DECISIVE && threats.winsBy(cell, next, budget)) entry.result = "win";
          else if (score < DECISIVE && threats.losesBy(cell, next, budget)) entry.result = "loss";
          entry.effortTried = next;
        }
      }
    }
  }

  /** A distance is exact once every shorter one has been ruled out. */
  #measure(budget: Budget): void {
    const { exact, board } = this.#searches;
    for (let plies = 3; plies <= board.empties; plies++) {
      const result = plies % 2 === 1 ? "win" : "loss";
      for (const entry of this.#entries) {
        const isCandidate = entry.result === result || (entry.result === undefined && plies <= PLIES_FOR_ALL);
        if (!isCandidate || entry.plies !== undefined || entry.pliesRuledOut >= plies) continue;
        const ends =
          result === "win"
            ? exact.winsBy(entry.cell, plies >> 1, budget)
            : exact.losesBy(entry.cell, plies >> 1, budget);
        if (ends) Object.assign(entry, { result, plies });
        else entry.pliesRuledOut = plies;
      }
    }
  }
}
