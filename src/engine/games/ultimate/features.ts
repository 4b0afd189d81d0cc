// What the network sees, as bits, from the side of the player to move. The trainer uses the same.
import { countBits, hasSeveralBits, lowestBit } from "../../bits.js";
import { BIG, type Board } from "./board.js";

const FREE_MOVE = 9;

/**
 * Two words for a small board: each side's marks; and each side's winning places, whether it has any, and whether it can win
 * the board at all. A closed board has none, since the big grid says all that matters of it.
 */
export function writeSmallBoard(board: Board, grid: number, words: Int32Array, at: number): void {
  const { side } = board;
  const own = board.winningPlaces(grid, side);
  const theirs = board.winningPlaces(grid, side ^ 1);
  const flags =
    +(own !== 0) |
    (+(theirs !== 0) << 1) |
    (+!board.hasRoom(grid, side) << 2) |
    (+!board.hasRoom(grid, side ^ 1) << 3);
  words[at + 2 * grid] = board.marks(grid, side) | (board.marks(grid, side ^ 1) << 9);
  words[at + 2 * grid + 1] = board.empty(grid) === 0 ? 0 : own | (theirs << 9) | (flags << 18);
}

/** Two words for the big grid: the boards won, lost and drawn; and the boards that would win the game, and where to play. */
export function writeBigGrid(board: Board, words: Int32Array, at: number): void {
  const { side, targets } = board;
  const both = board.grids[BIG];
  const target = hasSeveralBits(targets) ? FREE_MOVE : lowestBit(targets);
  words[at + 2 * BIG] =
    board.marks(BIG, side) | (board.marks(BIG, side ^ 1) << 9) | ((both & (both >> 9)) << 18);
  words[at + 2 * BIG + 1] =
    board.winningPlaces(BIG, side) | (board.winningPlaces(BIG, side ^ 1) << 9) | (1 << (18 + target));
}

export function bucketOf(board: Board): number {
  return Math.min(3, (10 - countBits(board.empty(BIG))) >> 1);
}
