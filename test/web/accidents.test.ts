import { expect, test } from "vitest";
import { describeApp, savedGame } from "../support/app.js";

const AGAINST_COMPUTER = ["human", "medium"];
const X_WINS = "3x3 a1 a2 b1 b2 c1";

describeApp("two tabs", (open) => {
  test("they show one game, and only the tab that moved asks the computer", async () => {
    const first = await open();
    const second = await first.otherTab();
    await first.play("b2");
    await expect.poll(second.marks).toEqual({ b2: "X" });
    expect(await second.asked()).toEqual([]);
    await first.reply("a1");
    await expect.poll(second.marks).toEqual({ b2: "X", a1: "O" });
    await second.play("c3");
    await second.reply("a3");
    await expect.poll(first.marks).toEqual({ b2: "X", a1: "O", c3: "X", a3: "O" });
  });

  test("the computer still replies when the tab that moved is closed", async () => {
    const first = await open();
    const second = await first.otherTab();
    await first.play("b2");
    await expect.poll(second.marks).toEqual({ b2: "X" });
    await first.page.close();
    await second.skipPause();
    await second.reply("a1");
    expect(await second.marks()).toEqual({ b2: "X", a1: "O" });
  });

  test("wins in either add up, and each game is kept once", async () => {
    const first = await open();
    await first.setUp({ "Who starts": "You" });
    const second = await first.otherTab();
    await first.winAsX();
    await second.press("Play again");
    await second.winAsX();
    await expect.poll(first.score).toEqual([2, 0, 0]);
    await expect.poll(() => first.games()).toEqual(Array(2).fill("Won Classic, against medium"));
  });

  test("a tab that slept through the other's moves overwrites none of them", async () => {
    const sleep = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
    const first = await open({ stored: savedGame("3x3 a1 a2 b1 b2"), prepare: sleep });
    const second = await first.otherTab();
    await first.play("c1");
    await expect.poll(() => second.page.evaluate(() => localStorage["noughts.match"])).toContain(X_WINS);
    await second.play("c3");
    await first.page.reload();
    for (const tab of [first, second])
      expect([await tab.label("c3"), await tab.score()]).toEqual(["c3, empty", [1, 0, 0]]);
  });
});

describeApp("a double tap", (open) => {
  test("on Play again starts one round, and presses nothing that takes its place", async () => {
    const app = await open({ stored: savedGame(X_WINS) });
    await app.doubleTap(app.button("Play again"));
    expect([await app.page.locator(".seat[data-mark=X] bdi").textContent(), await app.score()]).toEqual([
      "Player 2",
      [1, 0, 0],
    ]);
    expect(await app.coach()).toContain("in a row");
  });

  test("on Why did I lose? leaves the review open", async () => {
    const app = await open({ stored: savedGame("3x3 a1 b2 b1 c1 c3 a3", AGAINST_COMPUTER) });
    await app.doubleTap(app.button("Why did I lose?"), () => app.button("Show me").waitFor());
    expect([await app.verdict(), await app.button("Show me").isVisible()]).toEqual([
      expect.stringMatching(/^5\. X c3/),
      true,
    ]);
  });

  test("on Done does not open the review again", async () => {
    const app = await open({ stored: savedGame(X_WINS) });
    await app.press("Review");
    await app.doubleTap(app.button("Done"));
    expect(await app.button("Play again").isVisible()).toBe(true);
  });

  test("that closes a sheet over the board makes no move", async () => {
    const app = await open({ stored: savedGame("3x3"), viewport: { width: 360, height: 860 } });
    await app.press("Games");
    await app.page.getByRole("dialog").waitFor();
    await app.doubleTap(app.square("b1"), () => app.page.locator("dialog").waitFor({ state: "detached" }));
    expect(await app.marks()).toEqual({});
  });

  test("that opens a sheet leaves it open", async () => {
    const app = await open();
    await app.doubleTap(app.button("Menu"), () => app.page.getByRole("dialog").waitFor());
    expect(await app.page.getByRole("dialog").isVisible()).toBe(true);
  });

  test.each([
    ["3x3", "b2", "b2"],
    ["7x6k4-gravity", "d3", "d6"],
  ])("on %s makes one move, though it slips onto the next square", async (record, tapped, played) => {
    const app = await open({ stored: savedGame(record) });
    await app.doubleTap(app.square(tapped), undefined, 10);
    expect(await app.marks()).toEqual({ [played]: "X" });
  });

  test("on Undo, which stays as it is, undoes twice", async () => {
    const app = await open({ stored: savedGame("3x3 a1 b2 c3") });
    await app.doubleTap(app.button("Undo"));
    expect(await app.marks()).toEqual({ a1: "X" });
  });
});
