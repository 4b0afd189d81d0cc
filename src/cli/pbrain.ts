#!/usr/bin/env node
import { Brain } from "../gomocup/brain.js";
import { readLines } from "../terminal/lines.js";
import { packageVersion } from "./version.js";

const LONGEST_LINE = 1000;

function say(line: string): void {
  process.stdout.write(`${line}\n`);
}

async function serveManager(): Promise<void> {
  const brain = new Brain({
    version: packageVersion(),
    clock: () => performance.now(),
    random: Math.random,
    say,
  });
  for await (const line of readLines(process.stdin, LONGEST_LINE)) {
    const answer = brain.answer(line);
    if (answer !== null) say(answer);
    if (brain.ended) break;
  }
}

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

void serveManager();
