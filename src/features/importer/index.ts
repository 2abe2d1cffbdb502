import { isGm, mayCreateActors } from "../../state/guards.js";
import type { Options } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { importChart } from "./charts.js";
import { importActors, openImporter } from "./window.js";

export const importerFeature = {
  api: {
    importActors: (_click, text: string, { dialog = false }: Options = {}) =>
      dialog ? openImporter(text) : importActors(text),
    importChart: (_click, text: string, { dialog = false }: Options = {}) =>
      dialog ? openImporter(text, { expectsChart: true }) : importChart(text),
  },
  itemDirectory: [
    {
      label: "Import.chartButton",
      icon: "file-import",
      shown: isGm,
      run: () => openImporter("", { expectsChart: true }),
    },
  ],
  directory: [{ label: "Import.button", icon: "file-import", shown: mayCreateActors, run: () => openImporter() }],
} satisfies Feature;
