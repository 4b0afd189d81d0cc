import type { Engine } from "../engine/engine.js";
import type { Steps } from "../engine/search/steps.js";
import { judgeAttempt } from "../learn/attempt.js";
import { mistakesIn, poseAny } from "../learn/mistakes.js";
import type { Game } from "../rules/game.js";
import type { Answer, Task } from "./tasks.js";

/** The tasks of lessons and puzzles, which a game need not load. */
export function* learningSteps(
  { kind, challenge, marks = [], seed = 0 }: Task,
  engine: Engine,
  game: Game,
): Steps<Answer> {
  if (kind === "attempt" && challenge) return judgeAttempt(engine, challenge, game, seed);
  if (kind === "mistakes") return yield* mistakesIn(engine, game, marks);
  return poseAny(engine, game) ?? null;
}
