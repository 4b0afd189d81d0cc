import { Budget } from "../budget.js";
import type { Sight } from "../casual.js";
import type { CasualLevel } from "../levels.js";
import { byUrge, sensibleMoves, stepsFromMiddle } from "./candidates.js";
import { URGE_TO_MAKE, URGE_TO_SPOIL } from "./crossings.js";
import type { Searches } from "./searches.js";

/** Only so many moves are thought of, so even a mistake is near the action. */
const IN_VIEW = 14;
/** How much the opponent's lines count beside one's own. */
const WARINESS: Record<CasualLevel, number> = { easy: 0.15, medium: 0.6, hard: 1 };
/** So much more urge makes a move e times as appealing. */
const URGE_SCALE = 320;
const URGE_PER_STEP = 20;

export function sightOf({ board, exact }: Searches, legal: readonly number[], level: CasualLevel): Sight {
  const { turn } = board;
  const budget = Budget.ofNodes(Infinity);
  return {
    moves: [
      ...new Set([sensibleMoves(board), byUrge(board, legal)].flatMap((cells) => cells.slice(0, IN_VIEW))),
    ],
    forcedWithin(cell, plies) {
      if (plies % 2 === 1) return exact.winsBy(cell, plies >> 1, budget) ? "win" : null;
      return exact.losesBy(cell, plies >> 1, budget) ? "loss" : null;
    },
    appeal(cell) {
      const making = URGE_TO_MAKE[board.crossingAt(turn, cell)];
      const spoiling = URGE_TO_SPOIL[board.crossingAt(turn ^ 1, cell)];
      return Math.exp(
        (making + WARINESS[level] * spoiling - URGE_PER_STEP * stepsFromMiddle(board, cell)) / URGE_SCALE,
      );
    },
  };
}
