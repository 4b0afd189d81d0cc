import { setTimeout } from "node:timers/promises";
import { parseSquare, squareName } from "../../dist/rules/geometry/squares.js";
import { Connection, Fault } from "./connection.js";

/** What the protocol sends as `time_left` when a match has no limit. */
const UNLIMITED = 2 ** 31 - 1;
/** A brain may go on thinking for a moment after it answers, and drop a command that comes at once. */
const SETTLING_MS = 15;
const OK = /^OK\b/i;

/** One side of a match: a Gomocup brain, kept running from game to game. */
export class Player {
  /** How long each of its moves took. */
  times = [];
  #commandLine;
  #timeMs;
  #limitMs;
  #connection;
  #knowsPosition = false;

  constructor(name, commandLine, { timeMs, graceMs }) {
    this.name = name;
    this.#commandLine = commandLine;
    this.#timeMs = timeMs;
    this.#limitMs = timeMs + graceMs;
  }

  async newGame(size) {
    // RESTART is optional, so a brain that refuses it is started afresh.
    if (this.#connection && !OK.test(await this.#ask("RESTART"))) await this.stop();
    if (!this.#connection) {
      this.#connection = new Connection(this.#commandLine);
      const answer = await this.#ask(`START ${size}`);
      if (!OK.test(answer)) throw new Fault("crash", `answered START with "${answer}"`);
    }
    this.#connection.tell(["INFO rule 0", "INFO timeout_match 0", `INFO timeout_turn ${this.#timeMs}`]);
    this.#knowsPosition = false;
  }

  /** A legal square, or a Fault. */
  async choose(game) {
    const request = this.#knowsPosition ? [`TURN ${pointOf(game, game.moves.at(-1))}`] : listing(game);
    this.#knowsPosition = true;
    await setTimeout(SETTLING_MS);
    const start = performance.now();
    const answer = await this.#ask(`INFO time_left ${UNLIMITED}`, ...request);
    this.times.push(performance.now() - start);
    const square = squareAt(game, answer);
    if (!game.legalSquares.includes(square)) throw new Fault("illegal move", `answered "${answer}"`);
    return square;
  }

  async stop() {
    await this.#connection?.close();
    this.#connection = undefined;
  }

  #ask(...lines) {
    return this.#connection.ask(lines, this.#limitMs);
  }
}

/** In the order played, from which some brains tell the colours. */
function listing(game) {
  const stones = game.moves.map(
    (square) => `${pointOf(game, square)},${game.markAt(square) === game.turn ? 1 : 2}`,
  );
  return ["BOARD", ...stones, "DONE"];
}

function pointOf(game, square) {
  const cell = parseSquare(game, square);
  return `${cell % game.width},${Math.floor(cell / game.width)}`;
}

function squareAt(game, point) {
  const [, x, y] = /^(\d+)\s*,\s*(\d+)$/.exec(point)?.map(Number) ?? [];
  return x < game.width ? squareName(game, y * game.width + x) : undefined;
}
