import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { fromRoot } from "./paths.js";

/** The rules library is for Node, and Foundry has no use for it. */
const LEFT_OUT = /^(rules\.js|types\/)|\/(LOG|LOCK)$/;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { out: { type: "string", default: fromRoot("release") } },
});
const [given = ""] = positionals;
if (!/^https?:$/.test(URL.parse(given)?.protocol ?? "")) {
  console.error(
    "Usage: npm run release -- <base URL> [--out folder]\nFor GitHub, the base URL is https://github.com/<owner>/<repository>/releases",
  );
  process.exit(2);
}

const base = given.replace(/\/+$/, "");
const built: { version: string } = JSON.parse(await readFile(fromRoot("dist/system.json"), "utf8"));
const urls = {
  url: base.replace(/\/releases$/, ""),
  bugs: base.replace(/\/releases$/, "/issues"),
  manifest: `${base}/latest/download/system.json`,
  download: `${base}/download/v${built.version}/starthrow.zip`,
};
const manifest = Buffer.from(`${JSON.stringify({ ...built, ...urls }, null, 2)}\n`);

const files: Record<string, Uint8Array> = {};
for (const entry of await readdir(fromRoot("dist"), { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  const name = relative(fromRoot("dist"), path).replaceAll("\\", "/");
  if (entry.isFile() && !LEFT_OUT.test(name)) files[name] = await readFile(path);
}

const out = resolve(values.out);
await mkdir(out, { recursive: true });
await writeFile(join(out, "system.json"), manifest);
await writeFile(join(out, "starthrow.zip"), zipSync({ ...files, "system.json": manifest }));
console.log(`Wrote starthrow.zip and system.json to ${out}`);
