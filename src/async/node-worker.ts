import { setImmediate } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { serveRequests } from "../worker/work.js";

const serve = serveRequests({
  reply: (reply) => parentPort?.postMessage(reply),
  clock: () => performance.now(),
  listen: () => setImmediate(),
  loadBackends: async () => (await import("../engine/registry.js")).BACKENDS,
});
parentPort?.on("message", serve);
