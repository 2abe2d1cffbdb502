import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../common/objects.js";
import type { Manifest } from "../common/protocol.js";

export type Packs = Record<string, Data[]>;

const withoutKeys = (key: string, value: unknown) => (key === "_key" ? undefined : value);

/** Reads the compiled packs. Merely opening a LevelDB rewrites it, so each is read from a copy. */
export async function readPacks(systemFolder: string, manifest: Manifest): Promise<Packs> {
  const scratch = await mkdtemp(join(tmpdir(), "starthrow-sandbox-"));
  const packs: Packs = {};
  for (const { name, path, type } of manifest.packs) {
    const [copy, extracted] = [join(scratch, `${name}-db`), join(scratch, name)];
    await cp(join(systemFolder, path), copy, { recursive: true });
    await extractPack(copy, extracted);
    const files = await Promise.all((await readdir(extracted)).map((file) => readFile(join(extracted, file), "utf8")));
    const documents = files.map((file): Data => JSON.parse(file, withoutKeys));
    // A folder's `type` names the kind of document that it holds.
    packs[name] = documents
      .filter((document) => document.type !== type)
      .sort((a, b) => Number(a.sort) - Number(b.sort));
  }
  await rm(scratch, { recursive: true });
  return packs;
}

/** What a client gets from `/packs/`, the index of each pack, or from `/packs/<name>`, its documents. */
export function packAt(packs: Packs, url: string): object[] | undefined {
  if (url !== "/packs/") return url.startsWith("/packs/") ? packs[url.slice("/packs/".length)] : undefined;
  return Object.values(packs).map((pack) => pack.map(({ _id, name, type, img }) => ({ _id, name, type, img })));
}
