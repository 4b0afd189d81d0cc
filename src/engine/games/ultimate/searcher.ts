import { type Game, inside } from "../../../rules/game.js";
import type { Ultimate } from "../../../rules/variants/ultimate.js";
import type { Backend, Searcher } from "../../backend.js";
import type { SkillLevel } from "../../levels.js";
import { bestOf, pick, type Random } from "../../random.js";
import { Budget } from "../../search/budget.js";
import { type RootMove, RootMoves } from "../../search/root-moves.js";
import { inRounds, type Steps } from "../../search/steps.js";
import type { SkillView } from "../../skill.js";
import { type Forced, OPPOSITE, type Proof, type Result, resultAfter } from "../../values.js";
import { Board, moveOfCell } from "./board.js";
import { Mcts } from "./mcts.js";
import { Network } from "./network.js";
import { prior } from "./prior.js";
import { Solver } from "./solver.js";

/** Enough for a rough estimate of every move, however short the time. */
const GRANTED_NODES = 256;
/** An analysis owes an estimate to poor moves too, so it spreads its expansions wider than a player would. */
const ANALYSIS_BREADTH = 3;
/** How strongly `hard` prefers a higher value. */
const HARD_TASTE = 4;
const HARD_EXPANSIONS = 30;
/** A few minutes' worth. By then the tree is full, and a search with no time limit has to end somewhere. */
const MOST_NODES = 100_000_000;
/** With more playable squares than this, the solver's time is better given to the tree. */
const MOST_SOLVABLE = 40;
/** Moves whose preferences differ by less are chosen among at random, so that games vary. */
const NEAR_ENOUGH = 0.003;
const LONGEST_WIN = 81;
/** Rounds start short, so that an easy position is soon done, and grow to about a fifth of a second. */
const FIRST_ROUND_EXPANSIONS = 128;
const FULL_ROUND_EXPANSIONS = 32_768;
/** The solver's allowance in a round, for each of the tree's expansions. */
const NODES_PER_EXPANSION = 3;

/** Ultimate: a tree search for estimates, taking turns with a solver for what can be proven. */
export const ultimate: Backend<Ultimate> = {
  supports: (rules): rules is Ultimate => rules.family === "ultimate",
  create: (_rules, memoryMb) => new UltimateSearcher(memoryMb),
};

class UltimateSearcher implements Searcher {
  readonly #mcts: Mcts;
  readonly #solver: Solver;
  #board = new Board();
  #expansions = FIRST_ROUND_EXPANSIONS;

  constructor(memoryMb: number) {
    this.#mcts = new Mcts(memoryMb / 2, new Network());
    this.#solver = new Solver(memoryMb - this.#mcts.memoryMb);
  }

  clear(): void {
    this.#solver.clear();
    this.#mcts.clear();
  }

  *analyze(game: Game, root: RootMoves, whole: Budget): Steps<void> {
    this.#setUp(game, root);
    const budget = whole.portion(1, MOST_NODES);
    budget.grant(GRANTED_NODES);
    for (;;) {
      this.#round(root, budget, ANALYSIS_BREADTH);
      budget.attempt((part) => this.#measure(root, part), 0.5, this.#expansions * NODES_PER_EXPANSION);
      if (root.isExact || budget.exhausted) return;
      yield;
    }
  }

  *solve(game: Game, budget: Budget): Steps<Proof | undefined> {
    const root = this.#setUp(game);
    const known = root.all.find(({ cell }) => this.#solver.isKnownToWin(this.#board, moveOfCell(cell)));
    known?.prove("win");
    for (;;) {
      const [win] = root.having("win");
      if (win) return { result: "win", cell: win.cell };
      if (root.unproven.length === 0) return { result: root.having("draw").length > 0 ? "draw" : "loss" };
      if (budget.exhausted) return undefined;
      this.#round(root, budget);
      yield;
    }
  }

  *bestMove(game: Game, budget: Budget, random: Random): Steps<number> {
    const root = this.#setUp(game);
    return pick(yield* this.#bestMoves(root, budget.portion(1, MOST_NODES)), random).cell;
  }

  /** `hard` goes by a short tree search where the others go by looks. */
  skillView(game: Game, level: SkillLevel): SkillView {
    // Or a seed's move would depend on earlier searches.
    this.#mcts.clear();
    const root = this.#setUp(game);
    const budget = Budget.ofNodes(Infinity);
    if (level === "hard") this.#mcts.search(HARD_EXPANSIONS, budget);
    return {
      moves: inside(game).position.legal,
      forcedWithin: (cell, plies) => (this.#endsWithin(cell, plies, budget) ? resultAfter(plies) : null),
      prior: (cell) =>
        level === "hard"
          ? Math.exp(HARD_TASTE * this.#mcts.estimate(root.at(cell).index))
          : prior(this.#board, moveOfCell(cell)),
    };
  }

  forcedWithin(game: Game, cell: number, plies: number, budget: Budget): Forced {
    this.#board = Board.of(inside(game).position);
    return this.#endsWithin(cell, plies, budget) ? resultAfter(plies) : null;
  }

  naturalMoves(game: Game): number[] {
    const { position } = inside(game);
    const budget = Budget.ofNodes(Infinity);
    this.#board = Board.of(position);
    const scoreOf = (cell: number): number => {
      const pliesHeld = [2, 4].filter((plies) => !this.#endsWithin(cell, plies, budget)).length;
      return pliesHeld - 1 / prior(this.#board, moveOfCell(cell));
    };
    const scores = new Map(position.legal.map((cell) => [cell, scoreOf(cell)]));
    return position.legal.toSorted((a, b) => Number(scores.get(b)) - Number(scores.get(a)));
  }

  nodesPerSecond(game: Game): number {
    return Board.of(inside(game).position).playable <= MOST_SOLVABLE ? 600_000 : 300_000;
  }

  #setUp(game: Game, root = new RootMoves(inside(game).position.legal)): RootMoves {
    const { position } = inside(game);
    this.#board = Board.of(position);
    this.#expansions = FIRST_ROUND_EXPANSIONS;
    this.#mcts.reset(this.#board, position.legal.map(moveOfCell));
    const noBudget = Budget.ofNodes(0);
    for (const move of root.all) {
      const plies = [1, 2].find((within) => this.#endsWithin(move.cell, within, noBudget));
      if (plies) move.prove(resultAfter(plies), plies);
      if (move.value.result !== "unknown") this.#mcts.settle(move.index, move.value.result);
    }
    return root;
  }

  /** Whether a move forces a win within an odd number of plies, or allows a loss within an even number. */
  #endsWithin(cell: number, plies: number, budget: Budget): boolean {
    const winner = this.#board.side ^ (plies % 2 === 1 ? 0 : 1);
    return this.#solver.winsAfter(this.#board, moveOfCell(cell), winner, plies, budget);
  }

  /** One round of the search for results. Either half stops at a newly proven win. */
  #round(root: RootMoves, budget: Budget, breadth?: number): void {
    const mcts = this.#mcts;
    budget.attempt((part) => mcts.search(this.#expansions, part, breadth));
    for (const move of root.all) {
      const result = mcts.result(move.index);
      move.estimate(mcts.estimate(move.index), mcts.preference(move.index));
      if (!result || move.isProven) continue;
      move.prove(result);
      // The tree goes with the position. In the table, its proof can still be followed to the end.
      if (result !== "draw") mcts.visitProof(move.index, (lost) => this.#solver.rememberLoss(lost));
    }
    if (this.#board.playable <= MOST_SOLVABLE) {
      budget.attempt((part) => this.#prove(root, part), 1, this.#expansions * NODES_PER_EXPANSION);
    }
    this.#expansions = Math.min(2 * this.#expansions, FULL_ROUND_EXPANSIONS);
  }

  #prove(root: RootMoves, budget: Budget): void {
    for (const move of root.unproven) {
      // Asking first about the likelier winner usually saves the second question.
      const likelier = this.#mcts.estimate(move.index) > 0 ? "win" : "loss";
      const isForced = (result: Result): boolean =>
        this.#endsWithin(move.cell, result === "win" ? LONGEST_WIN : LONGEST_WIN + 1, budget);
      const result = ([likelier, OPPOSITE[likelier]] as const).find(isForced) ?? "draw";
      move.prove(result);
      this.#mcts.settle(move.index, result);
      if (result === "win") return;
    }
  }

  /** Finds the distances of proven wins and losses, nearest first. */
  #measure(root: RootMoves, budget: Budget): void {
    for (let plies = 3; plies <= this.#board.playable; plies++) {
      for (const move of root.having(resultAfter(plies))) {
        if (!move.isExact && this.#endsWithin(move.cell, plies, budget))
          move.prove(resultAfter(plies), plies);
      }
    }
  }

  *#bestMoves(root: RootMoves, budget: Budget): Steps<readonly RootMove[]> {
    const preference = (move: RootMove): number => move.score;
    const estimate = (move: RootMove): number => this.#mcts.estimate(move.index);
    for (;;) {
      const [won, drawn, unproven] = [root.having("win"), root.having("draw"), root.having("unknown")];
      if (won.length > 0) return (yield* inRounds(budget, (round) => this.#quickestWins(root, round))) ?? won;
      if (drawn.length + unproven.length === 0)
        return bestOf(yield* this.#slowestLosses(root, budget), preference);
      if (unproven.length === 0) return bestOf(drawn, estimate);
      if (drawn.length + unproven.length === 1 || budget.exhausted) {
        const favourites = bestOf(unproven, preference, NEAR_ENOUGH);
        return drawn.length > 0 && estimate(favourites[0]) < 0 ? drawn : favourites;
      }
      this.#round(root, budget);
      yield;
    }
  }

  /** Some move must be known to win. */
  #quickestWins(root: RootMoves, budget: Budget): RootMove[] {
    for (let plies = 1; ; plies += 2) {
      const wins = root.all.filter(({ cell }) => this.#endsWithin(cell, plies, budget));
      if (wins.length > 0) return wins;
    }
  }

  /** Every move must be known to lose. Out of budget, it gives those that have held out so far. */
  *#slowestLosses(root: RootMoves, budget: Budget): Steps<readonly RootMove[]> {
    let slowest = root.all;
    for (let plies = 2; slowest.length > 1; plies += 2) {
      const slower = yield* inRounds(budget, (round) =>
        slowest.filter(({ cell }) => !this.#endsWithin(cell, plies, round)),
      );
      if (!slower?.length) break;
      slowest = slower;
    }
    return slowest;
  }
}
