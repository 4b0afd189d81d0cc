import { defineConfig } from "vite";
import { inProject, shipLicence } from "./project.js";

export default defineConfig({
  root: inProject("src/classic/sketch"),
  base: "./",
  logLevel: "warn",
  plugins: [shipLicence("p5/license.txt", "assets/p5-license.txt")],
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
