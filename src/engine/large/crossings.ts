import { FIVE, FOUR, OPEN_FOUR, OPEN_THREE, OPEN_TWO } from "./patterns.js";
import { WEIGHTS, type Weights } from "./weights.js";

// A crossing is one player's patterns on the four lines through a cell, four bits each. Its threat is what a
// mark there would do, all lines together:
export const QUIET = 1;
export const MAKES_THREE = 2; // an open three
export const DOUBLE_THREE = 3;
export const MAKES_FOUR = 4; // so do all from here on
export const FOUR_AND_MORE = 5; // a four, and something to follow it up with
export const FOUR_THREE = 6;
export const UNSTOPPABLE = 7; // two cells then complete a line: an open four, or two fours
export const COMPLETES = 8;

const CROSSINGS = 1 << 16;

// Indexed by crossing, and filled in as crossings are met. A threat of 0 has not been.
export const THREAT = new Uint8Array(CROSSINGS);
export const WORTH_TO_MOVER = new Int16Array(CROSSINGS);
export const WORTH_TO_WAITER = new Int16Array(CROSSINGS);
export const URGE_TO_MAKE = new Int16Array(CROSSINGS);
export const URGE_TO_SPOIL = new Int16Array(CROSSINGS);

export function patternOf(crossing: number, direction: number): number {
  return (crossing >> (4 * direction)) & 15;
}

export function learn(crossing: number): void {
  const patterns = [0, 1, 2, 3].map((direction) => patternOf(crossing, direction)).sort((a, b) => b - a);
  const threat = threatOf(patterns[0], patterns[1]);
  THREAT[crossing] = threat;
  WORTH_TO_MOVER[crossing] = weigh(WEIGHTS.mover, patterns, threat);
  WORTH_TO_WAITER[crossing] = weigh(WEIGHTS.waiter, patterns, threat);
  URGE_TO_MAKE[crossing] = weigh(WEIGHTS.make, patterns, threat);
  URGE_TO_SPOIL[crossing] = weigh(WEIGHTS.spoil, patterns, threat);
}

function threatOf(best: number, second: number): number {
  if (best === FIVE) return COMPLETES;
  if (best === OPEN_FOUR || second === FOUR) return UNSTOPPABLE;
  if (best === FOUR && second >= OPEN_THREE) return FOUR_THREE;
  if (best === FOUR) return second >= OPEN_TWO ? FOUR_AND_MORE : MAKES_FOUR;
  if (second >= OPEN_THREE) return DOUBLE_THREE;
  return best >= OPEN_THREE ? MAKES_THREE : QUIET;
}

function weigh({ alone, together, threats }: Weights, patterns: readonly number[], threat: number): number {
  let sum = threats[threat];
  let earlier = 0;
  for (const pattern of patterns) {
    sum += alone[pattern] + together[pattern] * earlier;
    earlier += together[pattern];
  }
  return Math.round(sum);
}
