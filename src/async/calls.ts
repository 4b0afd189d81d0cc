import { type Review, summarize } from "../coach/review.js";
import type { Analysis } from "../engine/analysis.js";
import type { Solution } from "../engine/solution.js";
import {
  checkedMove,
  checkedSolve,
  checkedTime,
  type Hint,
  type MoveOptions,
  type SolveOptions,
  type TimeOptions,
} from "../library-options.js";
import { type Game, refuseIfOver } from "../rules/game.js";
import { EngineWorker, type StartThread } from "../worker/engine-worker.js";
import type { Answers, Task } from "../worker/tasks.js";

/** As much of an `AbortSignal` as is used. */
interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

export interface Abortable {
  /** Ends the search, and rejects the promise with the signal's reason. */
  readonly signal?: Signal | undefined;
}

/** The library's functions, answered by a worker in the order in which they were called. */
export interface AsyncLibrary {
  chooseMove(game: Game, options?: MoveOptions & Abortable): Promise<string>;
  hint(game: Game, options?: TimeOptions & Abortable): Promise<Hint>;
  analyze(game: Game, options?: TimeOptions & Abortable): Promise<Analysis>;
  solve(game: Game, options?: SolveOptions & Abortable): Promise<Solution>;
  review(game: Game, options?: TimeOptions & Abortable): Promise<Review>;
}

/** `onBusy` hears whether any call is waiting for its answer. */
export function asyncLibrary(
  startThread: StartThread,
  onBusy: (isBusy: boolean) => void = () => {},
): AsyncLibrary {
  const worker = new EngineWorker(startThread);
  let waiting = 0;

  async function ask<Kind extends keyof Answers>(
    game: Game,
    task: Omit<Task<Kind>, "record">,
    { signal }: Abortable,
  ): Promise<Answers[Kind]> {
    if (signal?.aborted) throw signal.reason;
    if (task.kind !== "analyze" && task.kind !== "review") refuseIfOver(game);
    let abort = (): void => {};
    try {
      waiting++;
      return await new Promise((resolve, reject) => {
        const cancel = worker.ask(
          { ...task, record: String(game) },
          (answer, done) => done && resolve(answer),
          () => reject(new Error("The worker could not start, or its search failed.")),
        );
        abort = () => {
          cancel();
          reject(signal?.reason);
        };
        signal?.addEventListener("abort", abort);
        onBusy(true);
      });
    } finally {
      signal?.removeEventListener("abort", abort);
      onBusy(--waiting > 0);
    }
  }

  return {
    chooseMove: async (game, options = {}) =>
      ask(game, { kind: "move", ...checkedMove(game, options) }, options),
    analyze: async (game, options = {}) =>
      ask(game, { kind: "analyze", timeMs: checkedTime(game, options) }, options),
    solve: async (game, options = {}) =>
      ask(game, { kind: "solve", ...checkedSolve(game, options) }, options),
    async hint(game, options = {}) {
      const { played, text } = await ask(game, { kind: "hint", timeMs: checkedTime(game, options) }, options);
      return { square: played.square, reason: text };
    },
    async review(game, options = {}) {
      checkedTime(game, options);
      return summarize(game, await ask(game, { kind: "review", timeMs: options.timeMs }, options));
    },
  };
}
