// A search that values every root move, and not only the best one.
import type { Budget } from "../../search/budget.js";
import type { RootMove, RootMoves } from "../../search/root-moves.js";
import { DECISIVE, estimateOf, PLY, WIN } from "./alpha-beta.js";
import { type Board, NO_CELL } from "./board.js";
import { byMoveScore } from "./candidates.js";
import { moveScoreAt } from "./move-list.js";
import { FIVE } from "./pattern-codes.js";
import type { Searches } from "./searches.js";

/** Every move is searched exhaustively this far; only proven ones go further. */
const PLIES_FOR_ALL = 4;
const DEEPEST = 40;

export class MultiPv {
  readonly #searches: Searches;
  readonly #root: RootMoves;
  #depth = 0;
  #proofDepth = 1;

  constructor(searches: Searches, root: RootMoves) {
    this.#searches = searches;
    this.#root = root;
    valueAtAGlance(searches.board, root);
  }

  /** Gives each search about `nodes` more. */
  advance(budget: Budget, nodes: number): void {
    const searches = this.#searches;
    const four = searches.attempt(budget, (part) => searches.vcf.winningFour(part), 0.5, nodes) ?? NO_CELL;
    if (four !== NO_CELL) this.#root.at(four).prove("win");
    searches.attempt(budget, (part) => this.#estimate(part), 0.5, 2 * nodes);
    searches.attempt(budget, (part) => this.#prove(part), 0.6, nodes);
    searches.attempt(budget, (part) => this.#measure(part), 1, nodes / 2);
  }

  #estimate(budget: Budget): void {
    for (; this.#depth < DEEPEST; this.#depth++) {
      for (const [rank, move] of this.#root.unproven.entries()) {
        const depth = Math.max(0, this.#depth - (move === this.#root.focus ? 0 : reductionAt(rank)));
        if (depth <= move.depth) continue;
        setScore(move, this.#searches.alphaBeta.scoreOfMove(move.cell, depth * PLY, -WIN, WIN, budget));
        move.depth = depth;
      }
    }
  }

  /** Tries for the result that the estimate points to, and hardest where the search has seen it. */
  #prove(budget: Budget): void {
    const { vct } = this.#searches;
    for (; this.#proofDepth < DEEPEST; this.#proofDepth++) {
      for (const [rank, move] of this.#root.unproven.entries()) {
        const { cell, score } = move;
        const depth = this.#proofDepth + (Math.abs(score) > DECISIVE ? 2 : -reductionAt(rank));
        while (move.proofDepth < depth && !move.isProven) {
          const next = move.proofDepth + 1;
          if (score > -DECISIVE && vct.winsBy(cell, next, budget)) move.prove("win");
          else if (score < DECISIVE && vct.losesBy(cell, next, budget)) move.prove("loss");
          move.proofDepth = next;
        }
      }
    }
  }

  /** A distance is exact once every shorter one has been ruled out. */
  #measure(budget: Budget): void {
    const { mate, board } = this.#searches;
    for (let plies = 3; plies <= board.empties; plies++) {
      const result = plies % 2 === 1 ? "win" : "loss";
      for (const move of this.#root.all) {
        const isCandidate = move.isProven ? move.value.result === result : plies <= PLIES_FOR_ALL;
        if (!isCandidate || move.isExact || move.pliesRuledOut >= plies) continue;
        if (mate.forcedWithin(move.cell, plies, budget)) move.prove(result, plies);
        else move.pliesRuledOut = plies;
      }
    }
  }
}

/** Results within two plies, and a first estimate for the moves that have not been searched. */
function valueAtAGlance(board: Board, root: RootMoves): void {
  const [likeliest] = byMoveScore(
    board,
    root.all.map(({ cell }) => cell),
  );
  const base = board.evaluate() - moveScoreAt(board, likeliest) / 4;
  const threatened = board.count(board.turn ^ 1, FIVE);
  for (const move of root.all) {
    if (move.depth < 0) setScore(move, base + moveScoreAt(board, move.cell) / 4);
    const blocks = board.threatAt(board.turn ^ 1, move.cell) === FIVE;
    if (board.threatAt(board.turn, move.cell) === FIVE) move.prove("win", 1);
    else if (threatened > Number(blocks)) move.prove("loss", 2);
    else if (root.all.length === 1) move.prove("draw");
  }
}

function setScore(move: RootMove, score: number): void {
  move.estimate(estimateOf(score), score);
}

/** Most of a big board's moves are pointless, so the lower a move ranks, the less it is looked into. */
function reductionAt(rank: number): number {
  return Math.floor(Math.log2(1 + rank / 2));
}
