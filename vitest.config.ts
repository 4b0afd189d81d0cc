import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const BUILT = fileURLToPath(new URL("dist/", import.meta.url));

export default defineConfig({
  // Tests name the source, and get its build. Through Vitest's own loader, the searches run ten times slower.
  resolve: { alias: [{ find: /^(?:\.\.\/)+src\/(?!web\/|classic\/sketch\/)/, replacement: BUILT }] },
  // The limits only catch a hang: no test asserts speed.
  test: {
    include: ["test/**/*.test.ts"],
    server: { deps: { external: [/\/dist\//] } },
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
