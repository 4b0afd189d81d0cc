import { bestOf, pick } from "../../dist/engine/random.js";
import { Game, inside } from "../../dist/rules/game.js";
import { squareName } from "../../dist/rules/geometry/squares.js";
import { opponentOf } from "../../dist/rules/marks.js";

const STONE_COUNTS = [3, 4, 5];
/** The stones fall in a square of this side, anywhere on the board: an edge tempers the first attack. */
const PATCH_SIDE = 7;
const CANDIDATES = 30;

// Fitted to a strong engine's view of random openings. They are the bench's own, so that a seed gives the
// same openings however the player changes.
const WORTH_BY_STONES = [0, 1, 8, 64];
const MOVER_FACTOR = 1.5;
const MOVER_BONUS = 8;

/** The most even of some random openings. */
export function drawOpening(size, random) {
  const stones = pick(STONE_COUNTS, random);
  const candidates = Array.from({ length: CANDIDATES }, () => scatter(size, stones, random));
  return bestOf(candidates, (game) => -Math.abs(moversLead(game)))[0];
}

function scatter(size, stones, random) {
  const below = (limit) => Math.floor(random() * limit);
  const side = Math.min(PATCH_SIDE, size);
  const left = below(size - side + 1);
  const top = below(size - side + 1);
  let game = Game.start(`${size}x${size}`);
  while (game.moves.length < stones) {
    const square = squareName(game, (top + below(side)) * size + left + below(side));
    if (game.markAt(square) === null) game = game.play(square);
  }
  return game;
}

function moversLead(game) {
  return MOVER_FACTOR * prospects(game, game.turn) + MOVER_BONUS - prospects(game, opponentOf(game.turn));
}

/** The worth of all the lines that `mark` has begun and could still finish. */
function prospects(game, mark) {
  const { variant, position } = inside(game);
  const count = (line, wanted) => line.filter((cell) => position.cells[cell] === wanted).length;
  return variant.lines
    .filter((line) => count(line, opponentOf(mark)) === 0)
    .reduce((sum, line) => sum + WORTH_BY_STONES[count(line, mark)], 0);
}
