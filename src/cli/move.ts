import { parseLevel } from "../engine/levels.js";
import { drawSeed, seededRandom } from "../engine/random.js";
import { chooseMove } from "../library.js";
import { asUsage } from "./failure.js";
import { answerRecords, type RecordOptions } from "./records.js";

export async function run(
  words: string[],
  options: RecordOptions & { level: string; seed?: number },
): Promise<void> {
  const level = asUsage(() => parseLevel(options.level));
  const random = options.seed === undefined ? Math.random : seededRandom(options.seed);
  await answerRecords(words, {
    answer: (game) => chooseMove(game, { level, seed: drawSeed(random), timeMs: options.time }),
    placeholder: "-",
  });
}
