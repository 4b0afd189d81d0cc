import { expect, test } from "vitest";
import { Game } from "../../src/index.js";
import { LocalSitting } from "../../src/sitting/local.js";
import { newMatch } from "../../src/sitting/match.js";
import { manualSurroundings } from "../support/threads.js";

function sit(record, x, o) {
  const world = manualSurroundings();
  const sitting = new LocalSitting(newMatch(Game.parse(record), x, o), world);
  const score = () => [...sitting.view.seats.map(({ mark, wins }) => `${mark}${wins}`), sitting.view.draws];
  return { world, sitting, score, record: () => String(sitting.view.game) };
}

test("the score follows the player when marks are swapped, and undo corrects it", () => {
  const { sitting, score } = sit("a1 a2 b1 b2", "human", "human");
  sitting.play("c1");
  expect(score()).toEqual(["X1", "O0", 0]);
  sitting.act("undo");
  expect(score()).toEqual(["X0", "O0", 0]);
  sitting.act("redo");
  sitting.act("new");
  for (const square of ["a1", "a2", "b1", "b2", "c1"]) sitting.play(square);
  expect([sitting.view.round, ...score()]).toEqual([2, "O1", "X1", 0]);
});

test("an abandoned game is not scored and swaps nothing", () => {
  const { sitting, score } = sit("a1 a2", "human", "human");
  sitting.act("new");
  expect([sitting.view.round, ...score()]).toEqual([1, "X0", "O0", 0]);
});

test("undo and redo against the computer stop at your turn", () => {
  const { sitting, world, record } = sit("", "human", "expert");
  sitting.play("a1");
  world.settle();
  sitting.act("undo");
  expect(record()).toBe("3x3");
  sitting.act("redo");
  expect([record(), sitting.view.canPlay]).toEqual(["3x3 a1 b2", true]);
});

test("the computer's opening move cannot be undone", () => {
  const { sitting, world } = sit("", "easy", "human");
  world.settle();
  expect(() => sitting.act("undo")).toThrow("no move of yours");
});

test.each([
  ["undo", "3x3"],
  ["new", "3x3"],
  ["variant", "4x4"],
])("%s while the computer thinks leaves no stray mark", (action, expected) => {
  const { sitting, world, record } = sit("", "human", "expert");
  sitting.play("a1");
  expect(() => sitting.play("b1")).toThrow(expect.objectContaining({ code: "not-your-turn" }));
  sitting.act(action, "4x4");
  world.settle();
  expect([record(), world.state.terminated]).toEqual([expected, 1]);
});

test("a level chosen while the computer thinks is the one that moves", () => {
  const { sitting, world } = sit("a1", "human", "random");
  sitting.act("level", "Expert");
  world.settle();
  expect([world.tasks.at(-1).level, sitting.view.game.moves]).toEqual(["expert", ["a1", "b2"]]);
});

test("a refused action changes nothing", () => {
  const { sitting } = sit("a1 b2", "human", "easy");
  const { view } = sitting;
  expect(() => sitting.act("variant", "2x2")).toThrow("outside the limits");
  expect(() => sitting.act("level", "genius")).toThrow("expert");
  expect(sitting.view).toBe(view);
});

test("a review opens at the losing move, and the computer waits for it", () => {
  const { sitting, world, record } = sit("b2 b1 a1 c3 a3", "human", "easy");
  sitting.act("review");
  world.settle();
  expect([record(), String(sitting.study.shown)]).toEqual(["3x3 b2 b1 a1 c3 a3", "3x3 b2 b1"]);
  sitting.study.closeReview();
  world.settle();
  expect(sitting.view.game.moves).toHaveLength(6);
});

test("a hint for an earlier position never arrives", () => {
  const { sitting, world } = sit("", "human", "human");
  sitting.act("hint");
  sitting.play("b2");
  world.settle();
  expect(sitting.study.hint).toBeNull();
});

test("a worker that fails is reported, and play can go on", () => {
  const { sitting, world } = sit("a1", "human", "easy");
  world.state.broken = true;
  world.settle();
  expect(sitting.view).toMatchObject({ waiting: false, status: expect.stringContaining("could not move") });
  world.state.broken = false;
  sitting.act("undo");
  sitting.play("b2");
  world.settle();
  expect(sitting.view.game.moves).toHaveLength(2);
});
