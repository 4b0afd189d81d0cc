import { chooseSquare } from "../engine/choose.js";
import { parseLevel } from "../engine/levels.js";
import { drawSeed, seededRandom } from "../engine/random.js";
import { DEFAULT_TIME_MS } from "../engine/search/budget.js";
import { finish } from "../engine/search/steps.js";
import { engineFor } from "./engine-for.js";
import { asUsage } from "./failure.js";
import { answerRecords, clock, type RecordOptions } from "./records.js";

export async function run(
  words: string[],
  options: RecordOptions & { level: string; seed?: number },
): Promise<void> {
  const level = asUsage(() => parseLevel(options.level));
  const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
  await answerRecords(words, {
    answer: async (game) => {
      const engine = await engineFor(game);
      const budget = engine.begin({ timeMs: options.time ?? DEFAULT_TIME_MS, clock });
      return finish(chooseSquare(engine, game, budget, { level, seed: drawSeed(random) }));
    },
    placeholder: "-",
  });
}
