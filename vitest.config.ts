import { defineConfig } from "vitest/config";

const testTimeout = 60_000;

export default defineConfig({
  test: {
    maxWorkers: 2,
    // Slow sweeps, which `npm run test:long` runs.
    tags: [{ name: "long", skip: !process.env.LONG, timeout: 240_000 }],
    projects: [
      { test: { name: "unit", include: ["tests/unit/**/*.test.js"], setupFiles: ["tests/unit/seed.js"], testTimeout } },
      {
        test: {
          name: "actions",
          include: ["tests/actions/**/*.test.js"],
          globalSetup: ["tests/actions/harness/setup.js"],
          testTimeout,
          // Each tab has globals of its own, so the files can share one compiled bundle.
          isolate: false,
          // Tabs make much short-lived garbage.
          execArgv: ["--max-semi-space-size=64"],
        },
      },
    ],
  },
});
