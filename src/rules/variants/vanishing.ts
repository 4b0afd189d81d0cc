import { NoughtsError } from "../errors.js";
import { findLine, THREE_BY_THREE } from "../geometry/lines.js";
import { squareName } from "../geometry/squares.js";
import { type Cells, emptyCells, type Mark, moverAt, opponentOf, type State, winFor } from "../marks.js";
import type { Position, Rules } from "../position.js";

/** Three for each player. */
export const MOST_MARKS = 6;
export const LAST_PLY = 500;

/** 3×3, where a player's fourth mark takes their oldest away. */
export class Vanishing implements Rules {
  readonly family = "vanishing";
  readonly name = "vanishing";
  readonly width = 3;
  readonly height = 3;
  readonly k = 3;
  readonly rule = "3 in a row, 3 marks each";
  readonly howToPlay = [
    "Three in a row wins, but you have only three marks: when you play a fourth, your oldest goes.",
    "The faded mark goes next, and cannot be part of a line.",
    `The game is drawn when a position stands for the third time, or after ${LAST_PLY} moves.`,
  ];
  readonly pieces = "marks";
  readonly primer = {
    sentence:
      "You have only three marks: play a fourth, and your oldest, the faded one, goes. Three in a row wins.",
    moves: "a1 b2 c1 b1 b3",
  };

  start(): Position {
    return new VanishingPosition([], 0, []);
  }
}

class VanishingPosition implements Position {
  readonly cells: Cells;
  readonly turn: Mark;
  readonly state: State = "ongoing";
  readonly legal: readonly number[] = [];
  readonly line: readonly number[];
  readonly fading: readonly number[] = [];
  readonly ending: string | undefined;
  readonly notice: string | undefined;
  /** Every position so far, this one too: marks, their ages and the turn. */
  readonly #history: readonly string[];

  constructor(
    /** The cells of the marks that stand, oldest first. */
    private readonly standing: readonly number[],
    readonly ply: number,
    earlier: readonly string[],
  ) {
    const cells = new Array<Mark | null>(9).fill(null);
    for (const [index, cell] of standing.entries()) cells[cell] = moverAt(ply - standing.length + index);
    this.cells = cells;
    this.turn = moverAt(ply);
    const key = standing.join("") + this.turn;
    this.#history = [...earlier, key];

    const lastMover = opponentOf(this.turn);
    this.line = findLine(THREE_BY_THREE, cells, lastMover) ?? [];
    if (this.line.length > 0) {
      this.state = winFor(lastMover);
    } else if (this.#history.filter((seen) => seen === key).length === 3) {
      this.state = "draw";
      this.ending = "the same position three times";
    } else if (ply === LAST_PLY) {
      this.state = "draw";
      this.ending = `no winner after ${LAST_PLY} moves`;
    } else {
      this.legal = emptyCells(cells);
      // The oldest mark is doomed as soon as its owner has three.
      if (standing.length < MOST_MARKS - 1) return;
      this.fading = [standing[0]];
      this.notice = `The ${cells[standing[0]]} on ${squareName(THREE_BY_THREE, standing[0])} goes next.`;
    }
  }

  play(cell: number): Position {
    return new VanishingPosition([...this.standing, cell].slice(-MOST_MARKS), this.ply + 1, this.#history);
  }

  refusal(cell: number): NoughtsError | undefined {
    if (!this.fading.includes(cell)) return undefined;
    const until = `its mark stays until ${this.cells[cell]} has played elsewhere`;
    return new NoughtsError("occupied", `${squareName(THREE_BY_THREE, cell)} is already taken: ${until}.`);
  }
}
