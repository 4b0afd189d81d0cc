import { expect, test } from "vitest";
import { noughts, start } from "../support/command.js";

test("it says the result in words", async () => {
  const { stdout, stderr, status } = await noughts(["solve"], "6x6k4\n5x5k4\nb2 b1 a1\n");
  expect(stdout).toMatch(
    /^6x6k4\nX wins by playing [cd][34]\..*\nLine: .+\n5x5k4\nA draw.*\n3x3 b2 b1 a1\nO loses.*\nLine: .+\n$/,
  );
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

test("--json gives the library's object", async () => {
  const { stdout } = await noughts([
    "solve",
    "5x5k4",
    "a1",
    "a2",
    "b1",
    "b2",
    "c1",
    "c2",
    "--json",
    "--memory",
    "80",
  ]);
  expect(JSON.parse(stdout)).toEqual({
    record: "5x5k4 a1 a2 b1 b2 c1 c2",
    result: "win",
    square: "d1",
    line: ["d1"],
    nodes: expect.any(Number),
  });
});

test("when --time runs out the result is unknown, and a pipe gets no progress", async () => {
  const { stdout, stderr, status } = await noughts(["solve", "12x12", "--time", "400", "--json"]);
  expect(JSON.parse(stdout)).toMatchObject({ record: "12x12", result: "unknown" });
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});

test("a finished game is refused, and the records after it are answered", async () => {
  const { stdout, stderr, status } = await noughts(["solve", "--json"], "a1 a2 b1 b2 c1\n# a note\n3x3\n");
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { line: 1, error: { code: "game-over" } },
    { record: "3x3", result: "draw" },
  ]);
  expect({ stderr, status }).toEqual({ stderr: "Line 1: The game is already over.\n", status: 1 });
});

test("a bad --memory is wrong usage", async () => {
  expect((await noughts(["solve", "3x3", "--memory", "lots"])).status).toBe(2);
});

test("Ctrl-C ends a search with status 130", async () => {
  const { child, output, ended } = start(["solve"]);
  child.stdin.write("3x3\n12x12\n");
  await expect.poll(() => output.stdout, { timeout: 20_000 }).toContain("A draw");
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
});
