import { commentOn, summarize } from "../coach/review.js";
import { Engine } from "../engine/engine.js";
import { BACKENDS } from "../engine/registry.js";
import { Budget, DEFAULT_TIME_MS } from "../engine/search/budget.js";
import { reviewReport } from "../terminal/reports.js";
import { answerRecords, clock, type RecordOptions } from "./records.js";

export async function run(words: string[], { time = DEFAULT_TIME_MS, json }: RecordOptions): Promise<void> {
  await answerRecords(words, {
    json,
    answer: (game) => {
      const comments = commentOn(new Engine(BACKENDS), game, Budget.ofTime(time, clock));
      return json ? JSON.stringify(summarize(game, comments)) : `${game}\n${reviewReport(game, comments)}\n`;
    },
  });
}
