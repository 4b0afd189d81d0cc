import fastify, { type FastifyInstance } from "fastify";
import { type Address, CannotListen, listen } from "../server/listen.js";
import { EXIT, Failure } from "./failure.js";

const DEFAULT_HOST = "127.0.0.1";
const DEFAULT_PORT = 3000;

/** Listens, has the address announced, and serves until a signal says to stop. */
export async function serveUntilStopped(
  app: FastifyInstance,
  { host = DEFAULT_HOST, port = DEFAULT_PORT }: Partial<Address>,
  announce: (url: URL) => void,
): Promise<void> {
  try {
    const url = await listen(app, { host, port });
    // Whoever reads the address may send a signal at once, so the handlers come first.
    const stopped = exitCodeOnSignal();
    announce(url);
    console.error("Open that address in a browser. Press Ctrl+C to stop.");
    process.exitCode = await stopped;
  } catch (error) {
    throw error instanceof CannotListen ? new Failure(error.message) : error;
  } finally {
    await app.close();
  }
}

export async function refuseUnusable({
  host = DEFAULT_HOST,
  port = DEFAULT_PORT,
}: Partial<Address>): Promise<void> {
  const probe = fastify();
  await listen(probe, { host, port }).finally(() => probe.close());
}

function exitCodeOnSignal(): Promise<number> {
  return new Promise((resolve) => {
    process.once("SIGTERM", () => resolve(0));
    process.once("SIGINT", () => resolve(EXIT.interrupted));
  });
}
