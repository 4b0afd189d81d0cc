import type { BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { describeInBrowser } from "./browser.js";
import { type Server, startServer } from "./server.js";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESK = { viewport: { width: 1280, height: 800 } };

/** Longer than the computer's pause before a move. */
const PAUSE_MS = 5000;

interface Options extends BrowserContextOptions {
  /** Relative to the server's own, or a whole one. */
  address?: string;
  /** What local storage holds before the first visit. */
  stored?: Record<string, string>;
  /** Runs in the page before the app does, at every load. Not in method syntax, which Playwright cannot send. */
  prepare?: () => void;
  /** Otherwise the computer waits to be told its move, by `App.reply`. */
  realComputer?: boolean;
}

/** Storage in which a game stands at `record`, by default between friends. */
export function savedGame(record: string, players = ["human", "human"]) {
  const ply = record.split(" ").length - 1;
  const match = { version: 1, record, ply, players, firstMark: "X", round: 1, wins: [0, 0], draws: 0 };
  return { "noughts.match": JSON.stringify(match) };
}

/** Runs in the page. A reload must find what the app stored, not `items` again. */
function fillEmptyStorage(items) {
  if (location.protocol !== "about:" && localStorage.length === 0) Object.assign(localStorage, items);
}

/** Runs in the page. Keeps requests for a move from the worker; the coach's questions go through. */
function holdMoves() {
  window.heldMoves = [];
  window.Worker = class extends Worker {
    postMessage(request) {
      for (const held of window.heldMoves)
        held.cancelled ||= request.task === null && held.id === request.id - 1;
      if (request.task?.kind !== "move") return super.postMessage(request);
      window.heldMoves.push({
        ...request,
        cancelled: false,
        worker: this,
        release: () => super.postMessage(request),
      });
    }
  };
}

/** The game's page, as a player sees and uses it. */
export class App {
  constructor(readonly page: Page) {}

  square = (name: string) => this.page.locator(`[data-square="${name}"]`);
  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  picker = (label: string) => this.button(new RegExp(`^${label} `));
  press = (name: string | RegExp) => this.button(name).click();
  /** What a screen reader calls the square. */
  label = (name: string) => this.square(name).getAttribute("aria-label");
  status = () => this.page.getByRole("status").textContent();
  alert = () => this.page.getByRole("alert").textContent();
  rule = () => this.page.locator(".rule").textContent();
  coach = () => this.page.getByRole("region", { name: "Coach" }).locator("[aria-atomic]").textContent();
  /** The first player's wins, the draws, and the second player's wins. */
  score = async () => (await this.page.locator(".scoreboard b").allTextContents()).map(Number);

  /** The marks that are drawn, by square: `{ b2: "X" }`. */
  marks = () =>
    this.page
      .locator("[data-square] .mark:not(.ghost)")
      .evaluateAll((marks) =>
        Object.fromEntries(marks.map((mark) => [mark.parentElement.dataset.square, mark.dataset.mark])),
      );

  async play(...squares: string[]) {
    for (const square of squares) await this.square(square).click();
  }

  async choose(picker: string, title: string) {
    await this.picker(picker).click();
    await this.page
      .getByRole("dialog")
      .getByRole("button", { name: new RegExp(`^${title} `) })
      .click();
  }

  /** Plays until the game ends, against the real computer. */
  async playToTheEnd() {
    const again = this.button("Play again");
    const free = this.page.locator('[role="grid"][aria-disabled="false"] [data-square]:not([aria-disabled])');
    for (;;) {
      await again.or(free).first().waitFor();
      if (await again.isVisible()) return;
      await free.first().click();
      await this.skipPause();
    }
  }

  /** The moves that the computer has been asked for since the page loaded. */
  asked = () =>
    this.page.evaluate(() => window.heldMoves.map(({ task, cancelled }) => ({ ...task, cancelled })));

  /** Answers the last request for a move, even a cancelled one: a reply may already be on its way. */
  answer = (square: string) =>
    this.page.evaluate((answer) => {
      const { id, worker } = window.heldMoves.at(-1);
      worker.onmessage({ data: { id, answer, done: true } });
    }, square);

  /** The page's clock can only be stopped at a time to come, so this picks one that no slow run reaches. */
  stopClock = () => this.page.clock.pauseAt(Date.now() + 3_600_000);
  skipPause = () => this.page.clock.fastForward(PAUSE_MS);

  /** Makes the computer play `square`; without one, lets the real worker choose. */
  async reply(square?: string) {
    await (square ? this.answer(square) : this.page.evaluate(() => window.heldMoves.at(-1).release()));
    await this.skipPause();
  }
}

/** A suite with a server and a browser. Each `open` is a new visitor; an error in their page fails the test. */
export function describeApp(name: string, defineTests: (open: (options?: Options) => Promise<App>) => void) {
  describeInBrowser(name, (newPage) => {
    let server: Server;
    beforeAll(async () => {
      server = await startServer();
    });
    afterAll(() => server?.stop());

    defineTests(async ({ address = "", stored = {}, prepare, realComputer, ...options } = {}) => {
      // A large window, animations and the service worker only slow the tests that are not about them.
      const page = await newPage({
        viewport: PHONE.viewport,
        reducedMotion: "reduce",
        serviceWorkers: "block",
        ...options,
      });
      const errors: Error[] = [];
      page.on("pageerror", (error) => errors.push(error));
      onTestFinished(() => expect(errors).toEqual([]));

      await page.clock.install();
      await page.addInitScript(fillEmptyStorage, stored);
      if (!realComputer) await page.addInitScript(holdMoves);
      if (prepare) await page.addInitScript(prepare);
      await page.goto(new URL(address, server.url).href);
      return new App(page);
    });
  });
}
