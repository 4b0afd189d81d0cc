import { NoughtsError } from "../errors.js";
import { findLine, linesOf, type Shape } from "../geometry/lines.js";
import { columnName, squareName } from "../geometry/squares.js";
import { type Cells, emptyCells, type Mark, opponentOf, type State, winFor } from "../marks.js";
import type { Pieces, Position, Rules } from "../position.js";

const SMALLEST_GOBAN = 9;

/** In misère the line loses. With gravity a mark falls down its column. With exact lines a longer one does not count. */
export const MODIFIERS = ["misere", "gravity", "exact"] as const;
export type Modifier = (typeof MODIFIERS)[number];

export function defaultK(width: number, height: number): number {
  return Math.min(width, height, 5);
}

/** Tic-tac-toe on any rectangle. */
export class KInARow implements Rules, Shape {
  readonly family = "k-in-a-row";
  readonly name: string;
  readonly rule: string;
  readonly howToPlay: readonly string[];
  readonly pieces: Pieces;
  readonly misere: boolean;
  readonly gravity: boolean;
  /** False where the board has no room for a longer line, since the rule then changes nothing. */
  readonly exact: boolean;
  #lines: number[][] | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly k: number,
    readonly modifier?: Modifier,
  ) {
    this.misere = modifier === "misere";
    this.gravity = modifier === "gravity";
    this.exact = modifier === "exact" && k < Math.max(width, height);
    this.name = `${width}x${height}${k === defaultK(width, height) ? "" : `k${k}`}${modifier ? `-${modifier}` : ""}`;
    const line = `${this.exact ? "exactly " : ""}${k} in a row`;
    this.rule = `${line}${this.misere ? " loses" : ""}`;
    const isGoban = k >= 5 && Math.min(width, height) >= SMALLEST_GOBAN;
    this.pieces = this.gravity ? "discs" : isGoban ? "stones" : "marks";
    this.howToPlay = [
      `Take turns to ${this.gravity ? "drop a disc into a column" : "mark an empty square"}. X goes first.`,
      `Whoever gets ${line}, across, down or diagonally, ${this.misere ? "loses" : "wins"}.`,
      ...(this.exact ? ["A longer line does not count."] : []),
    ];
  }

  get lines(): readonly (readonly number[])[] {
    this.#lines ??= linesOf(this);
    return this.#lines;
  }

  start(): Position {
    return new KInARowPosition(this, new Array(this.width * this.height).fill(null), 0, "X");
  }

  setUp(cells: Cells, turn: Mark): Position {
    const floating = cells.findIndex((mark, cell) => mark !== null && !this.isSupported(cells, cell));
    if (floating >= 0)
      throw new NoughtsError("bad-grid", `The disc on ${squareName(this, floating)} is in mid-air.`);
    const withLines = (["X", "O"] as const).filter((mark) => findLine(this, cells, mark));
    if (withLines.length > 1)
      throw new NoughtsError("bad-grid", "X and O both have a line, but a game ends at the first.");
    return new KInARowPosition(this, cells, 0, turn, withLines.at(0));
  }

  /** Whether a mark on the cell would stay there. */
  isSupported(cells: Cells, cell: number): boolean {
    return !this.gravity || cells[cell + this.width] !== null;
  }
}

class KInARowPosition implements Position {
  readonly state: State;
  readonly legal: readonly number[];
  readonly line: readonly number[];
  readonly ending: string | undefined;

  constructor(
    private readonly rules: KInARow,
    readonly cells: Cells,
    readonly ply: number,
    readonly turn: Mark,
    lastMover = opponentOf(turn),
  ) {
    const line = findLine(rules, cells, lastMover);
    this.line = line ?? [];
    this.ending = line && rules.misere ? `${lastMover} made ${rules.k} in a row` : undefined;
    const empty = line ? [] : emptyCells(cells);
    this.legal = rules.gravity ? empty.filter((cell) => rules.isSupported(cells, cell)) : empty;
    if (line) this.state = winFor(rules.misere ? opponentOf(lastMover) : lastMover);
    else this.state = this.legal.length > 0 ? "ongoing" : "draw";
  }

  play(cell: number): Position {
    const { rules, cells, ply, turn } = this;
    return new KInARowPosition(rules, cells.with(cell, turn), ply + 1, opponentOf(turn));
  }

  landing(cell: number): number {
    const { gravity, width } = this.rules;
    return gravity ? (this.legal.find((free) => free % width === cell % width) ?? cell) : cell;
  }

  refusal(cell: number): NoughtsError | undefined {
    if (!this.rules.gravity) return undefined;
    const landing = this.landing(cell);
    if (this.cells[landing] !== null)
      return new NoughtsError("occupied", `Column ${columnName(cell % this.rules.width)} is full.`);
    const [named, free] = [cell, landing].map((one) => squareName(this.rules, one));
    return this.cells[cell] === null
      ? new NoughtsError("in-mid-air", `${named} is in mid-air: a disc in that column falls to ${free}.`)
      : undefined;
  }
}
