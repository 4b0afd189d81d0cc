import { analyze } from "../library.js";
import { analysisReport } from "../terminal/reports.js";
import { answerRecords, type RecordOptions } from "./records.js";

export async function run(words: string[], { time, json }: RecordOptions): Promise<void> {
  await answerRecords(words, {
    json,
    answer: (game) => {
      const analysis = analyze(game, { timeMs: time });
      return json ? JSON.stringify(analysis) : analysisReport(game, analysis.moves);
    },
  });
}
