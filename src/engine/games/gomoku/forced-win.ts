import type { Budget } from "../../search/budget.js";
import type { Searches } from "./searches.js";

/** The exhaustive search goes this many moves past the first, so that a short win is never made long. */
const EXACT_EFFORT = 2;
/** After the likeliest moves, the rest are looked into less. */
const LIKELIEST = 12;

/** Looks ever further for a move that wins by force. Returns only on finding one, or on running out of board. */
export function forcedWin(
  { board, exact, threats }: Searches,
  moves: readonly number[],
  budget: Budget,
): number | undefined {
  for (let effort = 0; effort <= EXACT_EFFORT; effort++) {
    const win = moves.find((cell) => exact.winsBy(cell, effort, budget));
    if (win !== undefined) return win;
  }
  for (let effort = 2; effort <= board.empties; effort++) {
    const win = moves.find((cell, rank) =>
      threats.winsBy(cell, rank < LIKELIEST ? effort : effort - 2, budget),
    );
    if (win !== undefined) return win;
  }
  return undefined;
}

/** Looks ever further for a proof that every move loses. */
export function isForcedLoss({ board, threats }: Searches, budget: Budget): boolean {
  for (let effort = 1; effort <= board.empties; effort++) if (threats.loses(effort, budget)) return true;
  return false;
}
