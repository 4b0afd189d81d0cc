import { parentPort } from "node:worker_threads";
import type { Task } from "../thinker/tasks.js";
import { work } from "../thinker/work.js";

parentPort?.on("message", (task: Task) => {
  work(
    task,
    (reply) => parentPort?.postMessage(reply),
    () => performance.now(),
  );
});
