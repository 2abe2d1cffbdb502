import type { ChartItem } from "../../data/lookup.js";
import { worldFacts } from "../../foundry/charts.js";
import { plural, t } from "../../foundry/text/i18n.js";
import { factsText, listText } from "../../foundry/text/labels.js";
import { readChart } from "../../import/charts/index.js";
import { type ChartRecord, WORLD_GUESSES, type WorldGuess, type WorldRecord } from "../../import/charts/record.js";
import { UWP } from "../../import/charts/uwp.js";
import { excerpt } from "../../import/shared/record.js";
import { shiftedHex } from "../../rules/charts/hexes.js";
import { PORTS } from "../../rules/charts/worlds.js";
import { limitedText } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import { mustBeGm, oneOf } from "../../state/guards.js";
import { choicesOf, optionsOf } from "../../ui/fields.js";
import type { Savers } from "../../ui/handlers.js";
import type { ListRow, Section } from "../../ui/sections.js";
import { iconButton, present, worldChips } from "../../ui/widgets.js";
import { storeChart } from "../charts/index.js";
import { problemText } from "./actions.js";

const NAMES_SHOWN = 12;

const guessLabel = (key: WorldGuess): string => t(`Import.worldGuess.${key}`);

/** One warning for each kind of guess, because a sector may have hundreds. */
function chartGuesses({ worlds }: ChartRecord): string[] {
  return WORLD_GUESSES.flatMap((key) => {
    const names = worlds.flatMap(({ world, guesses }) => (guesses.has(key) ? world.name : []));
    const shown = names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), "…"] : names;
    return names.length > 0
      ? plural("Import.worldsGuessed", names.length, { what: guessLabel(key), names: listText(shown) })
      : [];
  });
}

const chartName = ({ name }: ChartRecord): string => name || game.i18n.localize("TYPES.Item.chart");

export const createImportedChart = (record: ChartRecord): Promise<ChartItem> =>
  storeChart(chartName(record), {
    ...record.grid,
    fromZero: record.fromZero,
    worlds: Object.fromEntries(record.worlds.map(({ hex, world }) => [hex, world])),
  });

/** Imports with no preview. */
export async function importChart(text: unknown): Promise<{ chart: ChartItem; warnings: string[] }> {
  mustBeGm();
  if (typeof text !== "string") throw new Refusal("nothingToImport");
  const record = readChart(text);
  return {
    chart: await createImportedChart(record),
    warnings: [...record.problems.map(problemText), ...chartGuesses(record)],
  };
}

export const CHART_SAVERS = {
  chartName(charts, name, index) {
    const chart = charts[Number(index)];
    if (chart) chart.name = limitedText(String(name));
  },
  port(charts, port, key) {
    const [index, hex] = key.split(" ");
    const record = charts[Number(index)]?.worlds.find((one) => one.hex === hex);
    if (record) record.world.port = oneOf(PORTS, port);
  },
} satisfies Savers<ChartRecord[]>;

type Action = keyof typeof CHART_SAVERS | "leaveOutChart";

function worldRow({ fromZero }: ChartRecord, { hex, world, guesses }: WorldRecord, index: number): ListRow<Action> {
  const options = optionsOf(choicesOf(PORTS, String), world.port);
  return {
    name: world.name,
    sub: factsText(
      fromZero ? shiftedHex(hex, -1) : hex,
      worldFacts(world),
      guesses.size > 0 && t("Import.guessedOf", { what: listText([...guesses].map(guessLabel)) }),
    ),
    chips: worldChips(world),
    notes: present(world.text && !UWP.test(world.text) && { label: t("Chart.field.text"), text: excerpt(world.text) }),
    fields: guesses.has("port")
      ? [
          {
            change: "port",
            key: `${index} ${hex}`,
            type: "select",
            label: t("Chart.field.port"),
            value: world.port,
            options,
          },
        ]
      : [],
  };
}

export function chartSection(chart: ChartRecord, index: number, shown: number): Section<Action> {
  const key = `${index}`;
  return {
    title: t(`Import.format.${chart.format}`),
    aside: plural("Chart.worlds", chart.worlds.length),
    tools: [iconButton("leaveOutChart", t("Import.leaveOut", { name: chartName(chart) }), "xmark", key)],
    fields: [{ change: "chartName", key, type: "text", label: t("Dialog.name"), value: chartName(chart), wide: true }],
    rows: chart.worlds.slice(0, shown).map((world) => worldRow(chart, world, index)),
  };
}
