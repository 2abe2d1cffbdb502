import { isAboard } from "../data/actors/crew.js";
import type { ChartedWorld } from "../data/items/chart.js";
import {
  type AnyActor,
  type ChartItem,
  everyActor,
  isItem,
  isStarship,
  listedActors,
  type Starship,
} from "../data/lookup.js";
import { hexDistance, readHex, shiftedHex } from "../rules/charts/hexes.js";
import type { World } from "../rules/charts/worlds.js";
import { searchable } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import { nameOf } from "./map/names.js";
import { isOfParty } from "./map/sides.js";
import { t } from "./text/i18n.js";
import { factsText } from "./text/labels.js";

// The one answer to "where is this ship?", and to what a user may be told of a chart.

export interface Location {
  chart: ChartItem;
  hex: string;
  /** Null in an empty hex, and at a hidden world. */
  world: ChartedWorld | null;
}

export const locationAt = (chart: ChartItem, hex: string): Location => ({
  chart,
  hex,
  world: chart.system.worldAt(hex),
});

export function chartWithId(id: string): ChartItem | null {
  const item: unknown = game.items.get(id);
  return isItem(item, "chart") ? item : null;
}

export function worldCharts(): ChartItem[] {
  const items: unknown[] = game.items.contents;
  return items.filter((item) => isItem(item, "chart"));
}

/** Null for a ship with no place, or whose chart has been deleted. */
export function locate({ system: { place } }: Starship): Location | null {
  const chart = chartWithId(place.chart);
  return chart?.system.has(place.hex) ? locationAt(chart, place.hex) : null;
}

export const knowsPlace = ({ system: { place } }: Starship): boolean =>
  game.user.isGM || place.secret === "" || game.messages.get(place.secret)?.isContentVisible === true;

/** The same, for whatever the user will be shown. */
export const knownLocation = (ship: Starship): Location | null => (knowsPlace(ship) ? locate(ship) : null);

/** The same, for an action whose result or refusal would give the place away. */
export function locateOpenly(ship: Starship): Location | null {
  const location = locate(ship);
  if (location && !knowsPlace(ship)) throw new Refusal("placeUnknown", { name: nameOf(ship) });
  return location;
}

export function mustBeCharted(ship: Starship): Location {
  const location = locateOpenly(ship);
  if (!location) throw new Refusal("noPlace", { name: nameOf(ship) });
  return location;
}

export function mustBeOnChart(chart: ChartItem, given: unknown): string {
  const hex = readHex(given);
  if (!chart.system.has(hex)) throw new Refusal("offChart", { hex: chart.system.label(hex), name: chart.name });
  return hex;
}

export const shipsOn = ({ id }: ChartItem): Starship[] =>
  everyActor()
    .filter(isStarship)
    .filter((ship) => ship.system.place.chart === id && locate(ship));

/** A player's chart shows the party's ships, and those whose sheets they can read. */
export const isShipShown = (ship: Starship): boolean =>
  isOfParty(ship) || ship.testUserPermission(game.user, "OBSERVER");

/** The charted ship that someone travels in. One of the party who has no seat travels in the party's. */
export function shipUnder(actor: AnyActor): Starship | undefined {
  if (isStarship(actor)) return locate(actor) ? actor : undefined;
  const ships = worldCharts().flatMap(shipsOn);
  const own = ships.find(
    (ship) => ship.system.lots.some(([, { uuid }]) => uuid === actor.uuid) || isAboard(actor, ship),
  );
  const isElsewhere = () => listedActors().some((craft) => isStarship(craft) && isAboard(actor, craft));
  const [partys, second] = ships.filter((ship) => isOfParty(ship));
  return own ?? (partys && !second && isOfParty(actor) && !isElsewhere() ? partys : undefined);
}

/** Names a world, whatever it is renamed to and wherever it is moved. */
export const worldKey = ({ chart, hex }: Location): string => `${chart.id}-${chart.system.idAt(hex)}`;

/** Null once the world or its chart has been deleted. */
export function locationOf(key: string): Location | null {
  const [chartId = "", id = ""] = key.split("-");
  const chart = chartWithId(chartId);
  const hex = chart?.system.hexOf(id);
  return chart && hex ? locationAt(chart, hex) : null;
}

export const isSamePlace = (a: Location | null, b: Location | null): boolean =>
  a !== null && a.chart === b?.chart && a.hex === b.hex;

/** The hex that a user means by a world's name, or by a hex as the chart labels it. Of two worlds of one name, the nearer. */
export function hexNamed(
  { chart: { system }, hex: near }: Location,
  text: string,
  worlds = system.knownWorlds,
): string | undefined {
  const typed = searchable(text);
  const [named] = worlds
    .flatMap(([hex, { name }]) => (searchable(name) === typed ? hex : []))
    .sort((a, b) => hexDistance(near, a) - hexDistance(near, b));
  const hex = system.fromZero ? shiftedHex(typed, 1) : typed;
  return named ?? (/^\d{4}$/.test(typed) && system.has(hex) ? hex : undefined);
}

/** The world that a user has named for a delivery or a job. The GM may name a hidden one. */
export function worldNamed(from: Location, text: string): Location | null {
  const { system } = from.chart;
  const worlds = game.user.isGM ? Object.entries(system.worlds) : system.knownWorlds;
  const hex = hexNamed(from, text, worlds);
  return hex && worlds.some(([other]) => other === hex) ? locationAt(from.chart, hex) : null;
}

export const locationName = ({ chart, hex, world }: Location): string =>
  world?.name ?? t("Chart.hexNamed", { hex: chart.system.label(hex) });

/** "Port A · TL4 · gas giant". */
export const worldFacts = ({ port, tl, gasGiant }: Pick<World, "port" | "tl" | "gasGiant">): string =>
  factsText(
    port === "X" ? t("Chart.noPort") : t("Chart.portOf", { port }),
    t("Sheet.tl", { tl }),
    gasGiant && t("Chart.gasGiant"),
  );

export const worldNames = ({ system }: ChartItem): string[] => system.knownWorlds.map(([, { name }]) => name).sort();
