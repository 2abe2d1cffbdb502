import which from "which";

/** The headless shell comes first, because it runs the tests in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];

/** With no graphics card, emulating one costs more than it saves, and so does a process for each service. */
const LEAN = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
];

/** The browser for tests, pictures and the benchmark. */
export function launchOptions(): { executablePath: string; args: string[] } {
  const found = process.env.CHROME_PATH || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return { executablePath: found, args: LEAN };
  throw new Error(
    "No Chromium was found. Install one (on Debian or Ubuntu: sudo apt-get install chromium-headless-shell), " +
      "or set CHROME_PATH to a Chrome or Chromium program.",
  );
}
