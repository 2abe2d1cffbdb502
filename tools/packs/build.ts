import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../../sandbox/common/objects.js";
import manifest from "../../system.json" with { type: "json" };
import type { Medallion } from "../icons.js";
import { DocumentBuilder, STATS } from "./documents.js";
import { idFor, Library } from "./sources.js";
import type { MapPlan } from "./map-plan.js";

export interface Packs {
  documents: Map<string, Data[]>;
  icons: Set<string>;
  medallions: Medallion[];
  maps: MapPlan[];
}

/** Every pack's documents and folders. It reports all faulty entries at once. */
export async function readPacks(): Promise<Packs> {
  const library = await Library.read();
  const builder = new DocumentBuilder(library);
  const documents = new Map<string, Data[]>();
  const faults: string[] = [];
  for (const { name: pack, type } of manifest.packs) {
    const sources = library.inPack(pack);
    const folders = [...new Set(sources.flatMap(({ folder }) => folder ?? []))].map((name) => {
      const _id = idFor(pack, "folder", name);
      return { _id, _key: `!folders!${_id}`, _stats: STATS, name, type, sorting: "a", folder: null };
    });
    const entries = sources.flatMap((source, index) => {
      try {
        const folder = source.folder ? idFor(pack, "folder", source.folder) : null;
        return [{ ...builder.build(source), folder, sort: index }];
      } catch (error) {
        faults.push(`${source.file}, ${source.entry.key}: ${String(error)}`);
        return [];
      }
    });
    documents.set(pack, [...folders, ...entries]);
  }
  if (faults.length > 0) throw new Error(faults.join("\n"));
  return { documents, icons: builder.icons, medallions: builder.medallions, maps: builder.maps };
}

export async function writePacks({ documents }: Packs, destination: string): Promise<void> {
  for (const [pack, entries] of documents) {
    const staging = await mkdtemp(join(tmpdir(), "starthrow-pack-"));
    await Promise.all(entries.map((entry, index) => writeFile(join(staging, `${index}.json`), JSON.stringify(entry))));
    await compilePack(staging, join(destination, pack));
    await rm(staging, { recursive: true });
  }
}
