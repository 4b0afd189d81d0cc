import { Game, inside, legalCell } from "../rules/game.js";
import { parseSquare, squareName } from "../rules/geometry/squares.js";
import type { Mark, State } from "../rules/marks.js";
import type { Position } from "../rules/position.js";
import { parseVariant, type Variant } from "../rules/variants/variants.js";

/** As many games as one server can hold: about 90 MB if all are on the largest board. */
const MOST_REMEMBERED = 12_000;

// Replaying a long record takes milliseconds, and a `Game` would keep every position on the way: over
// a megabyte on 20x20. So only the positions that recent records lead to are kept, oldest first.
const remembered = new Map<string, Position>();

interface RecordParts {
  readonly variant: Variant;
  /** The record before the first move: the variant, and any grid. */
  readonly start: string;
  readonly firstMover: Mark;
  readonly moves: readonly string[];
}

/** Splits a canonical record. */
export function readRecord(record: string): RecordParts {
  const [name, ...moves] = record.split(" ");
  const start = moves[0]?.includes(":") ? `${name} ${moves.shift()}` : name;
  return { variant: parseVariant(name), start, firstMover: start.endsWith(":o") ? "O" : "X", moves };
}

/** Plays one more move after a canonical record, or throws the rules' refusal. */
export function extendRecord(record: string, square: string): { record: string; state: State } {
  const { variant, start, moves } = readRecord(record);
  const before = remembered.get(record) ?? remember(record, replay(start, moves));
  const cell = legalCell(variant, before, square);
  const extended = `${record} ${squareName(variant, cell)}`;
  remembered.delete(record);
  return { record: extended, state: remember(extended, before.play(cell)).state };
}

function replay(start: string, moves: readonly string[]): Position {
  const { variant, position } = inside(Game.parse(start));
  return moves.reduce((before, move) => before.play(parseSquare(variant, move)), position);
}

function remember(record: string, position: Position): Position {
  remembered.set(record, position);
  if (remembered.size > MOST_REMEMBERED) {
    const [oldest] = remembered.keys();
    remembered.delete(oldest);
  }
  return position;
}
