import { defineConfig } from "@playwright/test";
import which from "which";

const found = ["firefox-esr", "firefox"].map((name) => which.sync(name, { nothrow: true })).find(Boolean);
const executablePath = process.env.FIREFOX_PATH || found;
if (!executablePath)
  throw new Error(
    "No Firefox was found. Install one (on Debian: sudo apt-get install firefox-esr), or set FIREFOX_PATH.",
  );

export default defineConfig({
  testDir: "tests/browser",
  grep: /@firefox/,
  workers: 1,
  timeout: 180_000,
  reporter: "list",
  expect: { timeout: 20_000 },
  use: {
    browserName: "firefox",
    // This channel drives an ordinary Firefox, by WebDriver BiDi. The default needs Playwright's own build.
    // Playwright stays at 1.64, because 1.65 sends a command that Firefox 153 lacks.
    channel: "moz-firefox",
    launchOptions: { executablePath },
    viewport: { width: 1600, height: 900 },
    actionTimeout: 20_000,
  },
});
