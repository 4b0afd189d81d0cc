import { join } from "node:path";
import envPaths from "env-paths";

/** Where Noughts keeps this user's data. It may not exist yet. */
export function dataFolder(): string {
  // env-paths heeds the variable only on Linux.
  const chosen = process.env.XDG_DATA_HOME;
  return chosen ? join(chosen, "noughts") : envPaths("noughts", { suffix: "" }).data;
}
