import { Worker } from "node:worker_threads";
import type { StartThread } from "../thinker/thinker.js";

export const startThread: StartThread = (onReply, onFailure) =>
  new Worker(new URL("./worker.js", import.meta.url)).on("message", onReply).on("error", onFailure);
