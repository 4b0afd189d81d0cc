import { type Findings, summarize } from "../coach/review.js";
import { reviewGame } from "../coach/reviewer.js";
import { finish } from "../engine/search/steps.js";
import type { Game } from "../rules/game.js";
import { showProgress } from "../terminal/progress.js";
import { reviewReport } from "../terminal/review-report.js";
import { engineFor } from "./engine-for.js";
import { answerRecords, clock, type RecordOptions } from "./records.js";

const LEAST_DEEPER_MS = 30_000;

export async function run(words: string[], { time, json }: RecordOptions): Promise<void> {
  const findingsOf = async (game: Game): Promise<Findings> => {
    const engine = await engineFor(game);
    const steps = reviewGame(engine, game, time === undefined ? { depth: 1 } : { timeMs: time, clock });
    const findings = finish(steps, ({ lostAt }) =>
      showProgress(lostAt ? `Lost by move ${lostAt.move}. Still looking…` : "Reviewing…"),
    );
    showProgress("");
    return findings;
  };
  await answerRecords(words, {
    json,
    answer: async (game) => {
      const findings = await findingsOf(game);
      if (json) return JSON.stringify(summarize(game, findings));
      const deeper = `To look deeper, use --time ${Math.max(LEAST_DEEPER_MS, 4 * (time ?? 0))}.\n`;
      return `${game}\n${reviewReport(game, findings)}\n${findings.lostAt?.certain === false ? deeper : ""}`;
    },
  });
}
