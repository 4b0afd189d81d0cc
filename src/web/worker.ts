import type { Task } from "../thinker/tasks.js";
import { work } from "../thinker/work.js";

self.onmessage = ({ data }: MessageEvent<Task>) => {
  work(
    data,
    (reply) => postMessage(reply),
    () => performance.now(),
  );
};
