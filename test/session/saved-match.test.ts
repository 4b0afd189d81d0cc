import { expect, test } from "vitest";
import { restoreMatch, saveMatch } from "../../src/session/saved-match.js";

const SAVED = {
  version: 1,
  record: "4x4-misere b2 a1 c3",
  ply: 1,
  players: ["human", "hard"],
  firstMark: "O",
  round: 4,
  wins: [2, 0],
  draws: 1,
};

test("a match is restored with its score and its moves to redo", () => {
  const { game, furthest, ...rest } = restoreMatch(SAVED);
  expect([String(game), String(furthest)]).toEqual(["4x4-misere b2", SAVED.record]);
  expect(rest).toEqual({
    players: ["human", "hard"],
    firstMark: "O",
    round: 4,
    banked: { wins: [2, 0], draws: 1 },
  });
});

test("saving gives back the same plain data", () => {
  expect(saveMatch(restoreMatch(SAVED))).toStrictEqual(SAVED);
});

test.each([null, undefined, 1, "3x3", {}])("%j is refused", (data) => {
  expect(() => restoreMatch(data)).toThrow("Not a saved match.");
});

test.each(Object.keys(SAVED))("a match without its %s is refused", (field) => {
  expect(() => restoreMatch({ ...SAVED, [field]: undefined })).toThrow("Not a saved match.");
});

test.each([
  { version: 2 },
  { record: "3x3 b2 b2" },
  { record: "99x99" },
  { ply: -1 },
  { ply: 0.5 },
  { players: ["human"] },
  { players: ["human", "wizard"] },
  { firstMark: "x" },
  { round: "4" },
  { wins: [1, -1] },
  { wins: [1, 1, 1] },
  { draws: null },
])("a match with %j is refused", (damage) => {
  expect(() => restoreMatch({ ...SAVED, ...damage })).toThrow();
});
