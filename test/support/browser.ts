import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, onTestFinished } from "vitest";

const BROWSER_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const NOT_FOUND = "No Chromium or Chrome was found. Put one on PATH, or set CHROME_BIN to its full path.";

/** This replaces Playwright's own list, so it repeats the entries that keep a browser quiet and predictable. */
const DISABLED_FEATURES = [
  "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter",
  "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
  // Each of these starts a process for every context, which no test uses.
  "SpareRendererForSitePerProcess,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
];

/** Leads to 127.0.0.1, but the browser trusts it no more than any plain HTTP address on a LAN. */
export const LAN_HOST = "noughts.test";

/** Opens a blank page with storage of its own, which is closed when the test ends. */
export type NewPage = (options?: BrowserContextOptions) => Promise<Page>;

function findBrowser() {
  if (process.env.CHROME_BIN) return process.env.CHROME_BIN;
  const folders = (process.env.PATH ?? "").split(delimiter);
  return BROWSER_NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** A suite that shares one browser. With none to be found it is skipped, or fails if REQUIRE_ALL=1. */
export function describeInBrowser(name: string, defineTests: (newPage: NewPage) => void) {
  const executablePath = findBrowser();
  const skipped = !executablePath && process.env.REQUIRE_ALL !== "1";
  // Not console.warn, which a reporter may hide when no test has run.
  if (skipped) process.stderr.write(`\n*** BROWSER TESTS SKIPPED: ${name} ***\n${NOT_FOUND}\n\n`);

  describe.skipIf(skipped)(name, () => {
    let browser: Browser;
    beforeAll(async () => {
      if (!executablePath) throw new Error(NOT_FOUND);
      browser = await chromium.launch({
        executablePath,
        args: [
          "--disable-gpu",
          `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
          `--disable-features=${DISABLED_FEATURES.join()}`,
        ],
      });
    });
    afterAll(() => browser?.close());

    defineTests(async (options) => {
      const context = await browser.newContext(options);
      onTestFinished(() => context.close());
      return context.newPage();
    });
  });
}
