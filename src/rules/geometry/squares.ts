import { NoughtsError } from "../errors.js";
import { quote } from "../text.js";

/** A grid. Its cells are numbered from 0 in reading order; a square is a cell's name, `a1` at the top left. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

const LETTER_A = 97;

export function columnName(column: number): string {
  return String.fromCharCode(LETTER_A + column);
}

export function squareName({ width }: Size, cell: number): string {
  return `${columnName(cell % width)}${Math.floor(cell / width) + 1}`;
}

export function squareNames(size: Size, cells: readonly number[]): string[] {
  return cells.map((cell) => squareName(size, cell));
}

export function parseSquare(size: Size, text: string): number {
  const parts = typeof text === "string" && /^([a-z])\s*(\d+)$/.exec(text.trim().toLowerCase());
  if (!parts) {
    throw new NoughtsError(
      "bad-square",
      `${quote(text)} is not a square: give a column letter and a row number, like b2.`,
    );
  }
  const column = parts[1].charCodeAt(0) - LETTER_A;
  const row = Number(parts[2]) - 1;
  if (column >= size.width || row < 0 || row >= size.height) {
    const last = squareName(size, size.width * size.height - 1);
    throw new NoughtsError(
      "off-board",
      `${quote(parts[0])} is off the board, which runs from a1 to ${last}.`,
    );
  }
  return row * size.width + column;
}

/** A column by its letter, or by its number from 1. Undefined if the text is neither. */
export function parseColumn({ width }: Size, text: string): number | undefined {
  const name = String(text).trim().toLowerCase();
  if (!/^([a-z]|\d+)$/.test(name)) return undefined;
  const column = /\d/.test(name) ? Number(name) - 1 : name.charCodeAt(0) - LETTER_A;
  if (column >= 0 && column < width) return column;
  throw new NoughtsError(
    "off-board",
    `${quote(name)} is off the board, whose columns run from a to ${columnName(width - 1)}, or 1 to ${width}.`,
  );
}

/** Its squares can also be played by the digits 1 to 9, in reading order. */
export function hasNumberedSquares({
  width,
  height,
  gravity,
}: Size & { readonly gravity?: boolean }): boolean {
  return width === 3 && height === 3 && !gravity;
}

/** The cell nearest the middle, up and to the left when there is no exact one. */
export function middleCell({ width, height }: Size): number {
  return ((height - 1) >> 1) * width + ((width - 1) >> 1);
}

/** The cell `across` and `down` from `cell`, stopping at the edges. */
export function stepFrom({ width, height }: Size, cell: number, across: number, down: number): number {
  const column = Math.max(0, Math.min(width - 1, (cell % width) + across));
  const row = Math.max(0, Math.min(height - 1, Math.floor(cell / width) + down));
  return row * width + column;
}
