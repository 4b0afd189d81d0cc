import { type Game, inside } from "../rules/game.js";
import type { Backend, Goal, Searcher, Thought } from "./backend.js";
import type { SkillLevel } from "./levels.js";
import type { Random } from "./random.js";
import { Budget, type Clock, DEFAULT_MEMORY_MB } from "./search/budget.js";
import type { RootMoves } from "./search/root-moves.js";
import type { Steps } from "./search/steps.js";
import { pickAtSkill } from "./skill.js";
import type { Forced, Proof } from "./values.js";

/** A time, or an amount of work that gives the same answer on any machine. */
export type Limits = { readonly timeMs: number; readonly clock: Clock } | { readonly nodes: number };

/**
 * Owns the boards and tables for the variant last searched, within one memory budget. Engines share nothing. One
 * engine runs one search at a time: starting another cancels the last, and keeps what it had learnt.
 */
export class Engine {
  readonly #backends: readonly Backend[];
  #latest: { variant: string; searcher: Searcher } | undefined;
  #searchesStarted = 0;

  constructor(
    backends: readonly Backend[],
    readonly memoryMb = DEFAULT_MEMORY_MB,
  ) {
    this.#backends = backends;
  }

  supports(game: Game): boolean {
    return this.#backendFor(game) !== undefined;
  }

  /** Forgets all earlier searches. */
  newGame(): void {
    this.#searchesStarted++;
    this.#latest?.searcher.clear();
  }

  /** Starts on a question. One limited by work starts from empty tables, or earlier questions would change it. */
  begin(limits: Limits): Budget {
    if ("timeMs" in limits) return Budget.ofTime(limits.timeMs, limits.clock);
    this.newGame();
    return Budget.ofNodes(limits.nodes);
  }

  analyze(game: Game, root: RootMoves, budget: Budget): Steps<void> {
    return this.#untilCancelled(this.#start(game).analyze(game, root, budget));
  }

  solve(game: Game, budget: Budget, goal: Goal = {}): Steps<Proof | undefined> {
    return this.#untilCancelled(this.#start(game).solve(game, budget, goal));
  }

  bestMove(
    game: Game,
    budget: Budget,
    random: Random,
    onThought?: (thought: Thought) => void,
  ): Steps<number> {
    return this.#untilCancelled(this.#start(game).bestMove(game, budget, random, onThought));
  }

  moveAtSkill(game: Game, level: SkillLevel, random: Random): number {
    return pickAtSkill(this.#start(game).skillView(game, level, random), level, random);
  }

  forcedWithin(game: Game, cell: number, plies: number, budget: Budget): Forced {
    return this.#start(game).forcedWithin(game, cell, plies, budget);
  }

  naturalMoves(game: Game): readonly number[] {
    return this.#start(game).naturalMoves(game);
  }

  nodesPerSecond(game: Game): number {
    return this.#start(game).nodesPerSecond(game);
  }

  #backendFor(game: Game): Backend | undefined {
    return this.#backends.find((backend) => backend.supports(inside(game).variant));
  }

  #start(game: Game): Searcher {
    this.#searchesStarted++;
    if (this.#latest?.variant !== game.variant) {
      const backend = this.#backendFor(game);
      if (!backend) throw new Error(`No back end supports ${game.variant}.`);
      this.#latest = { variant: game.variant, searcher: backend.create(inside(game).variant, this.memoryMb) };
    }
    return this.#latest.searcher;
  }

  /** A search that went on after another had moved its board would give wrong answers. */
  *#untilCancelled<Result>(steps: Steps<Result>, search = this.#searchesStarted): Steps<Result> {
    while (search === this.#searchesStarted) {
      const step = steps.next();
      if (step.done) return step.value;
      yield;
    }
    throw new Error("A later search has cancelled this one.");
  }
}
