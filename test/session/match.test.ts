import { expect, test } from "vitest";
import { Game } from "../../src/index.js";
import { newMatch, playerOf, retried, scoreOf, startedBy } from "../../src/session/match.js";

const O_WINS = "3x3 a1 b2 b1 c1 c3 a3";

test.each([
  [0, "human"],
  [1, "hard"],
])("a game started by player %i gives X to %s, whether or not the last was finished", (index, player) => {
  for (const record of ["3x3 b2", O_WINS]) {
    const match = startedBy(newMatch(Game.parse(record), "human", "hard"), index);
    expect([playerOf(match, "X"), String(match.game), String(match.furthest)]).toEqual([
      player,
      "3x3",
      "3x3",
    ]);
  }
});

test("changing who starts scores a finished game for its winner, and not an abandoned one", () => {
  const finished = startedBy(newMatch(Game.parse(O_WINS), "human", "hard"), 0);
  expect([finished.round, scoreOf(finished).wins]).toEqual([2, [0, 1]]);
  const abandoned = startedBy(newMatch(Game.parse("4x4 b2"), "human", "hard"), 1);
  expect([abandoned.round, scoreOf(abandoned).wins, String(abandoned.game)]).toEqual([1, [0, 0], "4x4"]);
});

test.each([
  ["your move goes to just before it", "human", "hard", 5, 4],
  ["your first move goes to the start", "human", "hard", 1, 0],
  ["your winning move goes to just before it", "hard", "human", 6, 5],
  ["the computer's move goes to just after it", "human", "hard", 4, 4],
  ["the computer's opening goes to just after it", "hard", "human", 1, 1],
  ["the computer's winning move goes to your last turn", "human", "hard", 6, 4],
  ["a friend's move goes to just before it", "human", "human", 4, 3],
])("trying again at %s", (_, x, o, move, ply) => {
  const match = retried(newMatch(Game.parse(O_WINS), x, o), move);
  expect(match.game.moves).toHaveLength(ply);
  expect(playerOf(match, match.game.turn)).toBe("human");
  expect([String(match.furthest), scoreOf(match).wins]).toEqual([O_WINS, [0, 0]]);
});
