import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, statSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));
const HOST = fileURLToPath(new URL("host.js", import.meta.url));

export function brainOfThisBuild() {
  return brainOfCheckout(CHECKOUT);
}

/** The command line of a Gomocup brain that plays as `name`. */
export function findRival(name) {
  if (name === "gomokuai") return [process.execPath, HOST, name];
  // npm runs scripts from the package's root, wherever it was called.
  const path = resolve(process.env.INIT_CWD ?? ".", name);
  if (!existsSync(path)) return brainOfCheckout(buildRevision(name));
  return statSync(path).isDirectory() ? brainOfCheckout(path) : [path];
}

function brainOfCheckout(folder) {
  const brain = join(folder, "dist/bin/pbrain-noughts.cjs");
  if (existsSync(brain)) return [process.execPath, brain];
  const library = join(folder, "dist/index.js");
  if (existsSync(library)) return [process.execPath, HOST, library];
  throw new Error(`${folder} is not a built checkout of Noughts.`);
}

/** Builds with this checkout's tools, in a folder that goes at exit. */
function buildRevision(revision) {
  const archive = spawnSync("git", ["archive", revision], { cwd: CHECKOUT, maxBuffer: Infinity });
  if (archive.status !== 0) throw new Error(`"${revision}" is not gomokuai, a path or a git revision.`);
  console.error(`Building ${revision}…`);
  const folder = mkdtempSync(join(tmpdir(), "noughts-rival-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  execFileSync("tar", ["-xf", "-"], { cwd: folder, input: archive.stdout });
  symlinkSync(join(CHECKOUT, "node_modules"), join(folder, "node_modules"), "junction");
  execFileSync("npm", ["run", "--silent", "build"], {
    cwd: folder,
    stdio: ["ignore", process.stderr, "inherit"],
  });
  return folder;
}
