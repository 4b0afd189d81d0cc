import { expect, test } from "vitest";
import { noughts } from "../support/command.js";

const play = (answers: Iterable<string>) => noughts(["classic", "numbered"], [...answers].join("\n"));

test.each([
  ["Player Two wins", "142596", /Turn: 6\nCongratulations, Player Two!\n$/],
  ["the ninth move wins, and is no tie", "124365897", /Turn: 7\nCongratulations, Player One!\n$/],
  ["a tie shows the full board", "123546879", /Turn: 9\nX O X\nX O O\nO X X\nIt's a tie!\n$/],
])("%s", async (_, moves, ending) => {
  expect(await play(moves)).toEqual({ status: 0, stdout: expect.stringMatching(ending), stderr: "" });
});

test("anything but 1 to 9 is an invalid move, and keeps the turn", async () => {
  const bad = ["a", "", "0", "-1", "10", "1.5", "1e0", "01", "+1", "1 2", "b2"];
  const refusals = bad.map((answer) => `Player One's (X) Turn: ${answer}\nYou entered an invalid move!\n`);
  const clean = await play("14253");
  const stdout = clean.stdout.replace("Player One's", `${refusals.join("")}Player One's`);
  expect(await play([...bad, ..."14253"])).toEqual({ status: 0, stdout, stderr: "" });
});

test("a line too long to read is invalid, however well it starts", async () => {
  const { stdout } = await play([`5${" ".repeat(100_000)}x`, ..."14253"]);
  expect(stdout).toMatch(/…\nYou entered an invalid move!\nPlayer One's \(X\) Turn: 1\nX 2 3\n4 5 6\n/);
});
