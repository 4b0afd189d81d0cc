import type { Request } from "../worker/tasks.js";
import { serveRequests } from "../worker/work.js";

/** A message to oneself queues behind the page's, and unlike a timer is not held back for milliseconds. */
function listen(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

const serve = serveRequests({
  reply: (reply) => postMessage(reply),
  clock: () => performance.now(),
  listen,
});
self.onmessage = ({ data }: MessageEvent<Request>) => serve(data);
