// What a tab runs in Node: the sandbox's documents and the system, with no grid, sidebar or chat log.
import { boot } from "../../../sandbox/client/boot.js";

await import("../../../src/main.js");
const modules = import.meta.glob(["../../../src/**/*.ts", "!**/*.d.ts"]);

/** The exports of one source file, by its path under `src`. */
globalThis.load = (path) => modules[`../../../src/${path}.ts`]();

Hooks.on("init", () => void Object.assign(ui.notifications, globalThis.notifications));
await boot();
