import { NoughtsError } from "../rules/errors.js";
import type { Sitting, View } from "../sitting/sitting.js";
import { helpLines, NAMES_TO_CHOOSE_FROM, newsSince, questionAt } from "./line-words.js";
import { InputEnded, Prompt } from "./prompt.js";
import { reviewReport, scoreLine } from "./reports.js";
import { typedSquare } from "./typed-square.js";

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
  #printed: View | null = null;
  /** The one that stands unanswered on the last line. */
  #question: string | null = null;

  constructor(sitting: Sitting, prompt: Prompt) {
    this.#sitting = sitting;
    this.#prompt = prompt;
  }

  async run(): Promise<void> {
    const sitting = this.#sitting;
    this.#printNews();
    sitting.subscribe(() => this.#printNews());
    for (;;) {
      if (!this.#listensOutOfTurn) {
        await this.#until(() => !sitting.view.waiting);
        if (!sitting.view.seated) return;
      }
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

  /**
   * A script's lines wait for their turn. So do those typed during a computer's brief thought. But a friend may
   * take any time, and a line typed meanwhile must neither go unheard nor be played on a board not yet seen.
   */
  get #listensOutOfTurn(): boolean {
    return this.#sitting.isRemote && process.stdin.isTTY;
  }

  /** Null when the input ends after the game has. */
  async #ask(): Promise<string | null> {
    this.#question = questionAt(this.#sitting.view);
    try {
      return await this.#prompt.ask(this.#question);
    } catch (error) {
      if (error instanceof InputEnded && !this.#sitting.view.canPlay) return null;
      throw error;
    } finally {
      this.#question = null;
    }
  }

  async #obey(line: string): Promise<void> {
    const sitting = this.#sitting;
    const [word = "", ...rest] = line.toLowerCase().split(/\s+/);
    const action = [...sitting.view.actions.keys()].find((name) => name === word);
    if (word === "help" || word === "?") return console.log(helpLines(sitting.view).join("\n"));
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

  /** In a room, news can come while a question is waiting, which is then asked again below it. */
  #printNews(): void {
    const { view } = this.#sitting;
    const news = newsSince(this.#printed, view)
      .map((line) => `${line}\n`)
      .join("");
    this.#printed = view;
    if (this.#question === null) process.stdout.write(news);
    else if (news !== "" || this.#question !== questionAt(view)) {
      this.#question = questionAt(view);
      process.stdout.write(`\n${news}${this.#question}`);
    }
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
