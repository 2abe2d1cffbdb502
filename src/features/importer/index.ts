import type { Options } from "../../state/arguments.js";
import { mayCreateActors } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

const importer = () => import("./window.js");

export const importerFeature = {
  api: {
    importActors: async (text: string, { dialog = false }: Options = {}) =>
      dialog ? (await importer()).openImporter(text) : (await importer()).importActors(text),
  },
  directory: [
    {
      label: "Import.button",
      icon: "file-import",
      shown: mayCreateActors,
      run: async () => (await importer()).openImporter(),
    },
  ],
} satisfies Feature;
