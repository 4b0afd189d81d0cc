import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { renderUnicodeCompact } from "uqr";
import { expect, onTestFinished, test } from "vitest";
import { lanUrls } from "../../src/server/lan.js";
import { DEFAULT_LIMITS } from "../../src/server/limits.js";
import { noughts } from "../support/command.js";
import { startServer } from "../support/server.js";
import { ANN, clientOf, eventually, expectRefusal, tempFile, tempFolder } from "./support.js";

async function started(...args) {
  const server = await startServer(args);
  onTestFinished(() => server.stop());
  return server;
}

test("rooms go in a private data folder, outlive SIGTERM, and leave no secret in the output", async () => {
  const server = await started("serve");
  const room = await clientOf(server.url).seatedRoom();
  await room.play("b2 a1");
  const before = await room.see();
  const player = await room.watch();
  player.send({ secret: ANN });
  await player.settled();
  expect(await server.halt()).toBe(0);
  expect((await player.closed).code).toBe(1001);
  expect(JSON.stringify(server.output)).not.toMatch(new RegExp(`secret|${room.id}`));
  expect(statSync(dirname(server.db)).mode & 0o777).toBe(0o700);
  await server.restart();
  expect(await room.see()).toEqual(before);
});

test.skipIf(spawnSync("prlimit", ["--version"]).error)(
  "a disk that fills refuses moves until there is space",
  async () => {
    const server = await started("serve");
    const api = clientOf(server.url);
    const room = await api.seatedRoom();
    const watcher = await room.watch();
    const before = await room.see();
    const limitFiles = (bytes) => execFileSync("prlimit", [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

    limitFiles(statSync(`${server.db}-wal`).size + 100);
    expectRefusal(await room.move(ANN, 0, "b2"), 503, "storage");
    expectRefusal(await api.create(), 503, "storage");
    expectRefusal(await api.call("GET", "health"), 503, "storage");
    await watcher.settled();
    expect([await room.see(), ...watcher.rooms]).toEqual([before, before]);
    await eventually(() => expect(server.output.stderr).toContain("The database failed: disk I/O error."));

    limitFiles("unlimited");
    expect((await room.move(ANN, 0, "a1")).status).toBe(200);
    await server.restart("SIGKILL");
    expect(await room.see()).toMatchObject({ version: 4, record: "3x3 a1" });
  },
);

test("an unusable database ends it in one line, and is left alone", async () => {
  const file = tempFile();
  const text = "My homework. ".repeat(100);
  writeFileSync(file, text);
  expect(await noughts(["serve", "--port", "0", "--db", file])).toEqual({
    status: 1,
    stdout: "",
    stderr: `Cannot use the database ${file}: it is not a database. Choose another file with --db.\n`,
  });
  expect(readFileSync(file, "utf8")).toBe(text);
});

test.runIf(process.platform === "linux")(
  "without XDG_DATA_HOME the database goes under the home folder",
  async () => {
    const home = tempFolder();
    const server = await startServer(["serve"], { env: { HOME: home, XDG_DATA_HOME: undefined } });
    await server.stop();
    expect(existsSync(join(home, ".local/share/noughts/rooms.db"))).toBe(true);
  },
);

test("the sketch opens no database, and offers no rooms", async () => {
  const server = await started("classic", "sketch");
  expect((await fetch(new URL("/api/health", server.url))).status).toBe(404);
  expect(existsSync(dirname(server.db))).toBe(false);
});

test("--rate-limit counts calls but not pages, for each address that --trust-proxy finds", async () => {
  const { url } = await started("serve", "--rate-limit", "1", "--trust-proxy");
  const health = (address) => clientOf(url, { "x-forwarded-for": address }).call("GET", "health");
  const page = async () => (await fetch(url, { headers: { "x-forwarded-for": "192.0.2.1" } })).status;
  expect(await page()).toBe(200);
  expect((await health("192.0.2.1")).status).toBe(200);
  expectRefusal(await health("192.0.2.1"), 429, "rate-limited");
  expect([await page(), (await health("192.0.2.2")).status]).toEqual([200, 200]);
});

test("the help gives the real default rate, and a bad rate is wrong usage", async () => {
  expect((await noughts(["serve", "--help"])).stdout).toContain(`${DEFAULT_LIMITS.callsAMinute})`);
  expect(await noughts(["serve", "--rate-limit", "-1", "--db", tempFile()])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Give a whole number"),
  });
});

test("--host 0.0.0.0 prints the LAN address with its QR code, or says that there is none", async () => {
  const server = await started("serve", "--host", "0.0.0.0");
  await server.halt();
  const [lan] = lanUrls({ address: "0.0.0.0", port: Number(new URL(server.url).port) });
  if (lan) {
    expect(server.url).toBe(lan.href);
    expect(server.output.stdout).toContain(renderUnicodeCompact(lan.href, { border: 2 }));
  } else {
    expect(server.output.stderr).toContain("on no network");
  }
});

test("the likeliest LAN address comes first", () => {
  const at = (address, internal = false) => ({
    address,
    internal,
    family: address.includes(":") ? "IPv6" : "IPv4",
  });
  const interfaces = {
    lo: [at("127.0.0.1", true)],
    docker0: [at("172.17.0.1")],
    wlan0: [at("fe80::1"), at("2001:db8::5"), at("192.168.1.5")],
  };
  const hosts = (address) => lanUrls({ address, port: 3000 }, interfaces).map(({ host }) => host);
  expect(hosts("0.0.0.0")).toEqual(["192.168.1.5:3000", "172.17.0.1:3000"]);
  expect(hosts("::")).toEqual(["192.168.1.5:3000", "[2001:db8::5]:3000", "172.17.0.1:3000"]);
});
