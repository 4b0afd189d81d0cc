import { describe, expect, test } from "vitest";
import { ANN, BOB, DRAW, EVE, expectRefusal, serveHere, X_WINS } from "./support.js";

const player = (mark, name, wins = 0) => ({ mark, name, wins, connected: false, wantsRematch: false });

test("a new room is empty, and looking at it takes no seat", async () => {
  const api = await serveHere();
  const { status, headers, body } = await api.create("Gomoku");
  expect([status, headers.get("cache-control")]).toEqual([201, "no-store"]);
  expect(body).toEqual({
    id: expect.stringMatching(/^[\da-f]{32}$/),
    version: 1,
    round: 1,
    record: "15x15",
    state: "ongoing",
    resigned: null,
    draws: 0,
    players: [],
  });
  expect((await api.call("GET", `rooms/${body.id}`, { secret: ANN })).body).toEqual(body);
});

test("a body is optional for a room and a seat", async () => {
  const api = await serveHere();
  for (const nothing of [
    {},
    { body: "" },
    { json: {} },
    { body: "", headers: { "content-type": "text/plain" } },
  ]) {
    const { body: room } = await api.call("POST", "rooms", nothing);
    const { body } = await api.call("PUT", `rooms/${room.id}/seat`, { ...nothing, secret: ANN });
    expect(body).toEqual({
      mark: "X",
      room: { ...room, record: "3x3", version: 2, players: [player("X", null)] },
    });
  }
});

test("three rounds: marks swap, the score follows the player, and finished rounds are kept", async () => {
  const api = await serveHere();
  const room = await api.seatedRoom();
  await room.play(X_WINS);
  expect((await room.rematch(BOB)).body).toMatchObject({
    round: 1,
    state: "x-wins",
    players: [{ wantsRematch: false }, { wantsRematch: true }],
  });
  await room.rematch(ANN);
  expect((await room.sit(ANN)).body.mark).toBe("O");
  await room.play(DRAW, 2);
  await room.rematch(ANN, 2);
  await room.rematch(BOB, 2);
  await room.play("b2", 3);
  expect((await room.resign(ANN, 3)).body).toEqual({
    id: room.id,
    version: 23,
    round: 3,
    record: "3x3 b2",
    state: "o-wins",
    resigned: "X",
    draws: 1,
    players: [player("X", "Ann", 1), player("O", "Bob", 1)],
  });
  expect(await api.storage.finishedRound(room.id, 2)).toEqual({
    number: 2,
    record: `3x3 ${DRAW}`,
    state: "draw",
    resigned: null,
  });
});

test("a repeated call changes nothing, at once or in a later round", async () => {
  const room = await (await serveHere()).seatedRoom();
  const made = [];
  for (const call of [
    () => room.sit(ANN, "Another name"),
    () => room.move(ANN, 0, "b2"),
    () => room.move(ANN, 0, " B 2 "),
    () => room.move(BOB, 1, "a1"),
    () => room.resign(BOB),
    () => room.rematch(ANN),
    () => room.rematch(BOB),
    () => room.move(BOB, 0, "b2", 2),
  ]) {
    await call();
    made.push(call);
    const before = await room.see();
    for (const repeat of made) {
      const { status, body } = await repeat();
      expect([status, body.room ?? body]).toEqual([200, before]);
    }
  }
  expect(await room.see()).toMatchObject({
    version: 9,
    record: "3x3 b2",
    players: [{ name: "Ann", wins: 1 }, {}],
  });
});

test("each refusal has its code, and changes nothing", async () => {
  const api = await serveHere();
  const room = await api.seatedRoom("ultimate");
  await room.play("e5");
  const before = await room.see();
  const post = (options) => api.call("POST", `rooms/${room.id}/moves`, { secret: BOB, ...options });
  for (const [call, status, code] of [
    [() => room.move(ANN, 1, "d4"), 409, "not-your-turn"],
    [() => room.move(ANN, 0, "d4"), 409, "stale"],
    [() => room.move(BOB, 0, "e5"), 409, "stale"],
    [() => room.move(BOB, 3, "d4"), 409, "stale"],
    [() => room.move(BOB, 1, "d4", 2), 409, "stale"],
    [() => room.move(BOB, 1, "e5"), 409, "occupied"],
    [() => room.move(BOB, 1, "a1"), 409, "wrong-board"],
    [() => room.move(BOB, 1, "z9"), 400, "off-board"],
    [() => room.move(BOB, 1, "d4 d5"), 400, "bad-square"],
    [() => room.move(EVE, 1, "d4"), 403, "not-your-seat"],
    [() => room.resign(EVE), 403, "not-your-seat"],
    [() => room.rematch(EVE), 403, "not-your-seat"],
    [() => room.resign(ANN, 2), 409, "stale"],
    [() => room.rematch(ANN), 409, "not-over"],
    [() => room.sit(EVE), 409, "room-full"],
    [() => room.sit(EVE, "e".repeat(25)), 400, "bad-name"],
    [() => room.sit(EVE, 7), 400, "malformed"],
    [() => room.sit(undefined), 401, "bad-secret"],
    [() => room.sit("s".repeat(15)), 401, "bad-secret"],
    [() => room.sit("s".repeat(129)), 401, "bad-secret"],
    [() => room.move(BOB, "1", "d4"), 400, "malformed"],
    [() => room.move(BOB, 1.5, "d4"), 400, "malformed"],
    [() => room.move(BOB, 1, "d4", 0), 400, "malformed"],
    [() => post({}), 400, "malformed"],
    [() => post({ body: "{" }), 400, "malformed"],
    [() => post({ body: "null" }), 400, "malformed"],
    [() => post({ json: { square: "d4".repeat(3000) } }), 413, "too-large"],
    [() => post({ body: "a=b", headers: { "content-type": "text/plain" } }), 415, "not-json"],
    [() => post({ body: "{}", headers: { "content-type": ";" } }), 415, "not-json"],
    [() => api.call("POST", "rooms", { json: [] }), 400, "malformed"],
    [() => api.create("99x99"), 400, "bad-variant"],
    [() => api.call("GET", `rooms/${room.id}/live`), 426, "not-websocket"],
    [() => api.call("GET", "rooms"), 404, "not-found"],
    [() => api.call("GET", ""), 404, "not-found"],
    [() => api.call("DELETE", `rooms/${room.id}`), 404, "not-found"],
    [() => api.call("PROPFIND", "rooms"), 404, "not-found"],
    [() => api.call("GET", "rooms/%"), 400, "malformed"],
  ]) {
    const response = await call();
    expectRefusal(response, status, code);
    expect(response.headers.get("cache-control")).toBe("no-store");
  }
  expect(await room.see()).toEqual(before);
});

test("a missing room is no-room, whatever else is wrong", async () => {
  const api = await serveHere();
  for (const id of ["0".repeat(32), "x".repeat(500), "%00"]) {
    const room = api.room(id);
    const badJson = api.call("POST", `rooms/${id}/moves`, { body: "{" });
    for (const call of [room.get(), room.sit(ANN), room.move(), room.resign(ANN), room.rematch(), badJson]) {
      expectRefusal(await call, 404, "no-room");
    }
    await expect(room.watch()).rejects.toThrow("404");
  }
});

describe("a race has one outcome", () => {
  const statuses = (responses) => responses.map(({ status }) => status).sort();

  /** Holds every write until all the calls have been judged on the same room. */
  async function race({ storage }, calls) {
    const replace = storage.replace.bind(storage);
    const held = [];
    storage.replace = async (...change) => {
      await new Promise((release) => {
        if (held.push(release) >= calls.length) for (const go of held) go();
      });
      return replace(...change);
    };
    return Promise.all(calls.map((call) => call()));
  }

  test("two moves for one turn", async () => {
    const api = await serveHere();
    const room = await api.seatedRoom();
    const responses = await race(api, [() => room.move(ANN, 0, "a1"), () => room.move(ANN, 0, "b2")]);
    const [won, lost] = responses.sort((a, b) => a.status - b.status);
    expectRefusal(lost, 409, "stale");
    expect(won.body).toMatchObject({ version: 4, record: expect.stringMatching(/^3x3 (a1|b2)$/) });
    expect(await room.see()).toEqual(won.body);
  });

  test("three players for two seats", async () => {
    const api = await serveHere();
    const room = await api.emptyRoom();
    const secrets = [ANN, BOB, EVE];
    const responses = await race(
      api,
      secrets.map((secret) => () => room.sit(secret, secret.slice(0, 3))),
    );
    expect(statuses(responses)).toEqual([200, 200, 409]);
    const { version, players } = await room.see();
    expect(version).toBe(3);
    for (const { mark, name } of players) {
      expect(responses[secrets.findIndex((secret) => secret.startsWith(name))].body.mark).toBe(mark);
    }
  });

  test("both press Rematch, twice each", async () => {
    const api = await serveHere();
    const room = await api.seatedRoom();
    await room.resign(ANN);
    const responses = await race(
      api,
      [ANN, BOB, ANN, BOB].map((secret) => () => room.rematch(secret)),
    );
    expect(statuses(responses)).toEqual([200, 200, 200, 200]);
    expect(await room.see()).toMatchObject({
      version: 6,
      round: 2,
      players: [player("O", "Ann"), player("X", "Bob", 1)],
    });
  });
});
