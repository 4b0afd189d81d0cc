import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { noughts, start } from "../support/command.js";

const command = fileURLToPath(new URL("../../dist/bin/pbrain-noughts.cjs", import.meta.url));

test("it completes its five, reading CRLF, and leaves quietly when the input ends", async () => {
  const stones = [0, 1, 2, 3].flatMap((x) => [`${x},9,1`, `${x},2,2`]);
  const lines = ["RECTSTART 20,10", "INFO timeout_turn 0", "", "BOARD", ...stones, "DONE", ""];
  expect(await noughts([], lines.join("\r\n"), { command })).toEqual({
    stdout: "OK\n4,9\n",
    stderr: "",
    status: 0,
  });
});

test("it answers each line as it comes, and END stops it while the input is still open", async () => {
  const { child, output, ended } = start([], { command });
  child.stdin.write("ABOUT\n");
  await expect.poll(() => output.stdout, { timeout: 10_000 }).toMatch(/^name="Noughts", version="\d.*"\n$/);
  child.stdin.write("END\n");
  expect(await ended).toMatchObject({ stderr: "", status: 0 });
});
