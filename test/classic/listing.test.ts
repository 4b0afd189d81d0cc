import { expect, test } from "vitest";
import { noughts } from "../support/command.js";

const NAMES = ["sketch", "rowcol", "numbered", "histogram", "stats"];

test("without a name, classic lists the programs", async () => {
  const { status, stdout } = await noughts(["classic"]);
  expect(status).toBe(0);
  expect(stdout.match(/(?<=^ {2})\w+/gm)).toEqual(NAMES);
});

test.each(["stat", "constructor", ""])(
  "the name %j is wrong usage, and gets the valid ones",
  async (name) => {
    const { status, stdout, stderr } = await noughts(["classic", name]);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    for (const valid of NAMES) expect(stderr).toContain(valid);
  },
);
