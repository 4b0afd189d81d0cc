import { countBits, lowestBit } from "../../bits.js";
import { type Board, moveAt } from "./board.js";

/** For each set of nine bits, a row of 16: the indexes of its set bits, and in the last column their count. */
const SET_BITS = new Uint8Array(512 * 16);
let isTabled = false;

/** On first use, so that other games do not wait for it. */
function tableSetBits(): void {
  isTabled = true;
  for (let bits = 0; bits < 512; bits++) {
    for (let rest = bits, column = 0; rest !== 0; rest &= rest - 1)
      SET_BITS[16 * bits + column++] = lowestBit(rest);
    SET_BITS[16 * bits + 15] = countBits(bits);
  }
}

/** One of the set bits, chosen by a `roll` of ten bits. */
function pickBit(bits: number, roll: number): number {
  return SET_BITS[16 * bits + ((roll * SET_BITS[16 * bits + 15]) >> 10)];
}

/**
 * Plays on at random, except that nobody misses a move that wins the game or the board in hand.
 * Returns 1, 0 or -1 for whoever moved last before it. The game must not be won already.
 */
export function playout(board: Board, seed: number): number {
  if (!isTabled) tableSetBits();
  const { side } = board;
  let dice = seed;
  while (board.targets !== 0) {
    if (board.canWinAtOnce()) return board.side === side ? -1 : 1;
    // A linear congruential generator, whose high bits are the good ones.
    dice = (Math.imul(dice, 1664525) + 1013904223) | 0;
    const target = pickBit(board.targets, (dice >> 12) & 1023);
    const places = board.winningPlaces(target, board.side) || board.empty(target);
    board.play(moveAt(target, pickBit(places, dice >>> 22)));
  }
  return 0;
}
