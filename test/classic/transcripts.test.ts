import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { noughts } from "../support/command.js";

const RUNS = [
  // The seed happens to give the transcript's two computer moves.
  { name: "rowcol", options: ["--seed", "23"], answers: "1 1,1 2,1 1,1 9,4 2,2 0,0" },
  { name: "numbered", options: [], answers: "1 1 2 5 0 3 9" },
  { name: "histogram", options: [], answers: "5 9 7 7 8 4" },
  { name: "stats", options: [], answers: "10 9 -5 107 42 3 6 8577 0 2 1" },
];

describe.each(RUNS)("$name", ({ name, options, answers }) => {
  const transcript = readFileSync(new URL(`transcripts/${name}.txt`, import.meta.url), "utf8");
  const lines = answers.split(" ");
  const run = (input: string) => noughts(["classic", name, ...options], input);

  test.each([
    ["plain lines", `${lines.join("\n")}\n`],
    ["CRLF", `${lines.join("\r\n")}\r\n`],
    ["no last newline", lines.join("\n")],
    ["spaces around each answer", lines.map((line) => `  ${line} \t\n`).join("")],
    ["input left over", `${lines.join("\n")}\n1\n2\n`],
  ])("prints its transcript, given %s", async (_, input) => {
    expect(await run(input)).toEqual({ status: 0, stdout: transcript, stderr: "" });
  });

  test.each([0, 1, lines.length - 1])(
    "stops with one line when input ends after %i answers",
    async (count) => {
      const { status, stdout, stderr } = await run(lines.slice(0, count).join("\n"));
      expect(status).toBe(1);
      expect(stderr).toMatch(/^.*Input ended early\.\n$/);
      expect(stdout).toMatch(/[?:] \n$/);
      expect(stdout.trimEnd()).toBe(transcript.slice(0, stdout.trimEnd().length));
    },
  );

  test("does not let an answer steer the terminal", async () => {
    const { stdout, stderr } = await run("\x1b[2J\n");
    expect(stdout).toContain("\uFFFD[2J");
    expect(stdout + stderr).not.toContain("\x1b");
  });
});
