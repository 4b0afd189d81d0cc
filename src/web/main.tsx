import { render } from "preact";
import { LocalPage } from "./local-page.js";
import { MatchStore } from "./match-store.js";
import { loadRoom } from "./room/load.js";

const roomId = new URLSearchParams(location.search).get("room");
if (roomId === null) render(<LocalPage matches={new MatchStore()} />, document.body);
else void loadRoom(roomId);

// There is none over plain HTTP, and a browser may refuse it. The game then simply needs the network.
navigator.serviceWorker?.register("./sw.js").catch(() => {});
