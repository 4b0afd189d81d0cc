import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limits only catch a hang: no test asserts speed.
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 90_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    maxWorkers: 2,
  },
});
