import { buildApp } from "../server/app.js";
import { serveUntilStopped } from "./serving.js";

/** Serves the pages alone: no rooms, and so no database. */
export function run(port: number | undefined): Promise<void> {
  return serveUntilStopped(buildApp(), { port }, (url) => console.log(`Serving ${new URL("/sketch/", url)}`));
}
