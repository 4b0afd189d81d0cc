import { NoughtsError } from "./errors.js";
import { parseSquare, type Size, squareName, squareNames } from "./geometry/squares.js";
import type { Mark, State } from "./marks.js";
import type { Position } from "./position.js";
import { formatRecord, splitRecord } from "./record.js";
import { DEFAULT_VARIANT, parseVariant, type Variant } from "./variants/variants.js";

/** A game's rules and position, for the rest of the package. The library does not export it. */
export let inside: (game: Game) => { variant: Variant; position: Position };

/** A variant and the moves played in it. Immutable: `play` and `undo` return another game. */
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

  static {
    inside = (game) => ({ variant: game.#rules, position: game.#position });
  }

  private constructor(rules: Variant, position: Position, previous: Game | null, moves: string[]) {
    this.#rules = rules;
    this.#position = position;
    this.#previous = previous;
    this.variant = rules.name;
    this.moves = Object.freeze(moves);
    this.state = position.state;
    this.turn = position.state === "ongoing" ? position.turn : null;
    Object.freeze(this);
  }

  static start(variant: string = DEFAULT_VARIANT): Game {
    const rules = parseVariant(variant);
    return new Game(rules, rules.start(), null, []);
  }

  /** Reads a record such as `3x3 b2 a1`. */
  static parse(record: string): Game {
    const { variant, moves } = splitRecord(record);
    let game = Game.start(variant);
    try {
      for (const square of moves) game = game.play(square);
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

  markAt(square: string): Mark | null {
    return this.#position.cells[parseSquare(this, square)];
  }

  play(square: string): Game {
    const position = this.#position;
    refuseIfOver(this);
    const cell = legalCell(this, position, square);
    return new Game(this.#rules, position.play(cell), this, [...this.moves, squareName(this, cell)]);
  }

  undo(): Game {
    if (this.#previous === null) throw new NoughtsError("nothing-to-undo", "There is no move to undo.");
    return this.#previous;
  }

  /** The canonical record. */
  toString(): string {
    return formatRecord(this.variant, this.moves);
  }

  toJSON(): string {
    return this.toString();
  }
}

/** The cell of a square that may be played now. */
export function legalCell(size: Size, position: Position, square: string): number {
  const cell = parseSquare(size, square);
  if (position.legal.includes(cell)) return cell;
  throw (
    position.refusal?.(cell) ?? new NoughtsError("occupied", `${squareName(size, cell)} is already taken.`)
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
