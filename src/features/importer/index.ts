import { mayCreateActors } from "../../state/guards.js";
import type { Options } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { importActors, openImporter } from "./window.js";

export const importerFeature = {
  api: {
    importActors: (_click, text: string, { dialog = false }: Options = {}) =>
      dialog ? openImporter(text) : importActors(text),
  },
  directory: [{ label: "Import.button", icon: "file-import", shown: mayCreateActors, run: () => openImporter() }],
} satisfies Feature;
