import { type Game, refuseIfOver } from "../rules/game.js";
import { squareName } from "../rules/geometry/squares.js";
import { engineFor } from "./registry.js";
import { Budget, type Clock } from "./search/budget.js";
import type { Result } from "./values.js";

const MS_BETWEEN_REPORTS = 250;

/** What best play forces, for the side to move. */
export interface Solution {
  readonly record: string;
  /** "unknown" when the time ran out. */
  readonly result: Result | "unknown";
  /** A square that wins, though perhaps not the soonest. */
  readonly square?: string;
  /** How much was searched. */
  readonly nodes: number;
}

interface Limits {
  readonly timeMs: number;
  readonly memoryMb?: number | undefined;
  readonly clock: Clock;
}

/** `report` hears a few times a second how far the search has come. */
export function solveGame(game: Game, limits: Limits, report?: (soFar: Solution) => void): Solution {
  refuseIfOver(game);
  const { timeMs, memoryMb, clock } = limits;
  const record = String(game);
  let due = Infinity;
  // Every search keeps an eye on the clock, so none has to know about reports.
  const budget: Budget = Budget.ofTime(timeMs, () => {
    const now = clock();
    if (now >= due) {
      due = now + MS_BETWEEN_REPORTS;
      report?.({ record, result: "unknown", nodes: budget.nodes });
    }
    return now;
  });
  due = clock() + MS_BETWEEN_REPORTS;
  const proof = engineFor(game, memoryMb).solve(budget);
  return {
    record,
    result: proof?.result ?? "unknown",
    ...(proof?.cell !== undefined && { square: squareName(game, proof.cell) }),
    nodes: budget.nodes,
  };
}
