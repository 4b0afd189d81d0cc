import { chooseSquare } from "../engine/choose.js";
import { parseLevel } from "../engine/levels.js";
import { drawSeed, seededRandom } from "../engine/random.js";
import { DEFAULT_TIME_MS } from "../engine/search/budget.js";
import { asUsage } from "./failure.js";
import { answerRecords, clock, type RecordOptions } from "./records.js";

export async function run(
  words: string[],
  options: RecordOptions & { level: string; seed?: number },
): Promise<void> {
  const level = asUsage(() => parseLevel(options.level));
  const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
  const timeMs = options.time ?? DEFAULT_TIME_MS;
  await answerRecords(words, {
    answer: (game) => chooseSquare(game, { level, seed: drawSeed(random), timeMs, clock }),
    placeholder: "-",
  });
}
