import { NoughtsError } from "../errors.js";
import { findLine, THREE_BY_THREE } from "../geometry/lines.js";
import { squareName } from "../geometry/squares.js";
import { type Cells, emptyCells, type Mark, moverAt, opponentOf, type State, winFor } from "../marks.js";
import type { Position, Region, Rules } from "../position.js";

const PLACES = [
  "top-left",
  "top",
  "top-right",
  "left",
  "centre",
  "right",
  "bottom-left",
  "bottom",
  "bottom-right",
];

/** Boards, and places within a board, are both numbered 0 to 8 in reading order. */
export function cellAt(board: number, place: number): number {
  const row = 3 * Math.floor(board / 3) + Math.floor(place / 3);
  return 9 * row + 3 * (board % 3) + (place % 3);
}

export function boardOfCell(cell: number): number {
  return 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3);
}

export function placeOfCell(cell: number): number {
  return 3 * (Math.floor(cell / 9) % 3) + (cell % 3);
}

/** Nine small boards on one grid. Each move picks the board of the next. */
export class Ultimate implements Rules {
  readonly family = "ultimate";
  readonly name = "ultimate";
  readonly width = 9;
  readonly height = 9;
  readonly k = 3;
  readonly rule = "3 boards in a row";
  readonly howToPlay = [
    "Three in a row wins a small board, and three small boards in a row win the game.",
    "Where you play in a small board picks your opponent's: its top-left square sends them to the top-left board.",
    "A won or full board is closed. Sent there, you may play in any open board.",
  ];
  readonly pieces = "marks";
  readonly primer = {
    sentence:
      "Your square in a small board sends your opponent to the board in the same place. Win three boards in a row.",
    moves: "f4",
  };

  start(): Position {
    const boards = PLACES.map((place, board) => ({
      name: `${place} board`,
      cells: PLACES.map((_, index) => cellAt(board, index)),
      result: null,
    }));
    return new UltimatePosition(this, new Array(81).fill(null), 0, boards, null);
  }
}

class UltimatePosition implements Position {
  readonly turn: Mark;
  readonly state: State;
  readonly legal: readonly number[] = [];
  readonly line: readonly number[] = [];
  readonly ending: string | undefined;
  readonly notice: string | undefined;

  constructor(
    private readonly rules: Ultimate,
    readonly cells: Cells,
    readonly ply: number,
    readonly regions: readonly Region[],
    /** Null when any open board will do. */
    private readonly target: Region | null,
  ) {
    this.turn = moverAt(ply);
    const lastMover = opponentOf(this.turn);
    const results = regions.map(({ result }) => result);
    const line = findLine(THREE_BY_THREE, results, lastMover);
    if (line) {
      this.state = winFor(lastMover);
      // Through the middles of the three boards, from edge to edge.
      const step = line[1] - line[0];
      this.line = line.flatMap((board) => [4 - step, 4, 4 + step].map((place) => cellAt(board, place)));
    } else if (results.includes(null)) {
      this.state = "ongoing";
      const mayPlay = (cell: number): boolean =>
        target ? target.cells.includes(cell) : results[boardOfCell(cell)] === null;
      this.legal = emptyCells(cells).filter(mayPlay);
      this.notice = `${this.turn} ${target ? `must play in the ${target.name}` : "may play in any open board"}.`;
    } else {
      this.state = "draw";
      this.ending = "every board is closed";
    }
  }

  play(cell: number): Position {
    const cells = this.cells.with(cell, this.turn);
    const board = this.regions[boardOfCell(cell)];
    const result = resultOf(
      board.cells.map((inBoard) => cells[inBoard]),
      this.turn,
    );
    const boards = this.regions.with(boardOfCell(cell), { ...board, result });
    const target = boards[placeOfCell(cell)];
    return new UltimatePosition(this.rules, cells, this.ply + 1, boards, target.result ? null : target);
  }

  refusal(cell: number): NoughtsError | undefined {
    if (this.cells[cell] !== null) return undefined;
    const nameOf = (named: number): string => squareName(this.rules, named);
    const { target } = this;
    const wrong = `${nameOf(cell)} is in the ${this.regions[boardOfCell(cell)].name}`;
    const message = target
      ? `${wrong}. Play in the ${target.name}, ${nameOf(target.cells[0])} to ${nameOf(target.cells[8])}.`
      : `${wrong}, which is closed. Play in any open board.`;
    return new NoughtsError("wrong-board", message);
  }
}

function resultOf(marks: Cells, lastMover: Mark): Region["result"] {
  if (findLine(THREE_BY_THREE, marks, lastMover)) return lastMover;
  return marks.includes(null) ? null : "draw";
}
