import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { COMMAND } from "../measure.js";

/** Calls share these, as they would behind a reverse proxy. */
export const HTTP_CONNECTIONS = 256;

/** Starts `noughts serve` on loopback, with a new SQLite file unless `db` names another database. */
export async function startServer(db) {
  // Not the temporary folder, which is often in memory, where a sync costs nothing.
  const folder = mkdtempSync(fileURLToPath(new URL("../../node_modules/.bench-rooms-", import.meta.url)));
  const child = fork(
    COMMAND,
    ["serve", "--port", "0", "--rate-limit", "0", "--db", db ?? join(folder, "rooms.db")],
    {
      execArgv: ["--import", new URL("usage.js", import.meta.url).href],
      stdio: ["ignore", "pipe", "ignore", "ipc"],
    },
  );
  const agent = new Agent({ keepAlive: true, maxSockets: HTTP_CONNECTIONS });
  const exited = once(child, "exit");
  function kill() {
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true, force: true });
  }
  process.once("exit", kill);
  const next = (emitter, event) =>
    Promise.race([
      once(emitter, event),
      exited.then(() => Promise.reject(new Error("The server has ended."))),
    ]);

  const [line] = await next(createInterface(child.stdout), "line");
  const { hostname, port } = new URL(/http:\S+/.exec(line));
  return {
    socketUrl: (path) => `ws://${hostname}:${port}${path}`,
    call: (method, path, secret, body) => call({ hostname, port, agent, method, path }, secret, body),
    async usage() {
      child.send("usage");
      return (await next(child, "message"))[0];
    },
    async stop() {
      process.off("exit", kill);
      kill();
      agent.destroy();
      await exited;
    },
  };
}

function call(options, secret, body) {
  const headers = { "content-type": "application/json", authorization: `Bearer ${secret}` };
  return new Promise((resolve, reject) => {
    request({ ...options, headers }, (response) => {
      let text = "";
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => (response.statusCode < 300 ? resolve(text) : reject(new Error(text))));
      response.on("error", reject);
    })
      .on("error", reject)
      .end(JSON.stringify(body));
  });
}
