import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { build } from "vite";
import { buildSystem } from "./build-system.js";
import { fromRoot } from "./paths.js";

const { values } = parseArgs({
  options: { "system-only": { type: "string" }, "keep-packs": { type: "boolean", default: false } },
});

await buildSystem(values["system-only"] ?? fromRoot("dist"), { keepPacks: values["keep-packs"] });
if (values["system-only"]) process.exit();

await build({
  root: fromRoot(),
  configFile: false,
  logLevel: "warn",
  build: {
    emptyOutDir: false,
    minify: false,
    lib: { entry: "src/rules/index.ts", formats: ["es"], fileName: "rules" },
  },
});
execFileSync(process.execPath, [fromRoot("node_modules/typescript/bin/tsc"), "-p", fromRoot("tsconfig.rules.json")], {
  stdio: "inherit",
});

await build({
  root: fromRoot("sandbox/client"),
  configFile: false,
  logLevel: "warn",
  build: { outDir: fromRoot(".sandbox/client"), emptyOutDir: true, target: "esnext", minify: false },
});
