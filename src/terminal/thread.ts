import { Worker } from "node:worker_threads";
import type { StartThread } from "../worker/engine-worker.js";

/** The build puts `async/node-worker.ts` beside the command, under this name. */
export const startThread: StartThread = (onReply, onFailure) =>
  new Worker(new URL("./worker.cjs", import.meta.url)).on("message", onReply).on("error", onFailure);
