import type { CasualLevel } from "./levels.js";
import type { Random } from "./random.js";
import type { Budget } from "./search/budget.js";
import type { Proof, Value } from "./values.js";

/** What can be asked about one open position. Moves are cells. */
export interface Engine {
  /** The value of each legal move, in reading order. `report` may hear of them earlier, as they firm up. */
  values(budget: Budget, report?: (values: Value[]) => void): Value[];
  /** A proof for the side to move, or undefined if the budget ran out. */
  solve(budget: Budget): Proof | undefined;
  /** The move of `expert`. */
  bestMove(budget: Budget, random: Random): number;
  casualMove(level: CasualLevel, random: Random): number;
}
