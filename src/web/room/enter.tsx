import ReconnectingWebSocket from "partysocket/ws";
import { render } from "preact";
import { type Arrival, hasCode, RoomCalls } from "../../rooms/client/calls.js";
import { type Network, SOCKET_OPTIONS } from "../../rooms/client/network.js";
import { RETRY_MS, RoomSitting } from "../../rooms/client/room-sitting.js";
import { after, surroundings } from "../surroundings.js";
import { Doorstep } from "./doorstep.js";
import { RoomPage } from "./room-page.js";
import { keepSecret, keptSecret, newSecret } from "./secret.js";
import { fetchInTime, server } from "./server.js";
import "../styles/room.css";

const network: Network = {
  fetch: fetchInTime,
  openSocket: (url) => new ReconnectingWebSocket(url, null, SOCKET_OPTIONS),
  after,
};

/** Only a visitor who has sat here before is seated at once. A link preview that runs scripts merely watches. */
export async function enterRoom(id: string): Promise<void> {
  const kept = keptSecret(id);
  const calls = new RoomCalls(server, id, kept ?? newSecret());
  try {
    showRoom(id, calls, await (kept === null ? calls.watch() : calls.sit()));
  } catch (error) {
    const mayPass = hasCode(error, "unreachable", "storage", "rate-limited");
    const status = mayPass ? "Connecting…" : "This room cannot be opened.";
    render(<Doorstep status={status} cause={(error as Error).message} />, document.body);
    if (mayPass) after(RETRY_MS, () => void enterRoom(id));
  }
}

function showRoom(id: string, calls: RoomCalls, arrival: Arrival): void {
  const sitting = new RoomSitting(arrival, calls, network, surroundings.startThread);
  addEventListener("online", () => sitting.checkConnection());
  document.addEventListener("visibilitychange", () => document.hidden || sitting.checkConnection());

  const sit = async (name: string): Promise<void> => {
    // Another tab has sat down since this one opened. Its secret must not be replaced.
    if ((keptSecret(id) ?? calls.secret) !== calls.secret) return location.reload();
    // Kept first, since the seat may be taken though the answer is lost.
    keepSecret(id, calls.secret);
    await sitting.sit(name);
  };
  render(<RoomPage sitting={sitting} sit={sit} />, document.body);
}
