import { hintFor } from "../coach/hint.js";
import { reviewGame } from "../coach/reviewer.js";
import { tryMove } from "../coach/trial.js";
import { analyzeGame } from "../engine/analysis.js";
import type { Backend } from "../engine/backend.js";
import { chooseSquare } from "../engine/choose.js";
import { Engine } from "../engine/engine.js";
import { small } from "../engine/games/small/searcher.js";
import { seededRandom } from "../engine/random.js";
import { type Clock, DEFAULT_MEMORY_MB } from "../engine/search/budget.js";
import type { Steps } from "../engine/search/steps.js";
import { solveGame } from "../engine/solution.js";
import { Game } from "../rules/game.js";
import type { Answer, Reply, Request, Task } from "./tasks.js";

/** What the worker's side needs of the thread that it runs in. */
export interface Host {
  readonly reply: (reply: Reply) => void;
  readonly clock: Clock;
  /** Resolves once the messages that are waiting have been heard. */
  readonly listen: () => Promise<void>;
  /** A 3×3 game should not wait for the other games' code. */
  readonly loadBackend: (game: Game) => Promise<Backend>;
}

/** Shorter rounds run on without a pause, and have little news to report. */
const MS_BETWEEN_PAUSES = 60;

/** The worker's side. Returns its handler of requests, each of which cancels the one before. */
export function serveRequests({
  reply,
  clock,
  listen,
  loadBackend,
}: Host): (request: Request) => Promise<void> {
  let engine = new Engine([small]);
  let latestId = 0;

  async function run(id: number, task: Task): Promise<void> {
    const { record, memoryMb = DEFAULT_MEMORY_MB } = task;
    const game = Game.parse(record);
    if (engine.memoryMb !== memoryMb) engine = new Engine([small], memoryMb);
    if (!engine.supports(game)) {
      const backend = await loadBackend(game);
      // A later request, for another game, may have been quicker to load.
      if (id === latestId) engine = new Engine([small, backend], memoryMb);
    }

    const isLearning = ["attempt", "mistakes", "pose"].includes(task.kind);
    const start = isLearning ? (await import("./learning.js")).learningSteps : stepsOf;
    const steps = start(task, engine, game, clock);
    for (let pausedAt = clock(); id === latestId; ) {
      const { done = false, value } = steps.next();
      if (!done && clock() - pausedAt < MS_BETWEEN_PAUSES) continue;
      if (value !== undefined) reply({ id, answer: value, done });
      if (done) return;
      await listen();
      pausedAt = clock();
    }
  }

  return async ({ id, task }) => {
    latestId = id;
    if (task) await run(id, task).catch(() => reply({ id, failed: true }));
  };
}

// biome-ignore lint/suspicious/noConfusingVoidType: some tasks pause with nothing to report.
function* stepsOf(task: Task, engine: Engine, game: Game, clock: Clock): Steps<Answer, Answer | void> {
  const { kind, record, timeMs = Infinity, depth = 1, seed = 0, level = "expert" } = task;
  const budget = engine.begin({ timeMs, clock });
  switch (kind) {
    case "move":
      return yield* chooseSquare(engine, game, budget, { level, seed });
    case "hint":
      return yield* hintFor(engine, game, budget, seededRandom(seed, record));
    case "analyze":
      return yield* analyzeGame(engine, game, budget);
    case "review":
      return yield* reviewGame(engine, game, task.timeMs === undefined ? { depth } : { timeMs, clock });
    case "try":
      return yield* tryMove(engine, game, budget, seededRandom(seed, record));
    default:
      return yield* solveGame(engine, game, budget);
  }
}
