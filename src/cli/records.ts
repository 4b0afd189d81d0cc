import { once } from "node:events";
import { NoughtsError } from "../rules/errors.js";
import { Game } from "../rules/game.js";
import { LONGEST_RECORD } from "../rules/record.js";
import { readLines } from "../terminal/lines.js";
import { EXIT } from "./failure.js";

export interface RecordOptions {
  readonly time?: number;
  readonly json?: boolean;
}

export const clock = (): number => performance.now();

interface Answering {
  readonly answer: (game: Game) => string | Promise<string>;
  readonly json?: boolean | undefined;
  /** Printed in place of a bad line's answer, so that answers stay in step with their lines. */
  readonly placeholder?: string;
}

/** Answers the record in `words`, or else each record on standard input as it comes. */
export async function answerRecords(words: readonly string[], answering: Answering): Promise<void> {
  if (words.length > 0) return answerOne(words.join(" "), null, answering);
  if (process.stdin.isTTY) console.error('Waiting for records, one a line, like "3x3 b2 a1". Ctrl-D ends.');
  let lineNumber = 0;
  for await (const line of readLines(process.stdin, LONGEST_RECORD)) {
    lineNumber++;
    const skipped = /^\s*#/.test(line) || (line.trim() === "" && line.length <= LONGEST_RECORD);
    if (!skipped) await answerOne(line, lineNumber, answering);
  }
}

async function answerOne(
  record: string,
  line: number | null,
  { answer, json, placeholder }: Answering,
): Promise<void> {
  try {
    await print(await answer(Game.parse(record)));
  } catch (error) {
    if (!(error instanceof NoughtsError)) throw error;
    const { code, message } = error;
    process.exitCode = EXIT.badInput;
    console.error(line === null ? message : `Line ${line}: ${message}`);
    if (json) await print(JSON.stringify({ line: line ?? 1, error: { code, message } }));
    else if (placeholder && line !== null) await print(placeholder);
  }
}

/** Waits for a slow reader, and gives a closed pipe the chance to be noticed. */
async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, "drain");
}
