import type { Budget } from "../../search/budget.js";
import { type Board, NO_CELL } from "./board.js";
import type { MoveList } from "./move-list.js";
import { FIVE, MAKES_THREE, OPEN_FOUR } from "./pattern-codes.js";
import { ThreatSearch } from "./threat-search.js";
import { VcfSearch, winAtAGlance } from "./vcf-search.js";

/** How many moves that threaten nothing are tried in a position. Each costs two of depth. */
const QUIET_MOVES = 8;

/** VCT, victory by continuous threats: the attacker plays only fours, threes and a few quiet moves, and so sees far. */
export class VctSearch extends ThreatSearch {
  readonly #vcf: VcfSearch;

  constructor(board: Board, memoryMb: number) {
    super(board, memoryMb, 1);
    this.#vcf = new VcfSearch(board, this.lists);
  }

  override wins(depth: number, budget: Budget, likelyMove = NO_CELL): boolean {
    const { board, table } = this;
    const defender = board.turn ^ 1;
    budget.spend();
    if (winAtAGlance(board) > 0) return true;
    // Blocking costs no depth, or the defender's idle fours would hide every win.
    if (board.count(defender, FIVE) > 0) return this.winsBy(board.completingCell(defender), depth, budget);
    if (depth < 3) return this.#vcf.pliesToWin(budget) > 0;

    // An entry's value is the winning move, or `NO_CELL` if there was none to its depth.
    const isKnown = table.probe(board.key, board.lock);
    if (isKnown && (table.value !== NO_CELL || depth <= table.depth)) return this.#found(table.value);
    const byFours = !isKnown && this.#vcf.pliesToWin(budget) > 0;
    const move = byFours ? this.#vcf.firstFour : this.#findWinningMove(depth, budget, likelyMove);
    table.store(board.key, board.lock, move, depth);
    return this.#found(move);
  }

  #found(move: number): boolean {
    if (move !== NO_CELL) this.winningMove = move;
    return move !== NO_CELL;
  }

  #findWinningMove(depth: number, budget: Budget, likelyMove: number): number {
    const { board } = this;
    const moves = this.#attacks(depth);
    if (likelyMove !== NO_CELL) moves.prefer(likelyMove);
    let quietLeft = QUIET_MOVES;
    for (let cell = moves.next(); cell !== NO_CELL; cell = moves.next()) {
      const isQuiet = board.threatAt(board.turn, cell) < MAKES_THREE;
      if (isQuiet && quietLeft-- <= 0) continue;
      if (this.winsBy(cell, depth - (isQuiet ? 2 : 1), budget)) return cell;
    }
    return NO_CELL;
  }

  #attacks(depth: number): MoveList {
    const moves = this.lists.here;
    if (this.board.count(this.board.turn ^ 1, OPEN_FOUR) > 0) return moves.fillWithDefences();
    return depth > 4 ? moves.fillWithLively() : moves.fillWithThreats(MAKES_THREE);
  }
}
