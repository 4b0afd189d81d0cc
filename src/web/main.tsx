import { render } from "preact";
import { ignoreDoubleTaps } from "./double-taps.js";
import { LocalPage } from "./local-page.js";
import { loadRoom } from "./room/load.js";
import { MatchStore } from "./store/match-store.js";

ignoreDoubleTaps();
const roomId = new URLSearchParams(location.search).get("room");
if (roomId === null) render(<LocalPage matches={new MatchStore()} />, document.body);
else void loadRoom(roomId);

// There is none over plain HTTP, and a browser may refuse it. The game then simply needs the network.
Promise.resolve()
  .then(() => navigator.serviceWorker.register("./sw.js"))
  .catch(() => {});
