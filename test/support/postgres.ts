import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { afterAll, beforeAll, describe } from "vitest";

const DEBIAN = "/usr/lib/postgresql";
const folders = [
  ...process.env.PATH.split(delimiter),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : []),
];
const BIN = folders.find((folder) => existsSync(join(folder, "initdb")));

if (!BIN && process.env.REQUIRE_ALL) throw new Error("PostgreSQL is not installed.");
if (!BIN) process.stderr.write("Skipping the tests on PostgreSQL, which is not installed.\n");

/** PostgreSQL will not run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(spawnSync("id", [flag, "postgres"], { encoding: "utf8" }).stdout) || 65534;
  return { uid: idOf("-u"), gid: idOf("-g") };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return port;
}

/** Tests that share a real PostgreSQL of their own, on loopback. */
export function describeOnPostgres(name, defineTests) {
  describe.runIf(BIN)(name, () => {
    let folder = "";
    let port = 0;
    let databases = 0;
    const run = (program, ...args) =>
      execFileSync(join(BIN, program), ["-D", join(folder, "data"), ...args], {
        ...owner(),
        cwd: folder,
        stdio: "ignore",
      });
    const urlOf = (database) => `postgres://noughts@127.0.0.1:${port}/${database}`;
    const postgres = {
      start: () => run("pg_ctl", "start", "-l", "log", "-o", `-p ${port} -h 127.0.0.1 -k ''`),
      crash: () => run("pg_ctl", "stop", "-m", "immediate"),
      async query(sql) {
        const client = new pg.Client(urlOf("postgres"));
        await client.connect();
        await client.query(sql).finally(() => client.end());
      },
      async newDatabase() {
        const database = `test${++databases}`;
        await postgres.query(`CREATE DATABASE ${database}`);
        return urlOf(database);
      },
    };
    beforeAll(async () => {
      folder = mkdtempSync(join(tmpdir(), "noughts-postgres-"));
      if (owner().uid) chownSync(folder, owner().uid, owner().gid);
      port = await freePort();
      run("initdb", "-U", "noughts", "-A", "trust", "-E", "UTF8", "--locale=C", "--no-sync");
      postgres.start();
    });
    afterAll(() => {
      postgres.crash();
      rmSync(folder, { recursive: true });
    });
    defineTests(postgres);
  });
}
