import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { fromRoot } from "../tools/paths.js";
import type { World } from "./common/protocol.js";
import { startSandbox } from "./server/server.js";

const { values } = parseArgs({
  options: {
    port: { type: "string", default: "30001" },
    core: { type: "string", default: "14" },
    fresh: { type: "boolean", default: false },
  },
});
if (!["13", "14"].includes(values.core) || !/^\d{1,5}$/.test(values.port)) {
  console.error("Usage: npm start -- [--port 30001] [--core 13|14] [--fresh]");
  process.exit(2);
}

// The generations store effects in different shapes, so each keeps a world of its own.
const file = fromRoot(`.sandbox/world-${values.core}.json`);

function save(world: World): void {
  const draft = `${file}.${process.pid}`;
  writeFileSync(draft, JSON.stringify(world));
  renameSync(draft, file);
}

const sandbox = await startSandbox({
  port: Number(values.port),
  generation: values.core === "13" ? 13 : 14,
  world: !values.fresh && existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined,
  onChange: save,
});
save(sandbox.world());
console.log(`The Starthrow sandbox (v${values.core} behaviour) is at ${sandbox.url}`);
console.log(`Join as a player in another tab: ${sandbox.url}?user=player1`);
