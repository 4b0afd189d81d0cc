import { backendOf } from "../engine/registry.js";
import { hostInBrowser } from "../worker/in-browser.js";
import { serveRequests } from "../worker/work.js";

// No `import()` here: some bundlers refuse to split a worker.
hostInBrowser((host) => serveRequests({ ...host, loadBackend: async (game) => backendOf(game) }));
