import { loadBackend } from "../engine/load-backend.js";
import { hostInBrowser } from "../worker/in-browser.js";
import { serveRequests } from "../worker/work.js";

hostInBrowser((host) => serveRequests({ ...host, loadBackend }));
