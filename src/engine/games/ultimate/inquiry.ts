import type { Position } from "../../../rules/position.js";
import { Budget } from "../../search/budget.js";
import { DRAW, estimated, type Value } from "../../values.js";
import { Board, moveOfCell } from "./board.js";
import { DRAWN, LOST, Mcts, UNPROVEN, WON } from "./mcts.js";
import { prior } from "./prior.js";
import { Solver } from "./solver.js";

/** With more playable squares than this, the solver's time is better given to the tree. */
const MOST_SOLVABLE = 40;
const LONGEST_WIN = 81;
/** Rounds start short, so that an easy position is soon done, and search to about a fifth of a second. */
const FIRST_ROUND_PLAYOUTS = 128;
const FULL_ROUND_PLAYOUTS = 32_768;
/** The solver's allowance in a round, for each of the tree's playouts. */
const NODES_PER_PLAYOUT = 3;

/** Allocated on first use, and then kept: so only the latest inquiry may be used. */
let searches: { mcts: Mcts; solver: Solver } | undefined;

/** What the tree and the solver, taking turns, have learnt about one position. A move is its index in `legal`. */
export class Inquiry {
  readonly moves: readonly number[];
  readonly mcts: Mcts;
  readonly #solver: Solver;
  readonly #board: Board;
  readonly #codes: readonly number[];
  /** Of the moves whose distance is proven. */
  readonly #plies: (number | undefined)[] = [];
  #playouts = FIRST_ROUND_PLAYOUTS;

  constructor(position: Position, seed = 0) {
    searches ??= { mcts: new Mcts(), solver: new Solver() };
    this.mcts = searches.mcts;
    this.#solver = searches.solver;
    this.#board = Board.of(position);
    this.#codes = position.legal.map(moveOfCell);
    this.moves = [...position.legal.keys()];
    this.mcts.reset(this.#board, this.#codes, seed);

    const noBudget = Budget.ofNodes(0);
    for (const move of this.moves) {
      for (const plies of [1, 2]) {
        if (!this.endsWithin(move, plies, noBudget)) continue;
        this.mcts.settle(move, plies === 1 ? WON : LOST);
        this.#plies[move] = plies;
      }
    }
  }

  value(move: number): Value {
    const outcome = this.mcts.outcome(move);
    if (outcome === UNPROVEN) return estimated(this.mcts.estimate(move));
    if (outcome === DRAWN) return DRAW;
    const plies = this.#plies[move];
    return { result: outcome === WON ? "win" : "loss", ...(plies && { plies }) };
  }

  withOutcome(outcome: number): number[] {
    return this.moves.filter((move) => this.mcts.outcome(move) === outcome);
  }

  /** Whether no search could add anything. */
  get complete(): boolean {
    return this.moves.every((move) => this.#plies[move] || this.mcts.outcome(move) === DRAWN);
  }

  /** Whether the last round was long enough for its findings to be news. */
  get warm(): boolean {
    return this.#playouts === FULL_ROUND_PLAYOUTS;
  }

  prior(move: number): number {
    return prior(this.#board, this.#codes[move]);
  }

  /** Whether a move forces a win within an odd number of plies, or allows a loss within an even number. */
  endsWithin(move: number, plies: number, budget: Budget): boolean {
    const winner = this.#board.side ^ (plies % 2 === 1 ? 0 : 1);
    return this.#solver.winsAfter(this.#board, this.#codes[move], winner, plies, budget);
  }

  /** One round of the search for outcomes. Either half stops at a newly proven win. */
  advance(budget: Budget, breadth?: number): void {
    budget.attempt(() => this.mcts.search(this.#playouts, budget, breadth));
    if (this.#board.playable <= MOST_SOLVABLE) {
      budget.attempt(() => this.#prove(budget), 1, this.#playouts * NODES_PER_PLAYOUT);
    }
    this.#playouts = Math.min(2 * this.#playouts, FULL_ROUND_PLAYOUTS);
  }

  /** One round of the search for the distances of proven wins and losses, nearest first. */
  measure(budget: Budget): void {
    const deepen = (): void => {
      for (let plies = 3; plies <= this.#board.playable; plies++) {
        for (const move of this.withOutcome(plies % 2 === 1 ? WON : LOST)) {
          if (!this.#plies[move] && this.endsWithin(move, plies, budget)) this.#plies[move] = plies;
        }
      }
    };
    budget.attempt(deepen, 0.5, this.#playouts * NODES_PER_PLAYOUT);
  }

  #prove(budget: Budget): void {
    const { mcts } = this;
    for (const move of this.withOutcome(UNPROVEN).sort((a, b) => mcts.visits(b) - mcts.visits(a))) {
      // Asking first about the likelier winner usually saves the second question.
      const likelier = mcts.estimate(move) > 0 ? WON : LOST;
      const isForced = (outcome: number): boolean =>
        this.endsWithin(move, outcome === WON ? LONGEST_WIN : LONGEST_WIN + 1, budget);
      const outcome = [likelier, -likelier].find(isForced) ?? DRAWN;
      mcts.settle(move, outcome);
      if (outcome === WON) return;
    }
  }
}
