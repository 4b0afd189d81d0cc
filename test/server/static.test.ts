import { once } from "node:events";
import { connect } from "node:net";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { buildApp } from "../../src/server/app.js";
import { CannotListen, listen } from "../../src/server/listen.js";
import { noughts } from "../support/command.js";
import { type Server, startServer } from "../support/server.js";

describe("a running server", () => {
  let server: Server;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server?.stop());

  const get = (path: string) => fetch(server.url + path);

  test("prints its address first, with the port that it picked", () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:[1-9]\d*\/$/);
  });

  test("serves the game at /", async () => {
    const response = await get("");
    expect(response.url).toBe(server.url);
    expect(await response.text()).toContain("<title>Noughts</title>");
  });

  test.each([
    ["sketch", "sketch/"],
    ["sketch/", "sketch/"],
    ["sketch?level=hard&seed=1", "sketch/?level=hard&seed=1"],
  ])("leads from /%s to /%s", async (path, destination) => {
    const response = await get(path);
    expect(response.url).toBe(server.url + destination);
    expect(await response.text()).toContain('role="log"');
  });

  test("serves p5 as a file of its own, with its notice and its licence", async () => {
    const page = await (await get("sketch/")).text();
    const p5 = await get(`sketch/${/assets\/p5-[\w-]+\.js/.exec(page)}`);
    expect(p5.headers.get("content-type")).toContain("javascript");
    expect((await p5.text()).includes("/*! p5.js v1.")).toBe(true);
    expect(await (await get("sketch/assets/p5-license.txt")).text()).toContain(
      "GNU LESSER GENERAL PUBLIC LICENSE",
    );
  });

  test.each(["nowhere", "sketch/assets/", "server/app.js", "..%2fserver/app.js", "%00", "%"])(
    "refuses /%s without naming its own files",
    async (path) => {
      const response = await get(path);
      expect(response.status).toBeOneOf([400, 403, 404]);
      expect(await response.text()).not.toMatch(/dist|node_modules/);
    },
  );

  test("makes a second one on its port fail in one line", async () => {
    const { port } = new URL(server.url);
    const { status, stdout, stderr } = await noughts(["serve", "--port", port, "--db", server.db]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toMatch(new RegExp(`^.*Port ${port} is already in use.*\n$`));
  });
});

test.each([
  ["SIGTERM", 0],
  ["SIGINT", 130],
] as const)("%s stops it with status %i, even with a connection open", async (signal, status) => {
  const server = await startServer();
  const { hostname, port } = new URL(server.url);
  const socket = connect(Number(port), hostname).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, "connect");
  expect(await server.stop(signal)).toBe(status);
});

test.each([
  ["nowhere", { syscall: "getaddrinfo", code: "ENOTFOUND" }, '"nowhere" is not an address of this computer'],
  [
    "elsewhere",
    { syscall: "listen", code: "EADDRNOTAVAIL" },
    '"elsewhere" is not an address of this computer',
  ],
  ["localhost", { syscall: "listen", code: "EACCES" }, "permission to use port 80"],
  ["", {}, '"" is not an address of this computer'],
])("failing to listen on %j with %j is explained", async (host, cause, message) => {
  // Real failures would depend on the network, and on who runs the tests.
  const app = buildApp();
  vi.spyOn(app, "listen").mockRejectedValue(cause);
  const listening = listen(app, { host, port: 80 });
  await expect(listening).rejects.toBeInstanceOf(CannotListen);
  await expect(listening).rejects.toThrow(message);
});
