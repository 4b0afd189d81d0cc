import { NoughtsError } from "./errors.js";
import { parseColumn, parseSquare, squareName, squareNames } from "./geometry/squares.js";
import { cellsOf, formatGrid, type Grid, readCell, readGrid, rowsOf, sizeOf, turnByCounts } from "./grid.js";
import { type Mark, opponentOf, type State } from "./marks.js";
import type { Position, Rules } from "./position.js";
import { isBareGomoku, movesIn, splitRecord } from "./record.js";
import { DEFAULT_VARIANT, parseVariant, type Variant } from "./variants/variants.js";

export interface GridOptions {
  /** By default, the plain game on a board of the grid's shape. */
  readonly variant?: string | undefined;
  /** By default, what the counts of marks tell. */
  readonly turn?: Mark | undefined;
}

/** One of ultimate's small boards. */
export interface GameRegion {
  readonly name: string;
  readonly squares: readonly string[];
  /** Null while it is open. */
  readonly owner: Mark | "draw" | null;
}

/** A game's rules and position, for the rest of the package. The library does not export it. */
export let inside: (game: Game) => { variant: Variant; position: Position };

/** A variant, perhaps a set-up position, and the moves played. Immutable: `play` and `undo` return another game. */
export class Game {
  /** The variant's canonical name. */
  readonly variant: string;
  readonly moves: readonly string[];
  readonly state: State;
  /** Null after the end. */
  readonly turn: Mark | null;
  readonly #rules: Variant;
  readonly #position: Position;
  readonly #previous: Game | null;
  /** The record before the first move. */
  readonly #origin: string;

  static {
    inside = (game) => ({ variant: game.#rules, position: game.#position });
  }

  private constructor(
    rules: Variant,
    position: Position,
    origin: string,
    previous: Game | null = null,
    moves: string[] = [],
  ) {
    this.#rules = rules;
    this.#position = position;
    this.#previous = previous;
    this.#origin = origin;
    this.variant = rules.name;
    this.moves = Object.freeze(moves);
    this.state = position.state;
    this.turn = position.state === "ongoing" ? position.turn : null;
    Object.freeze(this);
  }

  static start(variant: string = DEFAULT_VARIANT): Game {
    const rules = parseVariant(variant);
    return new Game(rules, rules.start(), rules.name);
  }

  /** A set-up position, such as `X.O/.X./...`. */
  static fromGrid(grid: Grid, { variant, turn }: GridOptions = {}): Game {
    const written = readGrid(grid);
    const shapeName = (): string => `${sizeOf(written).width}x${sizeOf(written).height}`;
    const rules: Variant & Pick<Rules, "setUp"> = parseVariant(variant ?? shapeName());
    if (!rules.setUp)
      throw new NoughtsError(
        "bad-grid",
        `A grid cannot set up ${rules.name}, where the marks alone do not say all.`,
      );
    const cells = cellsOf(written, rules);
    const mover = readCell(turn) ?? written.turn ?? turnByCounts(cells);
    if (mover === "X" && cells.every((mark) => mark === null)) return Game.start(rules.name);
    return new Game(rules, rules.setUp(cells, mover), `${rules.name} ${formatGrid(rules, cells, mover)}`);
  }

  /** Reads a record such as `3x3 b2 a1`. */
  static parse(record: string): Game {
    const words = splitRecord(record);
    const variant = isBareGomoku(words) ? "gomoku" : words.variant;
    let game = words.grid ? Game.fromGrid(words.grid, { variant }) : Game.start(variant);
    try {
      for (const word of words.moves) for (const move of movesIn(word, game.#rules)) game = game.play(move);
    } catch (error) {
      if (!(error instanceof NoughtsError)) throw error;
      const cause = error.message.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
      throw new NoughtsError(error.code, `Move ${game.moves.length + 1}: ${cause}`);
    }
    return game;
  }

  get width(): number {
    return this.#rules.width;
  }

  get height(): number {
    return this.#rules.height;
  }

  /** How many in a row make a line. */
  get lineLength(): number {
    return this.#rules.k;
  }

  /** In reading order. */
  get legalSquares(): string[] {
    return squareNames(this, this.#position.legal);
  }

  /** From the top. */
  get rows(): (Mark | null)[][] {
    return rowsOf(this.width, this.#position.cells);
  }

  /** The squares of the line that ended the game, if one did. */
  get winningLine(): string[] {
    return squareNames(this, this.#position.line);
  }

  /** Ultimate's small boards, in reading order. */
  get regions(): GameRegion[] {
    const { regions = [] } = this.#position;
    return regions.map(({ name, cells, result }) => ({
      name,
      squares: squareNames(this, cells),
      owner: result,
    }));
  }

  /** At vanishing, the squares of the marks that go next. */
  get fading(): string[] {
    return squareNames(this, this.#position.fading ?? []);
  }

  markAt(square: string): Mark | null {
    return this.#position.cells[parseSquare(this, square)];
  }

  /** With gravity, a column's letter or number will do. */
  play(square: string): Game {
    const position = this.#position;
    refuseIfOver(this);
    const cell = legalCell(this.#rules, position, square);
    return new Game(this.#rules, position.play(cell), this.#origin, this, [
      ...this.moves,
      squareName(this, cell),
    ]);
  }

  undo(): Game {
    if (this.#previous === null) throw new NoughtsError("nothing-to-undo", "There is no move to undo.");
    return this.#previous;
  }

  /** The canonical record. */
  toString(): string {
    return [this.#origin, ...this.moves].join(" ");
  }

  toJSON(): string {
    return this.toString();
  }
}

/** The cell of a square that may be played now. */
export function legalCell(rules: Rules, position: Position, square: string): number {
  const column = rules.gravity ? parseColumn(rules, square) : undefined;
  const cell = column === undefined ? parseSquare(rules, square) : (position.landing?.(column) ?? column);
  if (position.legal.includes(cell)) return cell;
  throw (
    position.refusal?.(cell) ?? new NoughtsError("occupied", `${squareName(rules, cell)} is already taken.`)
  );
}

export function refuseIfOver(game: { readonly state: State }): void {
  if (game.state !== "ongoing") throw new NoughtsError("game-over", "The game is already over.");
}

/** The game as it stood after `ply` moves. */
export function rewound(game: Game, ply: number): Game {
  let earlier = game;
  while (earlier.moves.length > ply) earlier = earlier.undo();
  return earlier;
}

/** Who makes, or would make, the move after `ply` moves. From a set-up position, the first may be O's. */
export function moverOf(game: Game, ply: number): Mark {
  const { turn } = inside(game).position;
  return (game.moves.length - ply) % 2 === 0 ? turn : opponentOf(turn);
}

/** Where a game begins: a variant, perhaps with a grid, and no moves. */
export function parseStart(text: string): Game {
  const { grid, moves } = splitRecord(text);
  if (grid === undefined || moves.length > 0) return Game.start(text);
  const game = Game.parse(text);
  if (game.state !== "ongoing")
    throw new NoughtsError("bad-grid", "In that position the game is already over.");
  return game;
}
