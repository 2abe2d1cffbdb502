import { actorAt, type AnyItem, everyActor, isItem, isStarship, type Starship } from "../../data/lookup.js";
import {
  addWorld,
  deleteWorld,
  editWorld,
  fillChart,
  followRoute,
  place,
  unplace,
} from "../../features/charts/index.js";
import { buyService, revealPlace, showPort } from "../../features/craft/index.js";
import { renameItem } from "../../features/inventory/index.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { WORLD_TRAITS } from "../../rules/charts/worlds.js";
import { Refusal } from "../../rules/refusal.js";
import { asStarship, oneOf, ownedActorAt } from "../../state/guards.js";
import type { Handlers, Savers } from "../../ui/handlers.js";
import { openSheet } from "../../ui/open.js";
import { pickFrom } from "../../ui/pickers.js";
import type { LiveButton } from "../../ui/sections.js";
import { present } from "../../ui/widgets.js";
import type { ChartState } from "./state.js";
import type { Viewport } from "./viewport.js";

/** What the handlers need of the sheet. */
export interface ChartControls {
  readonly view: ChartState;
  readonly viewport: Viewport;
  /** Selects a hex, and brings it into sight. */
  choose(hex: string): Promise<void>;
  render(): Promise<unknown>;
}

const ZOOM_STEP = 1.4;

const shipAt = (uuid: string): Starship => asStarship(ownedActorAt({ uuid, name: "" }));

export async function placeOn(sheet: ChartControls, ship: Starship, hex: string): Promise<void> {
  await place(ship, sheet.view.chart, hex);
  sheet.view.shipUuid = ship.uuid;
  await sheet.choose(hex);
}

export const CHART_HANDLERS = {
  choose(sheet, hex) {
    sheet.view.search = "";
    return sheet.choose(hex);
  },
  switchView(sheet) {
    sheet.view.isList = !sheet.view.isList;
    return sheet.render();
  },
  findShip: (sheet) => sheet.choose(sheet.view.here?.hex ?? ""),
  zoom: ({ viewport }, way) => viewport.zoomBy(way === "in" ? ZOOM_STEP : 1 / ZOOM_STEP),
  follow({ view: { ship, hex: to } }, key, click) {
    const [action, hex = ""] = key.split(" ");
    return ship && followRoute(ship, to, { action: oneOf(["jump", "buy", "scoop"], action), hex }, click);
  },
  showPort: ({ view: { ship } }) => ship && showPort(ship),
  openShip: (_sheet, uuid) => actorAt(uuid)?.visible && openSheet(actorAt(uuid)),
  async placeShip(sheet) {
    const { hex } = sheet.view;
    const ships = figuresOf(everyActor().filter(isStarship));
    if (ships.length === 0) throw new Refusal("noShipToPlace");
    const [picked] =
      ships.length > 1
        ? ((await pickFrom(
            ships,
            { role: "actors", one: true },
            { ticked: present(sheet.view.ship ?? actorsOf(ships).find((ship) => isOfParty(ship))) },
          )) ?? [])
        : ships;
    if (picked) await placeOn(sheet, asStarship(picked.actor), hex);
  },
  revealShip: (_sheet, uuid) => revealPlace(shipAt(uuid)),
  fillUp: ({ view: { ship } }) => ship && buyService(ship, "refuel"),
  removeShip: (_sheet, uuid) => unplace(shipAt(uuid)),
  fill: ({ view }) => fillChart(view.chart),
  hide: ({ view }, hidden) => editWorld(view.chart, view.hex, () => ({ hidden: hidden === "true" })),
  addWorld: ({ view }, kind) => addWorld(view.chart, view.hex, kind === "hidden"),
  deleteWorld: ({ view }) => deleteWorld(view.chart, view.hex),
  async startMove(sheet, hex) {
    sheet.view.moving = hex;
    await sheet.render();
    sheet.viewport.focus();
  },
} satisfies Handlers<ChartControls>;

/** A field names its hex, because a click on another selects that one before the field is saved. */
export const WORLD_SAVERS = {
  rename(chart, name) {
    if (name === "") throw new Refusal("needsName");
    return renameItem(chart, String(name));
  },
  world(chart, value, key) {
    const [hex = "", name = ""] = key.split(" ");
    return isItem(chart, "chart") && editWorld(chart, hex, () => ({ [name]: value }));
  },
  trait(chart, isOn, key) {
    const [hex = "", name] = key.split(" ");
    const trait = oneOf(WORLD_TRAITS, name);
    return (
      isItem(chart, "chart") &&
      editWorld(chart, hex, ({ traits }) => ({
        traits: traits.filter((one) => one !== trait).concat(isOn ? [trait] : []),
      }))
    );
  },
} satisfies Savers<AnyItem>;

export type ChartAction = keyof (typeof CHART_HANDLERS & typeof WORLD_SAVERS);
export type ChartButton = LiveButton<ChartAction>;
