import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { loadBackend } from "../engine/load-backend.js";
import { serveRequests } from "../worker/work.js";

const serve = serveRequests({
  reply: (reply) => parentPort?.postMessage(reply),
  clock: () => performance.now(),
  listen: () => setImmediate(),
  loadBackend,
});
parentPort?.on("message", serve);
