import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

export const folder = mkdtempSync(join(tmpdir(), "noughts-bots-"));
afterAll(() => rmSync(folder, { recursive: true }));

export function saved(name, text, mode = 0o644) {
  writeFileSync(join(folder, name), text, { mode });
  return join(folder, name);
}

/** A JavaScript bot that runs `body` for each line, with `board`, `mark` and `legal`. */
export function looping(name, body, before = "") {
  return saved(
    name,
    `${before}
    require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
      const [board, mark, ...legal] = line.split(" ");
      ${body}
    });`,
  );
}

export function canRun(program) {
  const isThere = spawnSync(program, ["--version"]).status === 0;
  if (!isThere && process.env.REQUIRE_ALL) throw new Error(`${program} is not installed.`);
  if (!isThere) process.stderr.write(`Skipping the tests that need ${program}, which is not installed.\n`);
  return isThere;
}
