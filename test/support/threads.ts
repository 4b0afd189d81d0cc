import { work } from "../../src/worker/work.js";

/** Threads and pauses that run only when told to, and whose replies arrive even after they are stopped. */
export function manualPlatform() {
  const queue = [];
  const tasks = [];
  const state = { broken: false, terminated: 0 };
  return {
    tasks,
    state,
    random: () => 0.5,
    startThread: (onReply, onFailure) => ({
      postMessage(task) {
        tasks.push(task);
        queue.push(() => (state.broken ? onFailure() : work(task, onReply, () => performance.now())));
      },
      terminate: () => state.terminated++,
    }),
    pause(then) {
      let cancelled = false;
      queue.push(() => cancelled || then());
      return () => {
        cancelled = true;
      };
    },
    settle() {
      while (queue.length > 0) queue.shift()();
    },
  };
}
