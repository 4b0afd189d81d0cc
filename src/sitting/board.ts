import { type Game, inside } from "../rules/game.js";
import type { Mark } from "../rules/marks.js";
import type { Region } from "../rules/position.js";
import { type Size, squareName } from "../rules/squares.js";

export interface SquareView {
  readonly name: string;
  readonly mark: Mark | null;
  readonly legal: boolean;
  readonly last: boolean;
  readonly inLine: boolean;
  /** Its mark goes when its owner next moves. */
  readonly fading: boolean;
}

/** All that a front end needs to draw a position of any variant. */
export interface BoardView extends Size {
  readonly rule: string;
  readonly howToPlay: readonly string[];
  /** In reading order. */
  readonly squares: readonly SquareView[];
  /** The cells of the line that ended the game, from one end to the other. */
  readonly line: readonly number[];
  readonly regions: readonly Region[];
}

export function boardOf(game: Game): BoardView {
  const { variant, position } = inside(game);
  const { width, height, rule, howToPlay } = variant;
  const { cells, line, regions = [], fading = [] } = position;
  const legal = new Set(position.legal);
  const squares = cells.map((mark, cell) => {
    const name = squareName(variant, cell);
    const last = name === game.moves.at(-1);
    return {
      name,
      mark,
      last,
      legal: legal.has(cell),
      inLine: line.includes(cell),
      fading: fading.includes(cell),
    };
  });
  return { width, height, rule, howToPlay, squares, line, regions };
}
