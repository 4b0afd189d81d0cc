import { chooseSquare } from "../engine/choose.js";
import { Engine } from "../engine/engine.js";
import { drawSeed, type Random } from "../engine/random.js";
import { BACKENDS } from "../engine/registry.js";
import type { Clock } from "../engine/search/budget.js";
import { finish } from "../engine/search/steps.js";
import { NoughtsError } from "../rules/errors.js";
import type { Game } from "../rules/game.js";
import type { Size } from "../rules/geometry/squares.js";
import { quote } from "../rules/text.js";
import { LARGEST_SIDE } from "../rules/variants/variants.js";
import { Board, formatPoint } from "./board.js";
import { Limits } from "./limits.js";
import { isWholeNumber, parseNumbers, parseStone, splitFirstWord } from "./parse.js";

const FREESTYLE = 0;
const EXACTLY_FIVE = 1;

/** One more than any board holds: enough to refuse an endless listing, without keeping it. */
const MOST_STONES_KEPT = LARGEST_SIDE ** 2 + 1;

interface Thought {
  readonly seed: number;
  readonly timeMs: number;
  readonly memoryMb: number;
}

export interface BrainOptions {
  readonly version: string;
  readonly clock: Clock;
  readonly random: Random;
  /** Stands in for the engine. */
  readonly choose?: (game: Game, thought: Thought) => string;
}

/** The player's side of the Gomocup protocol: https://plastovicka.github.io/protocl2en.htm */
export class Brain {
  readonly #options: BrainOptions;
  readonly #limits = new Limits();
  #rule = FREESTYLE;
  #board: Board | undefined;
  /** The lines since BOARD, until DONE. */
  #listing: string[] | undefined;
  #ended = false;
  #engine: Engine | undefined;

  constructor(options: BrainOptions) {
    this.#options = options;
  }

  get ended(): boolean {
    return this.#ended;
  }

  /** The answer to one of the manager's lines, or null if it needs none. */
  answer(line: string): string | null {
    const [command, rest] = splitFirstWord(line);
    if (command === "end") this.#ended = true;
    if (command === "" || this.#ended) return null;
    try {
      if (!this.#listing) return this.#obey(command, rest);
      if (command === "done") return this.#finishListing(this.#listing);
      if (this.#listing.length < MOST_STONES_KEPT) this.#listing.push(line);
      return null;
    } catch (error) {
      if (!(error instanceof NoughtsError)) throw error;
      return `ERROR ${error.message}`;
    }
  }

  #obey(command: string, rest: string): string | null {
    switch (command) {
      case "start": {
        const { size } = parseNumbers(rest, "size");
        return this.#start({ width: size, height: size });
      }
      case "rectstart":
        return this.#start(parseNumbers(rest, "width", "height"));
      case "restart":
        return this.#start(this.#startedBoard);
      case "begin":
        if (!this.#startedBoard.isEmpty) throw new NoughtsError("not-allowed", "The game has already begun.");
        return this.#move(this.#startedBoard);
      case "turn":
        return this.#move(this.#startedBoard.with({ ...parseNumbers(rest, "x", "y"), owner: "opponent" }));
      case "board":
        this.#listing = [];
        return null;
      case "takeback":
        this.#board = this.#startedBoard.without(parseNumbers(rest, "x", "y"));
        return "OK";
      case "info":
        this.#note(...splitFirstWord(rest));
        return null;
      case "about":
        return `name="Noughts", version="${this.#options.version}"`;
      default:
        return `UNKNOWN ${quote(command.toUpperCase())} is not a command that I know.`;
    }
  }

  get #startedBoard(): Board {
    if (!this.#board) throw new NoughtsError("not-allowed", "There is no board yet: send START first.");
    return this.#board;
  }

  #start(size: Size): string {
    this.#board = Board.empty(size);
    this.#limits.startGame();
    return "OK";
  }

  #finishListing(lines: readonly string[]): string {
    this.#listing = undefined;
    return this.#move(Board.empty(this.#startedBoard).with(...lines.map(parseStone)));
  }

  /** A manager reads no answer to INFO, so the protocol has any objection wait until a move is due. */
  #note(key: string, text: string): void {
    if (!isWholeNumber(text)) return;
    const value = Number(text);
    if (key === "timeout_turn") this.#limits.turnMs = value;
    else if (key === "timeout_match") this.#limits.matchMs = value;
    else if (key === "time_left") this.#limits.reportTimeLeft(value);
    else if (key === "max_memory") this.#limits.memoryBytes = value;
    else if (key === "rule") this.#rule = value;
  }

  readonly #search = (game: Game, { seed, timeMs, memoryMb }: Thought): string => {
    if (this.#engine?.memoryMb !== memoryMb) this.#engine = new Engine(BACKENDS, memoryMb);
    const budget = this.#engine.begin({ timeMs, clock: this.#options.clock });
    return finish(chooseSquare(this.#engine, game, budget, { level: "expert", seed }));
  };

  #move(board: Board): string {
    if (this.#rule !== FREESTYLE && this.#rule !== EXACTLY_FIVE) {
      throw new NoughtsError(
        "bad-variant",
        `I play freestyle (rule 0) and exact five (rule 1), not rule ${this.#rule}.`,
      );
    }
    const { clock, random, choose = this.#search } = this.#options;
    const startedAt = clock();
    const game = board.toGame(this.#rule === EXACTLY_FIVE);
    const square = choose(game, {
      seed: drawSeed(random),
      timeMs: Math.max(0, this.#limits.searchMs - (clock() - startedAt)),
      memoryMb: this.#limits.tablesMb,
    });
    const point = board.pointOf(square);
    this.#board = board.with({ ...point, owner: "own" });
    this.#limits.spend(clock() - startedAt);
    return formatPoint(point);
  }
}
