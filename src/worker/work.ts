import { hintFor } from "../coach/hint.js";
import { commentOn } from "../coach/review.js";
import { analyzeGame } from "../engine/analysis.js";
import { chooseSquare } from "../engine/choose.js";
import { seededRandom } from "../engine/random.js";
import { Budget, type Clock } from "../engine/search/budget.js";
import { solveGame } from "../engine/solution.js";
import { Game } from "../rules/game.js";
import type { Reply, Task } from "./tasks.js";

/** The worker's side: does one task, and replies as it goes and at the end. */
export function work(task: Task, reply: (reply: Reply) => void, clock: Clock): void {
  const { kind, record, timeMs, memoryMb, seed = 0, level = "expert" } = task;
  const game = Game.parse(record);
  const budget = Budget.ofTime(timeMs, clock);
  const report = (answer: Reply["answer"]): void => reply({ answer, done: false });
  const jobs = {
    move: () => chooseSquare(game, { level, seed, timeMs, clock }),
    hint: () => hintFor(game, budget, seededRandom(seed, record)),
    analyze: () => analyzeGame(game, budget, report),
    review: () => commentOn(game, budget),
    solve: () => solveGame(game, { timeMs, memoryMb, clock }, report),
  };
  reply({ answer: jobs[kind](), done: true });
}
