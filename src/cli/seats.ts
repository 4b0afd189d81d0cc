import { createHash, randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dataFolder } from "./data-folder.js";
import { Failure } from "./failure.js";

const WHOLE_SECRET = /^[!-~]{16,128}$/;

/** This user's secret for a room, made and kept on first use. */
export function secretFor(link: string, tidiedName?: string): string {
  const kept = withSeatFile(link, tidiedName, (file) =>
    existsSync(file) ? readFileSync(file, "utf8").trim() : "",
  );
  // A crash or a full disk can leave a file empty or cut short, before its secret was ever used.
  if (WHOLE_SECRET.test(kept)) return kept;
  const secret = randomBytes(24).toString("hex");
  keepSecret(link, tidiedName, secret);
  return secret;
}

export function keepSecret(link: string, tidiedName: string | undefined, secret: string): void {
  withSeatFile(link, tidiedName, (file) => writeFileSync(file, secret, { mode: 0o600, flush: true }));
}

/** The file goes by the whole link, so that no other server can draw a secret out by borrowing the room's id. */
function withSeatFile<Result>(
  link: string,
  tidiedName: string | undefined,
  use: (file: string) => Result,
): Result {
  const owner = (tidiedName ?? "").normalize().toLowerCase();
  const folder = join(dataFolder(), "seats");
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    return use(join(folder, createHash("sha256").update(`${link}\n${owner}`).digest("hex")));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Failure(
      `Cannot keep your seat in ${folder} (${code}). Set XDG_DATA_HOME to a folder of yours.`,
    );
  }
}
