import { backendOf } from "../../src/engine/registry.js";
import { serveRequests } from "../../src/worker/work.js";

/** Threads and pauses that run only when told to. A task that was cancelled meanwhile is still answered. */
export function manualPlatform() {
  const queue = [];
  const tasks = [];
  const state = { broken: false, cancelled: 0, threads: 0 };
  return {
    tasks,
    state,
    random: () => 0.5,
    startThread(reply, onFailure) {
      const serve = serveRequests({
        reply,
        clock: () => performance.now(),
        listen: async () => {},
        loadBackend: async (game) => backendOf(game),
      });
      state.threads++;
      return {
        postMessage(request) {
          if (request.task) tasks.push(request.task);
          else state.cancelled++;
          queue.push(() => (state.broken ? onFailure() : serve(request)));
        },
        terminate() {},
      };
    },
    pause(then) {
      let cancelled = false;
      queue.push(() => cancelled || then());
      return () => {
        cancelled = true;
      };
    },
    async settle() {
      while (queue.length > 0) await queue.shift()();
    },
  };
}
