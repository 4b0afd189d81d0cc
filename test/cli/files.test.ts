import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../server/support.js";
import { noughts, start } from "../support/command.js";

const GAME = "15x15 h8 h9 i8 g9 j8 f10 k8 l8";

function saved(name, contents) {
  const path = join(tempFolder(), name);
  writeFileSync(path, contents);
  return path;
}

test.each(["psq", "sgf"])(
  "a game written as %s is read from its path, and from standard input",
  async (format) => {
    const { stdout: contents } = await noughts(["convert", GAME, "--to", format]);
    const path = saved(`my game.${format}`, contents);
    expect(await noughts(["move", path])).toEqual({ stdout: "g8\n", stderr: "", status: 0 });
    expect((await noughts(["convert"], contents)).stdout).toBe(`${GAME}\n`);
    expect((await noughts(["play", "--from", path, "--o", "human"], "g8\n")).stdout).toContain(
      `Record: ${GAME} g8`,
    );
  },
);

test("a file that cannot be read gets the cause", async () => {
  const utf16 = Buffer.from(`\uFEFF${GAME}\r\n`, "utf16le");
  expect(await noughts(["review", "missing.sgf"])).toMatchObject({
    stderr: expect.stringContaining("no such file"),
    status: 1,
  });
  expect((await noughts(["review", tempFolder()])).stderr).toContain("folder");
  expect((await noughts(["review", saved("game.txt", utf16)])).stderr).toContain("UTF-16");
  expect((await noughts(["review"], utf16)).stderr).toMatch(/^Line 1: .*UTF-16.*\n$/);
});

test("numbered lines that run on are one game, and a new 1. starts another", async () => {
  const input = "gomoku\r\n1. h8 h9\r\n2. i8 g9\r\n\r\n1. h8 h7\n2. g7\n1. b2 a1\n4x4\nc3\n";
  expect((await noughts(["convert"], input)).stdout).toBe(
    "15x15 h8 h9 i8 g9\n15x15 h8 h7 g7\n3x3 b2 a1\n4x4\n3x3 c3\n",
  );
});

test("a numbered line that comes after its game was answered is told so", async () => {
  const { child, output, ended } = start(["convert"]);
  child.stdin.write("1. b2 a1\n");
  await expect.poll(() => output.stdout, { timeout: 20_000 }).toBe("3x3 b2 a1\n");
  child.stdin.end("2. c3 a3\n");
  expect(await ended).toMatchObject({ stderr: expect.stringMatching(/^Line 2: .*run on/), status: 1 });
});

test.each(["3,1,2", "3; 1; 2", "3, 1 ,2"])("stats takes %s as it takes 3 1 2", async (typed) => {
  expect(await noughts(["classic", "stats"], `3\n${typed}\n`)).toEqual(
    await noughts(["classic", "stats"], "3\n3 1 2\n"),
  );
});

test("histogram asks about a comma that might mark thousands", async () => {
  expect(await noughts(["classic", "histogram"], "1\n1,000\n7\n")).toMatchObject({
    stderr: expect.stringContaining("one integer or several"),
    status: 0,
  });
});
