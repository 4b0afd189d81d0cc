import type { Budget } from "../../search/budget.js";
import { type Board, NO_CELL } from "./board.js";
import { type MoveList, MoveLists } from "./move-list.js";
import { FIVE, MAKES_THREE, OPEN_FOUR } from "./pattern-codes.js";
import { Table } from "./table.js";
import { VcfSearch, winAtAGlance } from "./vcf-search.js";

/** The attacker's candidates, when they need not all be threats. */
const QUIET_MOVES = 8;
const NEVER = 1000;

/**
 * Proves wins. The defender is always given every move that could matter, so "yes" is always a proof.
 *
 * An `exhaustive` prover gives the attacker every move too, and `effort` is the number of their moves: its "no"
 * is a proof as well. The other kind looks only at fours, threes and a few quiet moves, and so sees much further.
 */
export class Prover {
  /** The move with which the last call of `wins` won, if it had to search for it. */
  #winningMove = NO_CELL;
  readonly #board: Board;
  readonly #exhaustive: boolean;
  readonly #lists: MoveLists;
  readonly #vcf: VcfSearch;
  /** The least effort known to win, and the most known not to. */
  readonly #table = new Table(17);

  constructor(board: Board, exhaustive: boolean) {
    this.#board = board;
    this.#exhaustive = exhaustive;
    this.#lists = new MoveLists(board);
    this.#vcf = new VcfSearch(board, this.#lists);
  }

  /** Whether the side to move wins. */
  wins(effort: number, budget: Budget, likelyMove = NO_CELL): boolean {
    const board = this.#board;
    const defender = board.turn ^ 1;
    budget.spend();
    const plies = winAtAGlance(board);
    if (plies > 0 && (plies < 2 * effort || !this.#exhaustive)) return true;
    if (board.count(defender, FIVE) > 0) {
      // Blocking is no effort, or the defender's idle fours would hide every win.
      const left = this.#exhaustive ? effort - 1 : effort;
      return left > 0 && this.winsBy(board.completingCell(defender), left, budget);
    }
    if (effort < 3) return !this.#exhaustive && this.#vcf.pliesToWin(budget) > 0;

    const table = this.#table;
    const isKnown = table.find(board);
    const enough = isKnown ? table.first : NEVER;
    const tooLittle = isKnown ? table.second : 0;
    if (effort >= enough || effort <= tooLittle) return effort >= enough;
    const byFours = !this.#exhaustive && !isKnown && this.#vcf.pliesToWin(budget) > 0;
    const won = byFours || this.#findWinningMove(effort, budget, likelyMove);
    table.store(board, won ? (this.#exhaustive ? effort : 0) : enough, won ? tooLittle : effort);
    return won;
  }

  /** Whether playing `cell` wins, with `effort` left for after it. */
  winsBy(cell: number, effort: number, budget: Budget): boolean {
    const board = this.#board;
    if (board.threatAt(board.turn, cell) === FIVE) return true;
    board.play(cell);
    const won = this.loses(effort, budget);
    board.undo();
    return won;
  }

  /** Whether playing `cell` lets the opponent win. */
  losesBy(cell: number, effort: number, budget: Budget, likelyReply = NO_CELL): boolean {
    const board = this.#board;
    if (effort < 1 || board.threatAt(board.turn, cell) === FIVE) return false;
    board.play(cell);
    const lost = this.wins(effort, budget, likelyReply);
    board.undo();
    return lost;
  }

  /** Whether every move of the side to move loses. */
  loses(effort: number, budget: Budget): boolean {
    const board = this.#board;
    const attacker = board.turn ^ 1;
    if (effort < 1 || board.empties === 0 || board.count(board.turn, FIVE) > 0) return false;
    if (board.count(attacker, FIVE) > 0) return this.losesBy(board.completingCell(attacker), effort, budget);
    if (effort < 2 || board.count(board.turn, OPEN_FOUR) > 0) return false;
    if (board.count(attacker, OPEN_FOUR) === 0) return this.#losesQuietly(effort, budget);

    const defences = this.#lists.here.fillWithDefences();
    for (let cell = defences.next(); cell !== NO_CELL; cell = defences.next()) {
      if (!this.losesBy(cell, effort, budget)) return false;
    }
    return true;
  }

  /** With no plain threat to answer, any move might be the defence. */
  #losesQuietly(effort: number, budget: Budget): boolean {
    const board = this.#board;
    // A mark never hurts its owner: if passing does not lose, some move does not.
    board.pass();
    this.#winningMove = NO_CELL;
    const most = this.#exhaustive ? effort : effort - 1;
    let needed = 2;
    while (needed <= most && !this.wins(needed, budget)) needed++;
    board.undo();
    if (needed > most) return false;

    // Most moves change nothing, and lose as the pass did.
    const reply = this.#winningMove;
    const moves = this.#lists.here.fillWithAll();
    for (let cell = moves.next(); cell !== NO_CELL; cell = moves.next()) {
      let tried = needed;
      while (!this.losesBy(cell, tried, budget, reply)) if (++tried > effort) return false;
    }
    return true;
  }

  #findWinningMove(effort: number, budget: Budget, likelyMove: number): boolean {
    const board = this.#board;
    const moves = this.#attacks(effort);
    if (likelyMove !== NO_CELL) moves.prefer(likelyMove);
    let quietLeft = QUIET_MOVES;
    for (let cell = moves.next(); cell !== NO_CELL; cell = moves.next()) {
      const isQuiet = !this.#exhaustive && board.threatAt(board.turn, cell) < MAKES_THREE;
      if (isQuiet && quietLeft-- <= 0) continue;
      if (this.winsBy(cell, effort - (isQuiet ? 2 : 1), budget)) {
        this.#winningMove = cell;
        return true;
      }
    }
    return false;
  }

  #attacks(effort: number): MoveList {
    const board = this.#board;
    const moves = this.#lists.here;
    if (board.count(board.turn ^ 1, OPEN_FOUR) > 0) return moves.fillWithDefences();
    // A win in three moves starts with a four or a three, however feeble.
    if (this.#exhaustive) return effort > 3 ? moves.fillWithAll() : moves.fillWithLively();
    return effort > 4 ? moves.fillWithLively() : moves.fillWithThreats(MAKES_THREE);
  }
}
