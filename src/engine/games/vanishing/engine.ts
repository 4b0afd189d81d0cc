import { linesOf, THREE_BY_THREE } from "../../../rules/geometry/lines.js";
import type { Position } from "../../../rules/position.js";
import { LAST_PLY } from "../../../rules/variants/vanishing.js";
import type { Engine } from "../../engine.js";
import type { CasualLevel } from "../../levels.js";
import { bestOf, pick, type Random } from "../../random.js";
import type { Budget } from "../../search/budget.js";
import { casualMove, type Sight } from "../../skill.js";
import { DRAW, merit, type Proof, type Proven } from "../../values.js";
import { afterMove, type Code, movesFrom, Solution, START } from "./retrograde.js";

const LINES = linesOf(THREE_BY_THREE);
/** How many of the opponent's moves are followed in looking for traps. */
const TRAP_MOVES = 2;

/** Solving again is only needed when another position has stood twice. */
let latest: { key: string; solution: Solution } | undefined;

/** Perfect play at vanishing, true to the record. */
export class VanishingEngine implements Engine, Sight {
  readonly moves: readonly number[];
  readonly #code: Code = START;
  readonly #pliesLeft: number;
  /** Best play never comes back to a position, so one that has stood only once is no different from a new one. */
  readonly #stoodTwice = new Set<Code>();
  readonly #solution: Solution;

  constructor(position: Position, played: readonly number[]) {
    this.moves = position.legal;
    this.#pliesLeft = LAST_PLY - position.ply;
    const stood = new Set<Code>();
    for (const cell of played) {
      this.#code = afterMove(this.#code, cell);
      (stood.has(this.#code) ? this.#stoodTwice : stood).add(this.#code);
    }
    const key = [...this.#stoodTwice].join();
    if (latest?.key !== key) latest = { key, solution: new Solution(this.#stoodTwice) };
    this.#solution = latest.solution;
  }

  values(): Proven[] {
    return this.moves.map((cell) => this.#valueOf(cell));
  }

  solve(): Proof {
    const [cell] = bestOf(this.moves, (move) => merit(this.#valueOf(move)));
    const { result } = this.#valueOf(cell);
    return result === "win" ? { result, cell } : { result };
  }

  bestMove(_budget: Budget, random: Random): number {
    const best = bestOf(this.moves, (cell) => merit(this.#valueOf(cell)));
    if (this.#valueOf(best[0]).result !== "draw") return pick(best, random);
    return pick(
      bestOf(best, (cell) => this.#chanceOfSlip(afterMove(this.#code, cell), TRAP_MOVES), 1e-9),
      random,
    );
  }

  casualMove(level: CasualLevel, random: Random): number {
    return casualMove(this, level, random);
  }

  forcedWithin(cell: number, plies: number): "win" | "loss" | null {
    const value = this.#valueOf(cell);
    return value.result !== "draw" && Number(value.plies) <= plies ? value.result : null;
  }

  prior(cell: number): number {
    return LINES.filter((line) => line.includes(cell)).length;
  }

  #valueOf(cell: number): Proven {
    const plies = this.#solution.pliesVia(afterMove(this.#code, cell));
    if (plies === 0 || plies > this.#pliesLeft) return DRAW;
    return { result: plies % 2 === 1 ? "win" : "loss", plies };
  }

  /** How likely an opponent who is to move at random in a drawn position is to lose it within `moves` moves. */
  #chanceOfSlip(code: Code, moves: number): number {
    if (moves === 0 || this.#stoodTwice.has(code)) return 0;
    const successors = (from: Code): Code[] => movesFrom(from).map((cell) => afterMove(from, cell));
    const isDrawn = (next: Code): boolean => this.#solution.pliesVia(next) === 0;
    const chances = successors(code).map((reply) => {
      if (!isDrawn(reply)) return 1;
      const safe = this.#stoodTwice.has(reply) ? [] : successors(reply).filter(isDrawn);
      return Math.max(0, ...safe.map((next) => this.#chanceOfSlip(next, moves - 1)));
    });
    return chances.reduce((sum, chance) => sum + chance) / chances.length;
  }
}
