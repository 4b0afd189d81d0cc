import { hostInBrowser } from "../worker/in-browser.js";
import { serveRequests } from "../worker/work.js";

hostInBrowser((host) =>
  serveRequests({ ...host, loadBackends: async () => (await import("../engine/registry.js")).BACKENDS }),
);
