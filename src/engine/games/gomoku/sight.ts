import type { CasualLevel } from "../../levels.js";
import { Budget } from "../../search/budget.js";
import type { Sight } from "../../skill.js";
import { byMoveScore, sensibleMoves, stepsFromMiddle } from "./candidates.js";
import { MOVE_SCORE_TO_MAKE, MOVE_SCORE_TO_SPOIL } from "./pattern-codes.js";
import type { Searches } from "./searches.js";

/** Only so many moves are thought of, so even a mistake is near the action. */
const IN_VIEW = 14;
/** How much the opponent's lines count beside one's own. */
const WARINESS: Record<CasualLevel, number> = { easy: 0.15, medium: 0.6, hard: 1 };
/** So much more move score makes a move e times as appealing. */
const MOVE_SCORE_SCALE = 320;
const MOVE_SCORE_PER_STEP = 20;

export function sightOf({ board, exact }: Searches, legal: readonly number[], level: CasualLevel): Sight {
  const { turn } = board;
  const budget = Budget.ofNodes(Infinity);
  return {
    moves: [
      ...new Set(
        [sensibleMoves(board), byMoveScore(board, legal)].flatMap((cells) => cells.slice(0, IN_VIEW)),
      ),
    ],
    forcedWithin(cell, plies) {
      if (plies % 2 === 1) return exact.winsBy(cell, plies >> 1, budget) ? "win" : null;
      return exact.losesBy(cell, plies >> 1, budget) ? "loss" : null;
    },
    prior(cell) {
      const making = MOVE_SCORE_TO_MAKE[board.patternCodeAt(turn, cell)];
      const spoiling = MOVE_SCORE_TO_SPOIL[board.patternCodeAt(turn ^ 1, cell)];
      return Math.exp(
        (making + WARINESS[level] * spoiling - MOVE_SCORE_PER_STEP * stepsFromMiddle(board, cell)) /
          MOVE_SCORE_SCALE,
      );
    },
  };
}
