import { render } from "preact";
import { Desk } from "./desk.js";
import { LocalPage } from "./local-page.js";

render(<LocalPage desk={new Desk()} />, document.body);

// There is none over plain HTTP, and a browser may refuse it. The game then simply needs the network.
navigator.serviceWorker?.register("./sw.js").catch(() => {});
