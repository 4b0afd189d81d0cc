import { findLine, linesOf, type Shape } from "../geometry/lines.js";
import { type Cells, emptyCells, type Mark, opponentOf, type State, winFor } from "../marks.js";
import type { Pieces, Position, Rules } from "../position.js";

const SMALLEST_GOBAN = 9;

export function defaultK(width: number, height: number): number {
  return Math.min(width, height, 5);
}

/** Tic-tac-toe on any rectangle. In misère, the line loses. */
export class KInARow implements Rules, Shape {
  readonly family = "k-in-a-row";
  readonly name: string;
  readonly rule: string;
  readonly howToPlay: readonly string[];
  readonly pieces: Pieces;
  #lines: number[][] | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly k: number,
    readonly misere: boolean,
  ) {
    this.name = `${width}x${height}${k === defaultK(width, height) ? "" : `k${k}`}${misere ? "-misere" : ""}`;
    this.rule = `${k} in a row${misere ? " loses" : ""}`;
    this.pieces = k >= 5 && Math.min(width, height) >= SMALLEST_GOBAN ? "stones" : "marks";
    this.howToPlay = [
      "Take turns to mark an empty square. X goes first.",
      `Whoever gets ${k} in a row, across, down or diagonally, ${misere ? "loses" : "wins"}.`,
    ];
  }

  get lines(): readonly (readonly number[])[] {
    this.#lines ??= linesOf(this);
    return this.#lines;
  }

  start(): Position {
    return new KInARowPosition(this, new Array(this.width * this.height).fill(null), 0, "X");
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
  ) {
    const lastMover = opponentOf(turn);
    const line = findLine(rules, cells, lastMover);
    this.line = line ?? [];
    this.ending = line && rules.misere ? `${lastMover} made ${rules.k} in a row` : undefined;
    this.legal = line ? [] : emptyCells(cells);
    if (line) this.state = winFor(rules.misere ? opponentOf(lastMover) : lastMover);
    else this.state = this.legal.length > 0 ? "ongoing" : "draw";
  }

  play(cell: number): Position {
    const { rules, cells, ply, turn } = this;
    return new KInARowPosition(rules, cells.with(cell, turn), ply + 1, opponentOf(turn));
  }
}
