import type { Budget } from "../../search/budget.js";
import { type Board, NO_CELL } from "./board.js";
import type { MoveList } from "./move-list.js";
import { FIVE, MAKES_THREE, OPEN_FOUR } from "./pattern-codes.js";
import { ThreatSearch } from "./threat-search.js";
import { VcfSearch, winAtAGlance } from "./vcf-search.js";

/** How many moves that threaten nothing are tried in a position. Each costs two of depth. */
const QUIET_MOVES = 8;
const NEVER = 1000;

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

    const isKnown = table.find(board);
    const enough = isKnown ? table.first : NEVER;
    const tooLittle = isKnown ? table.second : 0;
    if (depth >= enough || depth <= tooLittle) return depth >= enough;
    const won =
      (!isKnown && this.#vcf.pliesToWin(budget) > 0) || this.#findWinningMove(depth, budget, likelyMove);
    table.store(board, won ? 0 : enough, won ? tooLittle : depth);
    return won;
  }

  #findWinningMove(depth: number, budget: Budget, likelyMove: number): boolean {
    const { board } = this;
    const moves = this.#attacks(depth);
    if (likelyMove !== NO_CELL) moves.prefer(likelyMove);
    let quietLeft = QUIET_MOVES;
    for (let cell = moves.next(); cell !== NO_CELL; cell = moves.next()) {
      const isQuiet = board.threatAt(board.turn, cell) < MAKES_THREE;
      if (isQuiet && quietLeft-- <= 0) continue;
      if (this.winsBy(cell, depth - (isQuiet ? 2 : 1), budget)) {
        this.winningMove = cell;
        return true;
      }
    }
    return false;
  }

  #attacks(depth: number): MoveList {
    const moves = this.lists.here;
    if (this.board.count(this.board.turn ^ 1, OPEN_FOUR) > 0) return moves.fillWithDefences();
    return depth > 4 ? moves.fillWithLively() : moves.fillWithThreats(MAKES_THREE);
  }
}
