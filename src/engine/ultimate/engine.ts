import type { Position } from "../../rules/position.js";
import { Budget } from "../budget.js";
import { casualMove, type Sight } from "../casual.js";
import type { Engine } from "../engine.js";
import type { CasualLevel } from "../levels.js";
import { bestOf, drawSeed, pick, type Random } from "../random.js";
import type { Value } from "../values.js";
import { Study } from "./study.js";
import { DRAWN, UNPROVEN, WON } from "./tree.js";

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
    const study = new Study(this.#position);
    const values = (): Value[] => study.moves.map((move) => study.value(move));
    const limit = budget.nodes + MOST_NODES;
    budget.grant(GRANTED_NODES);
    do {
      if (study.warm) report?.(values());
      study.advance(budget, ANALYSIS_BREADTH);
      study.measure(budget);
    } while (!study.complete && !budget.exhausted && budget.nodes < limit);
    return values();
  }

  /** A proof for the side to move, or undefined if the budget ran out. */
  solve(budget: Budget): { result: "win" | "draw" | "loss"; cell?: number } | undefined {
    const study = new Study(this.#position);
    const some = (outcome: number): boolean => study.withOutcome(outcome).length > 0;
    while (!some(WON) && some(UNPROVEN) && !budget.exhausted) study.advance(budget);
    if (some(WON)) return { result: "win", cell: this.#position.legal[study.withOutcome(WON)[0]] };
    return some(UNPROVEN) ? undefined : { result: some(DRAWN) ? "draw" : "loss" };
  }

  bestMove(budget: Budget, random: Random): number {
    const study = new Study(this.#position, drawSeed(random));
    const best = budget.limited(() => bestMoves(study, budget), 1, MOST_NODES);
    return this.#position.legal[pick(best, random)];
  }

  /** `hard` goes by a short tree search where the others go by looks. */
  casualMove(level: CasualLevel, random: Random): number {
    const study = new Study(this.#position, drawSeed(random));
    const budget = Budget.ofNodes(Infinity);
    if (level === "hard") study.tree.grow(HARD_PLAYOUTS, budget);
    const sight: Sight = {
      moves: study.moves,
      forcedWithin(move, plies) {
        if (!study.endsWithin(move, plies, budget)) return null;
        return plies % 2 === 1 ? "win" : "loss";
      },
      appeal: (move) => (level === "hard" ? 1 + study.tree.visits(move) : study.appeal(move)),
    };
    return this.#position.legal[casualMove(sight, level, random)];
  }
}

function bestMoves(study: Study, budget: Budget): number[] {
  const { tree } = study;
  for (;;) {
    const [won, drawn, unproven] = [WON, DRAWN, UNPROVEN].map((outcome) => study.withOutcome(outcome));
    if (won.length > 0) return budget.attempt(() => quickestWins(study, budget)) ?? won;
    if (drawn.length + unproven.length === 0)
      return bestOf(slowestLosses(study, budget), (move) => tree.visits(move));
    if (unproven.length === 0) return bestOf(drawn, (move) => tree.estimate(move));
    if (drawn.length + unproven.length === 1 || budget.exhausted) {
      const favourites = bestOf(unproven, (move) => tree.visits(move));
      return drawn.length > 0 && tree.estimate(favourites[0]) < 0 ? drawn : favourites;
    }
    study.advance(budget);
  }
}

/** Some move must be known to win. */
function quickestWins(study: Study, budget: Budget): number[] {
  for (let plies = 1; ; plies += 2) {
    const wins = study.moves.filter((move) => study.endsWithin(move, plies, budget));
    if (wins.length > 0) return wins;
  }
}

/** Every move must be known to lose. Out of budget, it gives those that have held out so far. */
function slowestLosses(study: Study, budget: Budget): readonly number[] {
  let slowest = study.moves;
  for (let plies = 2; slowest.length > 1; plies += 2) {
    const slower = budget.attempt(() => slowest.filter((move) => !study.endsWithin(move, plies, budget)));
    if (!slower?.length) break;
    slowest = slower;
  }
  return slowest;
}
