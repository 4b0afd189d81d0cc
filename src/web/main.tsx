import { render } from "preact";
import { lazy } from "./controls/lazy.js";
import { ignoreDoubleTaps } from "./double-taps.js";
import { LocalPage } from "./local-page.js";
import { loadRoom } from "./room/load.js";
import { MatchStore } from "./store/match-store.js";

const Learn = lazy(async () => (await import("./learn/learn.js")).Learn);

ignoreDoubleTaps();
const query = new URLSearchParams(location.search);
if (query.has("room") || query.has("tournament")) void loadRoom(query);
else if (/^\?(learn|lesson|puzzle|mistakes)\b/.test(location.search))
  render(<Learn onClose={() => location.assign("./")} />, document.body);
else render(<LocalPage matches={new MatchStore()} />, document.body);

// There is none over plain HTTP, and a browser may refuse it. The game then simply needs the network.
Promise.resolve()
  .then(() => navigator.serviceWorker.register("./sw.js"))
  .catch(() => {});
