import type { Shape } from "../../../rules/geometry/lines.js";
import type { Cells, Mark } from "../../../rules/marks.js";
import { lowestBit } from "../../bits.js";
import { scramble } from "../../random.js";
import { type Geometry, geometryOf } from "./geometry.js";
import {
  EVAL_TO_MOVER,
  EVAL_TO_WAITER,
  FIVE,
  FOUR_AND_MORE,
  FOUR_THREE,
  learn,
  MAKES_FOUR,
  OPEN_FOUR,
  QUIET,
  THREAT,
} from "./pattern-codes.js";
import { Patterns } from "./patterns.js";
import { WEIGHTS } from "./weights.js";

export const NO_CELL = -1;

// The totals of a position are a frame of integers. A move copies the frame, so undoing it costs nothing.
const THREATS_PER_SIDE = FIVE + 1;
const STATIC_EVAL = 2 * THREATS_PER_SIDE; // by side: the evaluation, were it that side's turn
const LAST_FIVE = STATIC_EVAL + 2; //        by side: the cell that most lately came to complete a line
const KEY = LAST_FIVE + 2; //          two words
const MOVE = KEY + 2;
const LOG_START = MOVE + 1;
const FRAME = LOG_START + 1;

const MOVER_HAS = Int16Array.from(WEIGHTS.moverHas);
const WAITER_HAS = Int16Array.from(WEIGHTS.waiterHas);

/**
 * A position that knows, for each empty cell, what a mark there would make for either side. X is side 0 and O
 * side 1. A move changes only the cells within reach of it on its four lines.
 */
export class Board {
  readonly size: number;
  readonly geometry: Geometry;
  /** By cell: X's pattern code in the low 16 bits and O's in the high. 0 on a marked cell. */
  readonly patternCodes: Int32Array;
  readonly isMarked: Uint8Array;
  turn = 0;
  /** Moves and passes made since it was set up. */
  depth = 0;
  empties = 0;
  readonly #reach: number;
  readonly #patterns: Patterns;
  /** By `2 * line + side`: that side's marks, and the walls. */
  readonly #lines: Int32Array;
  readonly #frames: Int32Array;
  #frame = 0;
  /** Pairs of a cell and the pattern codes that it had, to undo with. */
  readonly #log: Int32Array;
  #logEnd = 0;

  /** It must be set up before use. */
  constructor(readonly shape: Shape) {
    const { width, height, k } = shape;
    this.size = width * height;
    this.#patterns = new Patterns(shape);
    this.#reach = this.#patterns.reach;
    this.geometry = geometryOf(shape, this.#patterns.margin);
    this.patternCodes = new Int32Array(this.size);
    this.isMarked = new Uint8Array(this.size);
    this.#lines = new Int32Array(2 * this.geometry.walls.length);
    this.#frames = new Int32Array(FRAME * (2 * this.size + 2));
    this.#log = new Int32Array(16 * (k + 1) * this.size);
    learn(0);
  }

  /** Replaces whatever is on the board with a position from a game. Cells that are left out are empty. */
  setUp(cells: Cells, turn: Mark): void {
    const { walls, bitAt } = this.geometry;
    this.turn = turn === "X" ? 0 : 1;
    this.depth = this.#frame = this.#logEnd = 0;
    this.empties = this.size;
    this.isMarked.fill(0);
    this.patternCodes.fill(0);
    for (let index = 0; index < this.#lines.length; index++) this.#lines[index] = walls[index >> 1];
    this.#frames.fill(0, 0, FRAME);
    this.#frames[QUIET] = this.#frames[THREATS_PER_SIDE + QUIET] = this.size;
    this.#frames[MOVE] = NO_CELL;

    for (const [cell, mark] of cells.entries()) if (mark !== null) this.#mark(cell, mark === "X" ? 0 : 1);
    for (let slot = 0; slot < 4 * this.size; slot++) {
      if (this.isMarked[slot >> 2] === 1) continue;
      this.#refresh(slot >> 2, slot & 3, 1 << bitAt[slot]);
      this.#retally(0);
      this.#logEnd = 0;
    }
  }

  play(cell: number): void {
    const side = this.turn;
    this.#pushFrame(cell);
    this.#mark(cell, side);
    const start = this.#logEnd;
    this.#log[this.#logEnd++] = cell;
    this.#log[this.#logEnd++] = this.patternCodes[cell];
    this.patternCodes[cell] = 0;
    for (let direction = 0; direction < 4; direction++) {
      this.#refresh(cell, direction, this.emptyNear(cell, direction));
    }
    this.#retally(start);
  }

  /** Gives the turn away, to see what the opponent threatens. */
  pass(): void {
    this.#pushFrame(NO_CELL);
  }

  undo(): void {
    const { lineAt, bitAt } = this.geometry;
    const log = this.#log;
    const cell = this.lastMove;
    const start = this.#frames[this.#frame + LOG_START];
    for (let entry = this.#logEnd - 2; entry >= start; entry -= 2)
      this.patternCodes[log[entry]] = log[entry + 1];
    this.#logEnd = start;
    this.#frame -= FRAME;
    this.depth--;
    this.turn ^= 1;
    if (cell === NO_CELL) return;
    this.isMarked[cell] = 0;
    this.empties++;
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++)
      this.#lines[2 * lineAt[slot] + this.turn] ^= 1 << bitAt[slot];
  }

  rewindTo(depth: number): void {
    while (this.depth > depth) this.undo();
  }

  /** `NO_CELL` after a pass, or before the first move. */
  get lastMove(): number {
    return this.#frames[this.#frame + MOVE];
  }

  /** Two words that together identify the marks and the turn. */
  get key(): number {
    return this.#frames[this.#frame + KEY] ^ this.turn;
  }

  get lock(): number {
    return this.#frames[this.#frame + KEY + 1];
  }

  patternCodeAt(side: number, cell: number): number {
    return (this.patternCodes[cell] >>> (16 * side)) & 0xffff;
  }

  threatAt(side: number, cell: number): number {
    return THREAT[this.patternCodeAt(side, cell)];
  }

  /** On how many cells `side` has exactly this threat. */
  count(side: number, threat: number): number {
    return this.#frames[this.#frame + THREATS_PER_SIDE * side + threat];
  }

  canMakeFour(side: number): boolean {
    const strong = this.count(side, FOUR_THREE) + this.count(side, OPEN_FOUR);
    return strong + this.count(side, MAKES_FOUR) + this.count(side, FOUR_AND_MORE) > 0;
  }

  /** Whether `side` has room left for a line anywhere. */
  hasRoom(side: number): boolean {
    for (let cell = 0; cell < this.size; cell++) if (this.patternCodeAt(side, cell) !== 0) return true;
    return false;
  }

  /** A cell with which `side` would complete a line, or `NO_CELL`. */
  completingCell(side: number): number {
    const likely = this.#frames[this.#frame + LAST_FIVE + side];
    if (this.threatAt(side, likely) === FIVE) return likely;
    for (let cell = 0; cell < this.size; cell++) if (this.threatAt(side, cell) === FIVE) return cell;
    return NO_CELL;
  }

  /** The empty cells that could share a line with `cell` in one direction, as bits of that line. */
  emptyNear(cell: number, direction: number): number {
    const line = 2 * this.geometry.lineAt[4 * cell + direction];
    const bit = this.geometry.bitAt[4 * cell + direction];
    const above = -2 << Math.min(30, bit + this.#reach);
    const fromBelow = -1 << Math.max(0, bit - this.#reach);
    return fromBelow & ~above & ~(this.#lines[line] | this.#lines[line + 1]);
  }

  couldShareLine(cell: number, other: number): boolean {
    const { lineAt, bitAt } = this.geometry;
    for (let direction = 0; direction < 4; direction++) {
      const [one, two] = [4 * cell + direction, 4 * other + direction];
      if (lineAt[one] === lineAt[two]) return Math.abs(bitAt[one] - bitAt[two]) <= this.#reach;
    }
    return false;
  }

  /** The static evaluation: how the position looks for the side to move, without looking ahead. */
  evaluate(): number {
    const { turn } = this;
    let staticEval = this.#frames[this.#frame + STATIC_EVAL + turn];
    for (let threat = QUIET; threat < FIVE; threat++) {
      if (this.count(turn, threat) > 0) staticEval += MOVER_HAS[threat];
      if (this.count(turn ^ 1, threat) > 0) staticEval -= WAITER_HAS[threat];
    }
    return staticEval;
  }

  /** Leaves the pattern codes to the caller. */
  #mark(cell: number, side: number): void {
    const { lineAt, bitAt } = this.geometry;
    this.#frames[this.#frame + KEY] ^= scramble(4 * cell + side + 4);
    this.#frames[this.#frame + KEY + 1] ^= scramble(4 * cell + side + 6);
    this.isMarked[cell] = 1;
    this.empties--;
    for (let slot = 4 * cell; slot < 4 * cell + 4; slot++)
      this.#lines[2 * lineAt[slot] + side] |= 1 << bitAt[slot];
  }

  #pushFrame(move: number): void {
    const frames = this.#frames;
    const frame = this.#frame + FRAME;
    for (let field = frame; field < frame + MOVE; field++) frames[field] = frames[field - FRAME];
    frames[frame + MOVE] = move;
    frames[frame + LOG_START] = this.#logEnd;
    this.#frame = frame;
    this.depth++;
    this.turn ^= 1;
  }

  /** Looks up the patterns of some cells on a line through `centre`, given as its bits, and logs those that change. */
  #refresh(centre: number, direction: number, bits: number): void {
    const { patternCodes, geometry } = this;
    const log = this.#log;
    const patterns = this.#patterns;
    const line = 2 * geometry.lineAt[4 * centre + direction];
    const x = this.#lines[line];
    const o = this.#lines[line + 1];
    const step = geometry.steps[direction];
    const origin = centre - step * geometry.bitAt[4 * centre + direction];
    const shift = 4 * direction;
    let end = this.#logEnd;
    for (let rest = bits; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const cell = origin + step * bit;
      const both = patterns.at(x, o, bit);
      const before = patternCodes[cell];
      const after = (before & ~(0x000f000f << shift)) | (((both | (both << 12)) & 0x000f000f) << shift);
      patternCodes[cell] = after;
      log[end] = cell;
      log[end + 1] = before;
      // Without a branch, which the processor would often guess wrongly.
      end += 2 * +(after !== before);
    }
    this.#logEnd = end;
  }

  /** Brings the totals up to date with the changes logged from `start` on. */
  #retally(start: number): void {
    const { patternCodes } = this;
    const log = this.#log;
    const end = this.#logEnd;
    const frames = this.#frames;
    const frame = this.#frame;
    for (let side = 0; side < 2; side++) {
      const counts = frame + THREATS_PER_SIDE * side;
      let toMover = 0;
      let toWaiter = 0;
      for (let entry = start; entry < end; entry += 2) {
        const before = (log[entry + 1] >> (16 * side)) & 0xffff;
        const after = (patternCodes[log[entry]] >> (16 * side)) & 0xffff;
        if (THREAT[after] !== THREAT[before]) {
          if (THREAT[after] === 0) learn(after);
          if (THREAT[after] === FIVE) frames[frame + LAST_FIVE + side] = log[entry];
          frames[counts + THREAT[before]]--;
          frames[counts + THREAT[after]]++;
        }
        toMover += EVAL_TO_MOVER[after] - EVAL_TO_MOVER[before];
        toWaiter += EVAL_TO_WAITER[after] - EVAL_TO_WAITER[before];
      }
      frames[frame + STATIC_EVAL + side] += toMover;
      frames[frame + STATIC_EVAL + (side ^ 1)] -= toWaiter;
    }
  }
}
