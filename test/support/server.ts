import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { start } from "./command.js";

export interface Server {
  /** The address in the first line that it printed. */
  readonly url: string;
  /** Its database file. */
  readonly db: string;
  /** What it has printed since it last started. */
  readonly output: { stdout: string; stderr: string };
  readonly pid: number;
  /** Ends the process but keeps the database, for `restart`. Gives the exit status. */
  halt(signal?: NodeJS.Signals): Promise<number | null>;
  /** Halts it if it is running, and starts it again on the same port and database. */
  restart(signal?: NodeJS.Signals): Promise<void>;
  /** Ends it for good, and removes its temporary folder. Gives the exit status. Does no harm twice. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

async function launch(args, options) {
  const running = start(args, options);
  await Promise.race([once(createInterface(running.child.stdout), "line"), running.ended]);
  const { stdout, stderr } = running.output;
  const url = /^.*?(http:\/\/\S+)/.exec(stdout)?.[1];
  if (url) return { ...running, url };
  running.child.kill();
  throw new Error(`The server's first line had no address.\n${stdout}${stderr}`);
}

/** Starts a command that serves, by default on a free port with a temporary data folder, and waits for its address. */
export async function startServer(args = ["serve"], { command, db, port = 0, env } = {}): Promise<Server> {
  const folder = mkdtempSync(join(tmpdir(), "noughts-server-"));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  const launchOn = (port) =>
    launch([...args, "--port", String(port), ...(db ? ["--db", db] : [])], {
      command,
      env: { XDG_DATA_HOME: folder, ...env },
    });
  let running = await launchOn(port).catch((error) => {
    removeFolder();
    throw error;
  });

  async function halt(signal: NodeJS.Signals = "SIGTERM") {
    running.child.kill(signal);
    return (await running.ended).status;
  }
  return {
    url: running.url,
    db: db ?? join(folder, "noughts", "rooms.db"),
    get output() {
      return running.output;
    },
    get pid() {
      return running.child.pid;
    },
    halt,
    async restart(signal) {
      await halt(signal);
      running = await launchOn(new URL(running.url).port);
    },
    stop: (signal) => halt(signal).finally(removeFolder),
  };
}
