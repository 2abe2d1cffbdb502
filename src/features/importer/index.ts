import { importActors, openImporter } from "./window.js";
import type { Options } from "../../state/arguments.js";
import { mayCreateActors } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

export const importerFeature = {
  api: {
    importActors: (text: string, { dialog = false }: Options = {}) =>
      dialog ? openImporter(text) : importActors(text),
  },
  directory: [{ label: "Import.button", icon: "file-import", shown: mayCreateActors, run: () => openImporter() }],
} satisfies Feature;
