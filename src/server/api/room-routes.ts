import type { FastifyInstance } from "fastify";
import type { Seating } from "../../rooms/messages.js";
import { markIn } from "../../rooms/referee.js";
import type { Live } from "../live/live.js";
import { refusal } from "../refusals.js";
import type { Rooms } from "../rooms.js";
import { addressOf } from "./rates.js";
import { bodyOf, callerOf, type InRoom, MOVE, ROUND, SEAT } from "./requests.js";

/** The calls under /api/rooms/:id. */
export async function roomRoutes(app: FastifyInstance, { rooms, live }: { rooms: Rooms; live: Live }) {
  // Before the body is read, so that a missing room is what the caller hears of, whatever else is wrong.
  app.addHook<InRoom>("onRequest", async ({ params }) => {
    await rooms.find(params.id);
  });

  app.get<InRoom>("", async ({ params }) => live.show(await rooms.find(params.id)));

  app.put<InRoom>("/seat", async (request): Promise<Seating> => {
    const key = callerOf(request);
    const room = await rooms.sit(request.params.id, key, bodyOf(request, SEAT).name);
    return { mark: markIn(room, key, room.round.number), room: live.show(room) };
  });

  app.post<InRoom>("/moves", async (request) =>
    live.show(await rooms.move(request.params.id, callerOf(request), bodyOf(request, MOVE))),
  );

  app.post<InRoom>("/resign", async (request) =>
    live.show(await rooms.resign(request.params.id, callerOf(request), bodyOf(request, ROUND).round)),
  );

  app.post<InRoom>("/rematch", async (request) =>
    live.show(await rooms.askForRematch(request.params.id, callerOf(request), bodyOf(request, ROUND).round)),
  );

  app.route<InRoom>({
    method: "GET",
    url: "/live",
    handler() {
      throw refusal("not-websocket", "This address is for a WebSocket, but the request did not ask for one.");
    },
    wsHandler(socket, request) {
      const { id } = request.params;
      return live.admit(socket, id, addressOf(request), () => rooms.find(id));
    },
  });
}
