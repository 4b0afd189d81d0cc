import type { Surroundings } from "../sitting/local.js";

/** Long enough to see one's own mark drawn before the reply. */
const PAUSE_MS = 450;

export const surroundings: Surroundings = {
  random: Math.random,
  pause(then) {
    const timer = setTimeout(then, PAUSE_MS);
    return () => clearTimeout(timer);
  },
  startThread(onReply, onFailure) {
    const worker = new Worker(new URL("./worker.ts", import.meta.url));
    worker.onmessage = ({ data }) => onReply(data);
    worker.onerror = onFailure;
    return worker;
  },
};
