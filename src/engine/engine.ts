import type { Budget } from "./budget.js";
import type { CasualLevel } from "./levels.js";
import type { Random } from "./random.js";
import type { Value } from "./values.js";

/** What can be asked about one open position. Moves are cells. */
export interface Engine {
  /** The value of each legal move, in reading order. `report` may hear of them earlier, as they firm up. */
  values(budget: Budget, report?: (values: Value[]) => void): Value[];
  /** The move of `expert`. */
  bestMove(budget: Budget, random: Random): number;
  casualMove(level: CasualLevel, random: Random): number;
}
