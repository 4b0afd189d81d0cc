// Both sides of a web worker. This folder is compiled without the DOM's types, so it declares the little that it uses.
import type { StartThread, Thread } from "./engine-worker.js";
import type { Reply, Request } from "./tasks.js";
import type { Host } from "./work.js";

interface Port<Heard, Said> {
  onmessage: ((event: { data: Heard }) => void) | null;
  postMessage(message: Said): void;
}
declare const self: Port<Request, Reply>;
declare const performance: { now(): number };
declare const MessageChannel: new () => Record<"port1" | "port2", Port<null, null> & { close(): void }>;

/** The page's side. A bundler must see the `new Worker(new URL(…))` whole, so the caller writes that. */
export function webThread(create: () => Thread): StartThread {
  return (onReply, onFailure) =>
    Object.assign(create(), { onmessage: ({ data }: { data: Reply }) => onReply(data), onerror: onFailure });
}

/** The worker's side. */
export function hostInBrowser(serve: (host: Omit<Host, "loadBackend">) => (request: Request) => void): void {
  const onRequest = serve({
    reply: (reply) => self.postMessage(reply),
    clock: () => performance.now(),
    listen,
  });
  self.onmessage = ({ data }) => onRequest(data);
}

/** A message to oneself queues behind the page's, and unlike a timer is not held back for milliseconds. */
function listen(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
