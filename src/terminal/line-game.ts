import { NoughtsError } from "../rules/errors.js";
import type { Game } from "../rules/game.js";
import { moverAt } from "../rules/marks.js";
import { listOf } from "../rules/text.js";
import { VARIANT_FORMS } from "../rules/variants.js";
import { boardOf } from "../sitting/board.js";
import { PLAYERS } from "../sitting/players.js";
import type { Action, Sitting } from "../sitting/sitting.js";
import { drawBoard, plainSize } from "./draw-board.js";
import { InputEnded, Prompt } from "./prompt.js";
import { boardNotes, reviewReport, scoreLine } from "./reports.js";
import { squareExample, typedSquare } from "./typed-square.js";

const NAMES_TO_CHOOSE_FROM: Partial<Record<Action, string>> = {
  level: listOf(PLAYERS, "or"),
  variant: VARIANT_FORMS,
};

/** The game as lines of text, for pipes, screen readers and simple terminals. */
export async function playLineByLine(sitting: Sitting, leaving: AbortSignal): Promise<void> {
  const prompt = new Prompt();
  const left = new Promise<void>((resolve) => leaving.addEventListener("abort", () => resolve()));
  try {
    await Promise.race([new LineGame(sitting, prompt).run(), left.then(() => console.log())]);
  } finally {
    prompt.close();
  }
}

class LineGame {
  readonly #sitting: Sitting;
  readonly #prompt: Prompt;
  #printed: Game | null = null;

  constructor(sitting: Sitting, prompt: Prompt) {
    this.#sitting = sitting;
    this.#prompt = prompt;
  }

  async run(): Promise<void> {
    const sitting = this.#sitting;
    this.#printGame();
    sitting.subscribe(() => this.#printGame());
    for (;;) {
      await this.#until(() => !sitting.view.waiting);
      if (!sitting.view.seated) return;
      const line = await this.#ask();
      if (line === null || /^(q|quit|exit)$/i.test(line)) return;
      try {
        await this.#obey(line);
      } catch (error) {
        if (!(error instanceof NoughtsError)) throw error;
        console.error(error.message);
      }
    }
  }

  /** Null when the input ends after the game has. */
  async #ask(): Promise<string | null> {
    const { status, canPlay, actions } = this.#sitting.view;
    const next = [...actions].filter(
      ([action, refusal]) => refusal === null && !NAMES_TO_CHOOSE_FROM[action],
    );
    const question = canPlay ? status : `Type ${listOf([...next.map(([action]) => action), "quit"], "or")}`;
    try {
      return await this.#prompt.ask(`${question}: `);
    } catch (error) {
      if (error instanceof InputEnded && !canPlay) return null;
      throw error;
    }
  }

  async #obey(line: string): Promise<void> {
    const sitting = this.#sitting;
    const [word = "", ...rest] = line.toLowerCase().split(/\s+/);
    const action = [...sitting.view.actions.keys()].find((name) => name === word);
    if (word === "help" || word === "?") return this.#printHelp();
    if (action === undefined) return sitting.play(typedSquare(sitting.view.game, line));

    const names = NAMES_TO_CHOOSE_FROM[action];
    if (names && rest.length === 0) return console.log(`Type "${action}" followed by one of: ${names}.`);
    sitting.act(action, rest.join(" "));
    if (action === "level") console.log(scoreLine(sitting.view));
    if (action === "hint" || action === "review") await this.#printAdvice();
  }

  async #printAdvice(): Promise<void> {
    const { study } = this.#sitting;
    await this.#until(() => !study.busy);
    if (study.failed) console.error("The coach could not answer.");
    if (study.hint) console.log(`Hint: ${study.hint.text}`);
    if (study.comments) console.log(reviewReport(this.#sitting.view.game, study.comments));
    if (study.reviewing) study.closeReview();
  }

  #printGame(): void {
    const { view } = this.#sitting;
    const { game } = view;
    const before = this.#printed;
    if (game === before) return;
    this.#printed = game;

    const board = boardOf(game);
    const ply = game.moves.length;
    if (before === null || ply === 0) {
      console.log(`Round ${view.round} · ${game.variant} · ${board.rule}\n${scoreLine(view)}`);
      if (before?.variant !== game.variant && view.seated) this.#printHelp();
    } else if (ply > before.moves.length) {
      console.log(`${moverAt(ply - 1)} plays ${game.moves.at(-1)}.`);
    }
    console.log(["", ...drawBoard(board, plainSize(board)).map((line) => line.trimEnd()), ""].join("\n"));
    for (const line of boardNotes(board)) console.log(line);
    if (game.state !== "ongoing") console.log(`${view.status}\n${scoreLine(view)}`);
  }

  #printHelp(): void {
    const { game, actions } = this.#sitting.view;
    const words = [...actions.keys()].map((action) =>
      NAMES_TO_CHOOSE_FROM[action] ? `${action} NAME` : action,
    );
    console.log(boardOf(game).howToPlay.join("\n"));
    console.log(
      `Type a square (${squareExample(game)}) or a word: ${[...words, "help", "quit"].join(", ")}.`,
    );
  }

  #until(condition: () => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!condition()) return;
        unsubscribe();
        resolve();
      };
      const unsubscribe = this.#sitting.subscribe(check);
      check();
    });
  }
}
