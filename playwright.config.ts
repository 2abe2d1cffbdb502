import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.js";

const { executablePath, args } = launchOptions();

export default defineConfig<object, { generation: number }>({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 3,
  // These only bound a failure, and leave room for a busy machine.
  timeout: 180_000,
  forbidOnly: true,
  reporter: "list",
  expect: { timeout: 20_000 },
  use: {
    // A test's page does not live long enough to repay the optimising compilers.
    launchOptions: { executablePath, args: [...args, "--js-flags=--no-opt --no-maglev"] },
    viewport: { width: 1600, height: 900 },
    actionTimeout: 20_000,
  },
  projects: [
    { name: "v14", use: { generation: 14 }, grepInvert: /@long/ },
    { name: "v14-long", use: { generation: 14 }, grep: /@long/ },
    // A test tagged @v13 tries something that differs there, and one tagged @once has nothing to do with the generation.
    { name: "v13", use: { generation: 13 }, grep: /@v13/ },
    { name: "v13-rest", use: { generation: 13 }, grepInvert: /@v13|@once/ },
  ],
});
