import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

export const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** Puts a dependency's licence among the built files. */
export function shipLicence(path: string, fileName: string): Plugin {
  return {
    name: "ship-licence",
    generateBundle() {
      this.emitFile({ type: "asset", fileName, source: readFileSync(inProject(`node_modules/${path}`)) });
    },
  };
}
