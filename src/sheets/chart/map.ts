import { knowsPlace, worldFacts } from "../../foundry/charts.js";
import { nameOf } from "../../foundry/map/names.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { hexesAround, hexesOf } from "../../rules/charts/hexes.js";
import { facilitiesAt, type WorldTrait } from "../../rules/charts/worlds.js";
import { type Field, optionsOf } from "../../ui/fields.js";
import type { ListRow } from "../../ui/sections.js";
import { iconButton, present, worldChips } from "../../ui/widgets.js";
import { centreOf, outlines, planeSize, trail } from "./geometry.js";
import type { ChartAction, ChartButton } from "./handlers.js";
import type { ChartState } from "./state.js";

// The contexts of the toolbar, the map's two planes and the list.

const LISTED = 100;

const HUES: Record<WorldTrait, number> = {
  farming: 105,
  mining: 30,
  industrial: 210,
  highTech: 175,
  crowded: 310,
  rich: 50,
  frontier: 265,
  harsh: 5,
};
const LIFELESS_HUE = 225;

export function toolbarContext(state: ChartState) {
  const { ships, ship, isList } = state;
  const choices = ships.map((one) => [one.uuid, nameOf(one)] as const);
  const chooser: Field<"ship"> = {
    change: "ship",
    type: "select",
    label: t("Chart.ship"),
    value: ship?.uuid ?? "",
    options: optionsOf(choices, ship?.uuid ?? ""),
  };
  return {
    chooser: ships.length > 1 && chooser,
    buttons: present<ChartButton>(
      { action: "switchView", icon: "list", label: t("Chart.list"), pressed: isList },
      state.here && iconButton("findShip", t("Chart.findShip"), "location-crosshairs"),
      iconButton("zoom", t("Chart.zoomOut"), "minus", "out"),
      iconButton("zoom", t("Chart.zoomIn"), "plus", "in"),
    ).map((button) => ({ ...button, live: true })),
  };
}

export const gridContext = ({ chart: { system } }: ChartState) => ({
  ...planeSize(system),
  grid: outlines(hexesOf(system), system),
});

/** What changes with the ship and the selection. It is apart from the worlds, which may be many. */
export function marksContext(state: ChartState) {
  const {
    chart: { system },
    ship,
    here,
    selected,
    route,
  } = state;
  const reach = here ? hexesAround(here.hex, ship?.system.jumpRating ?? 0, system) : [];
  const places = Map.groupBy(state.ships.filter(knowsPlace), ({ system: { place } }) => place.hex);
  return {
    ...planeSize(system),
    reach: outlines(reach, system),
    here: outlines(present(here?.hex), system),
    selected: outlines(present(selected?.hex), system),
    route: here && route ? trail([here.hex, ...route.hexes], system) : "",
    ships: [...places].map(([hex, ships]) => ({
      ...centreOf(hex, system),
      isOfParty: ships.some((one) => isOfParty(one)),
    })),
  };
}

export function worldsContext({ chart: { system, name }, worlds }: ChartState) {
  return {
    ...planeSize(system),
    label: t("Chart.mapLabel", { name }),
    worlds: worlds
      .filter(([hex]) => system.has(hex))
      .map(([hex, world]) => ({
        hex,
        ...centreOf(hex, system),
        name: world.name,
        port: world.port,
        zone: world.zone,
        hidden: world.hidden,
        size: facilitiesAt(world).size,
        hue: world.traits[0] ? HUES[world.traits[0]] : LIFELESS_HUE,
      })),
  };
}

export function listContext(state: ChartState) {
  const isShown = state.isList || state.search !== "";
  const matches = isShown ? state.matches : [];
  const rows = matches.slice(0, LISTED).map(({ hex, world, hexes }): ListRow<ChartAction> => ({
    name: world.name,
    open: { action: "choose", key: hex },
    sub: factsText(state.chart.system.label(hex), worldFacts(world)),
    chips: worldChips(world),
    aside: hexes ? plural("Voyage.hexes", hexes) : "",
  }));
  return {
    isShown,
    rows,
    empty: t("Sheet.noMatch"),
    more: matches.length > LISTED && t("Chart.more", { count: formatNumber(matches.length - LISTED) }),
  };
}
