import { describe, expect, test } from "vitest";
import { noughts } from "../support/command.js";

const HOW_MANY = "How many integers should I collect? ";
const GREATEST = Number.MAX_SAFE_INTEGER;

const stats = (input: string) => noughts(["classic", "stats"], input);
const lines = (text: string) => text.trimEnd().split("\n");

describe("collecting integers", () => {
  test("several on a line are one answer each, and those left over are ignored", async () => {
    const stdout = `${HOW_MANY}3\n1: 4\n2: 5\n3: 6\n4 5 6\n6 5 4\n`;
    expect(await stats("3 4\n5  \t6 7 x\n")).toEqual({ status: 0, stdout, stderr: "" });
  });

  test("signs, leading zeros and the largest safe integers are fine", async () => {
    const { stdout } = await stats(`+5 +7 -0 007 ${GREATEST} -${GREATEST}`);
    expect(lines(stdout).at(-2)).toBe(`7 0 7 ${GREATEST} -${GREATEST}`);
  });

  test("a bad integer is asked for again, with the reason on stderr", async () => {
    const bad = [
      "1.5",
      "1e3",
      "0x10",
      "12abc",
      "",
      "-",
      "+-1",
      "1,200",
      `${GREATEST + 1}`,
      `-${GREATEST + 1}`,
    ];
    const { status, stdout, stderr } = await stats(["1", ...bad, "8"].join("\n"));
    expect(status).toBe(0);
    expect(lines(stdout)).toEqual([`${HOW_MANY}1`, ...bad.map((answer) => `1: ${answer}`), "1: 8", "8", "8"]);
    expect(stderr.match(/^".*"/gm)).toEqual(bad.map((answer) => `"${answer}"`));
  });

  test("a bad integer does not spoil the rest of its line", async () => {
    expect((await stats("2 1 x 3")).stdout).toBe(`${HOW_MANY}2\n1: 1\n2: x\n2: 3\n1 3\n3 1\n`);
  });

  test.each(["histogram", "stats"])(
    "%s takes a count from 0 to 1,000,000, and prints nothing for 0",
    async (name) => {
      const answers = ["-1", "1000001", "two", "0"];
      const { status, stdout, stderr } = await noughts(["classic", name], answers.join("\n"));
      expect(status).toBe(0);
      expect(stdout).toBe(answers.map((answer) => `${HOW_MANY}${answer}\n`).join(""));
      expect(lines(stderr)).toHaveLength(3);
    },
  );

  test("a million of the longest integers fit on one line", async () => {
    const integers = Array.from({ length: 1_000_000 }, (_, index) => index - GREATEST);
    const { status, stdout } = await stats(`1000000\n${integers.join(" ")}\n`);
    const ending = `\n1000000: ${integers.at(-1)}\n${integers.join(" ")}\n${integers.toReversed().join(" ")}\n`;
    expect(status).toBe(0);
    expect(stdout.endsWith(ending)).toBe(true);
  });

  test("a line too long to read is refused whole", async () => {
    const { stdout, stderr } = await stats(`1\n${"5 ".repeat(17_000_000)}\n8\n`);
    expect(stdout).toMatch(/…\n1: 8\n8\n8\n$/);
    expect(stderr).toMatch(/^That line is too long.*\n$/);
  });
});

describe("histogram", () => {
  async function histogram(integers: number[]) {
    const { stdout, stderr } = await noughts(
      ["classic", "histogram"],
      `${integers.length} ${integers.join(" ")}`,
    );
    return { rows: lines(stdout).slice(integers.length + 1), stderr };
  }

  test.each([
    [
      [1, -2, 1],
      ["-2: *", "-1:", "0:", "1: **"],
    ],
    [[GREATEST], [`${GREATEST}: *`]],
  ])("draws %j", async (integers, rows) => {
    expect(await histogram(integers)).toEqual({ rows, stderr: "" });
  });

  test("prints as many as 100,000 rows", async () => {
    const { rows, stderr } = await histogram([1, 100_000]);
    expect({ count: rows.length, stderr }).toEqual({ count: 100_000, stderr: "" });
  });

  test.each([
    [
      [100_000, 9, 0, 10, 9],
      ["0: *", "9: **", "10: *", "100000: *"],
    ],
    [
      [GREATEST, -GREATEST],
      [`-${GREATEST}: *`, `${GREATEST}: *`],
    ],
  ])("prints only the numbers entered for %j, and says so", async (integers, rows) => {
    expect(await histogram(integers)).toEqual({
      rows,
      stderr: expect.stringContaining("only the numbers entered"),
    });
  });

  test("takes a million different integers", async () => {
    const { rows } = await histogram(Array.from({ length: 1_000_000 }, (_, index) => -index));
    expect([rows.length, rows[0], rows.at(-1)]).toEqual([1_000_000, "-999999: *", "0: *"]);
  });
});
