import type { Thread } from "../worker/engine-worker.js";
import { webThread } from "../worker/in-browser.js";
import { asyncLibrary } from "./calls.js";

declare const Worker: new (url: unknown, options: { type: "module" }) => Thread;
declare const URL: new (path: string, base: string) => unknown;

export type { Abortable } from "./calls.js";

const library = asyncLibrary(
  webThread(() => new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" })),
);

export const chooseMove = library.chooseMove;
export const hint = library.hint;
export const analyze = library.analyze;
export const solve = library.solve;
export const review = library.review;
