import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

const shipP5Licence: Plugin = {
  name: "ship-p5-licence",
  generateBundle() {
    const source = readFileSync(inProject("node_modules/p5/license.txt"));
    this.emitFile({ type: "asset", fileName: "assets/p5-license.txt", source });
  },
};

export default defineConfig({
  root: inProject("src/classic/sketch"),
  base: "./",
  logLevel: "warn",
  plugins: [shipP5Licence],
  build: {
    outDir: inProject("dist/web/sketch"),
    emptyOutDir: true,
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    // p5 alone is about 1,100 kB.
    chunkSizeWarningLimit: 1200,
    rolldownOptions: {
      output: {
        // p5 is under the LGPL, so it stays a file of its own that can be replaced, and keeps its notice.
        codeSplitting: { groups: [{ name: "p5", test: /node_modules[\\/]p5[\\/]/ }] },
        comments: { legal: true },
        // p5 assigns to this global without declaring it. In a module that throws, and p5 falls back on
        // evaluating a string, which a strict Content-Security-Policy refuses.
        intro: ({ name }) => (name === "p5" ? "globalThis.regeneratorRuntime = undefined;" : ""),
      },
    },
  },
});
