import type { Thread } from "../worker/engine-worker.js";
import { webThread } from "../worker/in-browser.js";
import { asyncLibrary } from "./calls.js";

declare const Worker: new (url: unknown, options: { type: "module" }) => Thread;
declare const URL: new (path: string, base: string) => unknown;

export type { Abortable } from "./calls.js";

export const { chooseMove, hint, analyze, solve, review } = asyncLibrary(
  webThread(() => new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" })),
);
