import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { Connection } from "../../src/server/live/connection.js";
import { ANN, BOB, EVE, eventually, serveHere, X_WINS } from "./support.js";

const connected = (...flags) => ({ players: flags.map((flag) => ({ connected: flag })) });

test("a socket is sent the room on connecting, and then every version in order", async () => {
  const room = await (await serveHere()).emptyRoom();
  const watcher = await room.watch();
  await watcher.sees(await room.see());
  await Promise.all([room.sit(ANN).then(() => room.sit(BOB)), room.get()]);
  await room.play(X_WINS);
  await room.move(ANN, 0, "a1");
  await Promise.all([room.rematch(ANN), room.rematch(BOB)]);
  await watcher.sees(await room.see());
  expect(watcher.rooms.map(({ version }) => version)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
});

test("a move made while a socket's room is being read is neither missed nor undone", async () => {
  const api = await serveHere();
  const room = await api.seatedRoom();
  const read = api.storage.room.bind(api.storage);
  let moved: Promise<unknown>;
  // The first read is the check before the upgrade.
  vi.spyOn(api.storage, "room")
    .mockImplementationOnce(read)
    .mockImplementationOnce(async (id) => {
      const old = await read(id);
      moved = room.move(ANN, 0, "b2");
      await moved;
      return old;
    });
  const watcher = await room.watch();
  await watcher.sees({ version: 4 });
  await moved;
  await watcher.settled();
  expect(watcher.rooms.map(({ record }) => record)).toEqual(["3x3 b2"]);
});

test("a player is connected until their last socket closes", async () => {
  const room = await (await serveHere()).seatedRoom();
  const [watcher, first, second] = await Promise.all([room.watch(), room.watch(), room.watch()]);
  watcher.send({ secret: EVE });
  first.send({ secret: BOB });
  second.send({ secret: BOB });
  await Promise.all([watcher.sees(connected(false, true)), first.settled(), second.settled()]);
  first.socket.close();
  await first.closed;
  expect(await room.see()).toMatchObject({ version: 3, ...connected(false, true) });
  second.socket.terminate();
  await watcher.sees(connected(false, false));
  expect(watcher.rooms).toHaveLength(3);
});

test("a secret counts when it is sent before the seat is taken, or after other messages", async () => {
  const room = await (await serveHere()).emptyRoom();
  const [early, late] = await Promise.all([room.watch(), room.watch()]);
  early.send({ secret: ANN });
  late.send({});
  await early.settled();
  expect((await room.sit(ANN)).body.room).toMatchObject(connected(true));
  await room.sit(BOB);
  await early.sees(connected(true, false));
  late.send({ secret: BOB });
  await early.sees(connected(true, true));
});

test("a heartbeat is answered to its sender alone, and junk is ignored", async () => {
  const room = await (await serveHere()).seatedRoom();
  const [sender, other] = await Promise.all([room.watch(), room.watch()]);
  for (const junk of ["{", "null", "7", '{"secret":7}', '{"secret":"short"}', Buffer.from([255, 0])]) {
    sender.socket.send(junk);
  }
  sender.send({});
  await sender.settled();
  await other.settled();
  const seen = await room.see();
  expect([sender.rooms, other.rooms]).toEqual([[seen, seen], [seen]]);
});

test.each([
  ["messages", (socket) => socket.send("{}"), 1008],
  ["pings", (socket) => socket.ping(), 1006],
  ["long messages", (socket) => socket.send("x".repeat(5000)), 1009],
])("a flood of %s closes only that socket", async (_, send, code) => {
  const room = await (await serveHere()).seatedRoom();
  const [flooder, other] = await Promise.all([room.watch(), room.watch()]);
  for (let sent = 0; sent < 200; sent++) send(flooder.socket);
  expect((await flooder.closed).code).toBe(code);
  await room.move(ANN, 0, "b2");
  await other.sees({ record: "3x3 b2" });
  expect(other.rooms).toHaveLength(2);
});

test("a socket that answers no ping is dropped", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const room = await (await serveHere()).seatedRoom();
  const [alive, dead] = await Promise.all([room.watch(), room.watch({ autoPong: false })]);
  dead.send({ secret: ANN });
  await alive.sees(connected(true, false));
  vi.advanceTimersByTime(30_000);
  await alive.settled();
  vi.advanceTimersByTime(30_000);
  await alive.sees(connected(false, false));
  expect((await dead.closed).code).toBe(1006);
});

test.each(["/%", "/", "/nowhere", "/api/nowhere", "/api/rooms/none/live"])(
  "a refused upgrade at %s does not stay open",
  async (path) => {
    const { url } = await serveHere();
    const socket = connect(Number(new URL(url).port), "127.0.0.1");
    onTestFinished(() => socket.destroy());
    socket.write(`GET ${path} HTTP/1.1\r\nHost: here\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n`);
    expect(await text(socket)).toMatch(/^HTTP\/1.1 [24]0/);
  },
);

test("a socket that reads nothing is dropped, not buffered for", () => {
  const socket = { on: () => socket, send: vi.fn(), terminate: vi.fn(), bufferedAmount: 1_000_000 };
  new Connection(socket, 120).send("{}");
  expect([socket.send.mock.calls.length, socket.terminate.mock.calls.length]).toEqual([0, 1]);
});

test("stopping finishes the move that is being written, and then tells the sockets", async () => {
  const api = await serveHere();
  const room = await api.seatedRoom();
  const watcher = await room.watch();
  const replace = api.storage.replace.bind(api.storage);
  api.storage.replace = (...change) => {
    api.app.close();
    return replace(...change);
  };
  expect((await room.move(ANN, 0, "b2")).status).toBe(200);
  expect(await watcher.closed).toEqual({ code: 1001, reason: "The server is stopping." });
  await eventually(() => expect(watcher.rooms.at(-1).record).toBe("3x3 b2"));
});
