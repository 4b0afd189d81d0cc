import type { Task } from "../worker/tasks.js";
import { work } from "../worker/work.js";

self.onmessage = ({ data }: MessageEvent<Task>) => {
  work(
    data,
    (reply) => postMessage(reply),
    () => performance.now(),
  );
};
