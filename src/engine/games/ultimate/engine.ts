import type { Position } from "../../../rules/position.js";
import type { Engine } from "../../engine.js";
import type { CasualLevel } from "../../levels.js";
import { bestOf, drawSeed, pick, type Random } from "../../random.js";
import { Budget } from "../../search/budget.js";
import { casualMove, type Sight } from "../../skill.js";
import type { Proof, Value } from "../../values.js";
import { Inquiry } from "./inquiry.js";
import { DRAWN, UNPROVEN, WON } from "./mcts.js";

/** Enough for a rough estimate of every move, however short the time. */
const GRANTED_NODES = 256;
/** An analysis owes an estimate to poor moves too, so it spreads its playouts wider than a player would. */
const ANALYSIS_BREADTH = 3;
const HARD_PLAYOUTS = 1000;
/** A few minutes' worth. By then the tree is full, and a search with no time limit has to end somewhere. */
const MOST_NODES = 100_000_000;

/** Ultimate: a tree search for estimates, and a solver for what can be proven. */
export class UltimateEngine implements Engine {
  readonly #position: Position;

  constructor(position: Position) {
    this.#position = position;
  }

  values(budget: Budget, report?: (values: Value[]) => void): Value[] {
    const inquiry = new Inquiry(this.#position);
    const values = (): Value[] => inquiry.moves.map((move) => inquiry.value(move));
    const limit = budget.nodes + MOST_NODES;
    budget.grant(GRANTED_NODES);
    do {
      if (inquiry.warm) report?.(values());
      inquiry.advance(budget, ANALYSIS_BREADTH);
      inquiry.measure(budget);
    } while (!inquiry.complete && !budget.exhausted && budget.nodes < limit);
    return values();
  }

  solve(budget: Budget): Proof | undefined {
    const inquiry = new Inquiry(this.#position);
    const some = (outcome: number): boolean => inquiry.withOutcome(outcome).length > 0;
    while (!some(WON) && some(UNPROVEN) && !budget.exhausted) inquiry.advance(budget);
    if (some(WON)) return { result: "win", cell: this.#position.legal[inquiry.withOutcome(WON)[0]] };
    return some(UNPROVEN) ? undefined : { result: some(DRAWN) ? "draw" : "loss" };
  }

  bestMove(budget: Budget, random: Random): number {
    const inquiry = new Inquiry(this.#position, drawSeed(random));
    const best = budget.limited(() => bestMoves(inquiry, budget), 1, MOST_NODES);
    return this.#position.legal[pick(best, random)];
  }

  /** `hard` goes by a short tree search where the others go by looks. */
  casualMove(level: CasualLevel, random: Random): number {
    const inquiry = new Inquiry(this.#position, drawSeed(random));
    const budget = Budget.ofNodes(Infinity);
    if (level === "hard") inquiry.mcts.search(HARD_PLAYOUTS, budget);
    const sight: Sight = {
      moves: inquiry.moves,
      forcedWithin(move, plies) {
        if (!inquiry.endsWithin(move, plies, budget)) return null;
        return plies % 2 === 1 ? "win" : "loss";
      },
      prior: (move) => (level === "hard" ? 1 + inquiry.mcts.visits(move) : inquiry.prior(move)),
    };
    return this.#position.legal[casualMove(sight, level, random)];
  }
}

function bestMoves(inquiry: Inquiry, budget: Budget): number[] {
  const { mcts } = inquiry;
  for (;;) {
    const [won, drawn, unproven] = [WON, DRAWN, UNPROVEN].map((outcome) => inquiry.withOutcome(outcome));
    if (won.length > 0) return budget.attempt(() => quickestWins(inquiry, budget)) ?? won;
    if (drawn.length + unproven.length === 0)
      return bestOf(slowestLosses(inquiry, budget), (move) => mcts.visits(move));
    if (unproven.length === 0) return bestOf(drawn, (move) => mcts.estimate(move));
    if (drawn.length + unproven.length === 1 || budget.exhausted) {
      const favourites = bestOf(unproven, (move) => mcts.visits(move));
      return drawn.length > 0 && mcts.estimate(favourites[0]) < 0 ? drawn : favourites;
    }
    inquiry.advance(budget);
  }
}

/** Some move must be known to win. */
function quickestWins(inquiry: Inquiry, budget: Budget): number[] {
  for (let plies = 1; ; plies += 2) {
    const wins = inquiry.moves.filter((move) => inquiry.endsWithin(move, plies, budget));
    if (wins.length > 0) return wins;
  }
}

/** Every move must be known to lose. Out of budget, it gives those that have held out so far. */
function slowestLosses(inquiry: Inquiry, budget: Budget): readonly number[] {
  let slowest = inquiry.moves;
  for (let plies = 2; slowest.length > 1; plies += 2) {
    const slower = budget.attempt(() => slowest.filter((move) => !inquiry.endsWithin(move, plies, budget)));
    if (!slower?.length) break;
    slowest = slower;
  }
  return slowest;
}
