// Lends Noughts' Gomocup protocol to a rival that is only a library: gomokuai, or a build with no pbrain-noughts.
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { Brain } from "../../dist/gomocup/brain.js";
import { inside } from "../../dist/rules/game.js";
import { squareName } from "../../dist/rules/geometry/squares.js";

async function gomokuai() {
  const { bestMove } = (await import("gomokuai")).default;
  return (game) => {
    // It breaks ties in favour of attacking with the stones numbered 1.
    const stones = inside(game).position.cells.map((mark) =>
      mark === null ? 0 : mark === game.turn ? 1 : 2,
    );
    const { x, y } = bestMove(stones, game.width);
    return squareName(game, y * game.width + x);
  };
}

async function earlierLibrary(path) {
  const { Game, chooseMove } = await import(pathToFileURL(path));
  return (game, { level, seed, timeMs }) => chooseMove(Game.parse(String(game)), { level, seed, timeMs });
}

const rival = process.argv[2];
const choose = await (rival === "gomokuai" ? gomokuai() : earlierLibrary(rival));
const brain = new Brain({ version: rival, clock: () => performance.now(), random: Math.random, choose });
for await (const line of createInterface({ input: process.stdin })) {
  const answer = brain.answer(line);
  if (answer !== null) console.log(answer);
  if (brain.ended) process.exit(0);
}
