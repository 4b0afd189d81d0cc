import { once } from "node:events";
import { createInterface } from "node:readline";
import { COMMAND, start } from "./command.js";

export interface Server {
  /** The address in the first line that it printed. */
  readonly url: string;
  /** Gives the exit status. Does no harm after the server has stopped. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Starts a command that serves, on a free port, and waits for its address. */
export async function startServer(args = ["serve"], command = COMMAND): Promise<Server> {
  const { child, output, ended } = start([...args, "--port", "0"], { command });
  const stop = async (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return (await ended).status;
  };

  await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  const url = /^.*?(http:\/\/\S+)/.exec(output.stdout)?.[1];
  if (url) return { url, stop };
  await stop();
  throw new Error(`The server's first line had no address.\n${output.stdout}${output.stderr}`);
}
