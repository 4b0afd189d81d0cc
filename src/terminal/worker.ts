import { parentPort } from "node:worker_threads";
import type { Task } from "../worker/tasks.js";
import { work } from "../worker/work.js";

parentPort?.on("message", (task: Task) => {
  work(
    task,
    (reply) => parentPort?.postMessage(reply),
    () => performance.now(),
  );
});
