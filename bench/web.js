import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { executablePath } from "./browser.js";
import { COMMAND, LIBRARY, ms, report } from "./measure.js";

const { Game, chooseMove } = await import(LIBRARY);

const GAMES = 3;
/** How long a finger holds the button. With none, press and release would be handled as one task. */
const CLICK_MS = 80;
const BUILT = new URL("../dist/web/", import.meta.url);
const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

// What a 3×3 game loads. The rest comes when it is opened, or is put by for use offline.
const page = readFileSync(new URL("index.html", BUILT), "utf8");
const worker = readFileSync(new URL("sw.js", BUILT), "utf8").match(/assets\/worker-[\w-]+\.js/g);
const scripts = ["sw.js", ...page.match(/assets\/[\w-]+\.js/g), ...worker];
const sizes = scripts.map((name) => gzipSync(readFileSync(new URL(name, BUILT))).length);
report("gzipped script (target: 60 kB)", kB(sizes.reduce((sum, size) => sum + size)));
for (const [index, name] of scripts.entries()) report(`  ${name}`, kB(sizes[index]));

if (executablePath) await reportLongestTask();
else report("longest main-thread task", "skipped: put Chromium on PATH, or set CHROME_BIN");

async function reportLongestTask() {
  const browser = await chromium.launch({ executablePath });
  const server = spawn(process.execPath, [COMMAND, "serve", "--port", "0", "--db", ":memory:"]);
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    const allTasks = [];
    for (let seed = 1; seed <= GAMES; seed++) {
      const page = await browser.newPage();
      await page.goto(`${/http:\S+/.exec(line)}#15x15`);
      await page.getByRole("button", { name: /^Set up/ }).click();
      await page.getByRole("radio", { name: "Expert" }).click();
      await page.getByRole("button", { name: "Play" }).click();
      // Playwright's first wait loads its own script into the page, which must not be counted.
      await untilPlayersTurn(page);
      // A trace has every task; the Long Tasks API would say nothing of those under 50 ms.
      await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
      const game = await playToTheEnd(page, seed);
      const tasks = mainThreadTasks(JSON.parse(await browser.stopTracing()).traceEvents);
      report(`longest task in ${game.moves.length} moves of 15x15 against expert`, longest(tasks));
      allTasks.push(...tasks);
      await page.close();
    }
    report("longest main-thread task (target: 50 ms)", longest(allTasks));
  } finally {
    server.kill();
    await browser.close();
  }
}

function untilPlayersTurn(page) {
  const hasMoved = () => !document.querySelector("[role=status]").textContent.includes("thinking");
  return page.waitForFunction(hasMoved, null, { polling: 100 });
}

async function playToTheEnd(page, seed) {
  let game = Game.start("15x15");
  while (game.state === "ongoing") {
    // The bare mouse, since `page.click` would add checks of its own to the page's tasks.
    const { x, y, width, height } = await page.evaluate(
      (square) => document.querySelector(`[data-square="${square}"]`).getBoundingClientRect().toJSON(),
      chooseMove(game, { level: "hard", seed }),
    );
    await page.mouse.click(x + width / 2, y + height / 2, { delay: CLICK_MS });
    await untilPlayersTurn(page);
    game = Game.parse((await page.evaluate(() => location.hash)).slice(1).replaceAll("+", " "));
  }
  // The last mark and the winning stroke are still being drawn.
  await page.waitForFunction(() => document.getAnimations().length === 0);
  return game;
}

function mainThreadTasks(events) {
  const threadOf = ({ pid, tid }) => `${pid}/${tid}`;
  const mainThreads = new Set(events.filter(({ args }) => args?.name === "CrRendererMain").map(threadOf));
  const tasks = events.filter((event) => event.name === "RunTask" && mainThreads.has(threadOf(event)));
  if (tasks.length === 0) throw new Error("The trace has no main-thread tasks.");
  return tasks;
}

/** By the clock, which a busy machine stretches, and by the processor's time, which it does not. */
function longest(tasks) {
  const most = (field) => ms(tasks.reduce((max, task) => Math.max(max, task[field] ?? 0), 0) / 1000);
  return `${most("dur")} (${most("tdur")} of processor time)`;
}
