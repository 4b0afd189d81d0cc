import { analyzeGame } from "../engine/analysis.js";
import { DEFAULT_TIME_MS } from "../engine/search/budget.js";
import { finish } from "../engine/search/steps.js";
import { analysisReport } from "../terminal/reports.js";
import { engineFor } from "./engine-for.js";
import { answerRecords, clock, type RecordOptions } from "./records.js";

export async function run(words: string[], { time = DEFAULT_TIME_MS, json }: RecordOptions): Promise<void> {
  await answerRecords(words, {
    json,
    answer: async (game) => {
      const engine = await engineFor(game);
      const analysis = finish(analyzeGame(engine, game, engine.begin({ timeMs: time, clock })));
      return json ? JSON.stringify(analysis) : analysisReport(game, analysis.moves);
    },
  });
}
