import type { Starship } from "../../data/lookup.js";
import { firstLeg, noRouteText, waitingAt } from "../../features/charts/index.js";
import { markupOn, mustBeAbleToJump, planPilot, quoteFor } from "../../features/craft/index.js";
import {
  isSamePlace,
  knownLocation,
  type Location,
  locationAt,
  locationName,
  worldFacts,
} from "../../foundry/charts.js";
import { knownFace, nameOf } from "../../foundry/map/names.js";
import { explain, formatNumber, percent, plural, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText, listText, priceText } from "../../foundry/text/labels.js";
import { type Cell, cellOf, hexDistance, LONGEST_SIDE } from "../../rules/charts/hexes.js";
import type { Route } from "../../rules/charts/routes.js";
import { facilitiesAt, PORTS, type World, WORLD_TRAITS, ZONES } from "../../rules/charts/worlds.js";
import { Refusal } from "../../rules/refusal.js";
import { choicesOf, type Field, optionsOf } from "../../ui/fields.js";
import type { ListRow, LiveButton, Section } from "../../ui/sections.js";
import { iconButton, type Line, type Maybe, present, worldChips } from "../../ui/widgets.js";
import type { ChartAction, ChartButton } from "./handlers.js";
import type { ChartState } from "./state.js";

// The panel beside the map: a world, the way there, and what waits there.

type Part = Section<ChartAction>;

function legButton(ship: Starship, here: Location, route: Route, isMain: boolean): Maybe<LiveButton<ChartAction>> {
  const leg = firstLeg(route);
  if (!leg || !ship.isOwner) return null;
  const labels = {
    jump: () => t("Voyage.jumpTo", { destination: locationName(locationAt(here.chart, leg.hex)) }),
    buy: () => t("Chart.refuelFor", { price: priceText(leg.loads * quoteFor(ship, "refuel").price) }),
    scoop: () => t("Chart.scoopFor", { time: plural("Time.days", ship.system.rates.scoopDays) }),
  };
  return {
    action: "follow",
    key: `${leg.action} ${leg.hex}`,
    ...(isMain && { style: "main" }),
    live: true,
    label: labels[leg.action](),
  };
}

/** A dry tank is no reason, because the route sees to that. */
function whyNoJump(ship: Starship): string {
  try {
    mustBeAbleToJump(ship, 1);
    return "";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.reason === "dryTank" ? "" : explain(error);
  }
}

function routeSection({ ship, here, selected, route }: ChartState): Maybe<Part> {
  if (ship && !here) return { text: t("Refusal.placeUnknown", { name: nameOf(ship) }) };
  if (!ship || !here || !selected || isSamePlace(here, selected)) return null;
  const title = t("Chart.from", { place: locationName(here) });
  if (!route)
    return {
      title,
      aside: plural("Voyage.hexes", hexDistance(here.hex, selected.hex)),
      text: noRouteText(ship, selected.hex),
    };
  const stops = new Set(
    route.steps.flatMap(({ action, hex }) => (action === "jump" ? [] : locationName(locationAt(here.chart, hex)))),
  );
  const hasFuel = ({ world }: Location) =>
    facilitiesAt(world).fuel > 0 || (world?.gasGiant === true && ship.system.outfit.scoops);
  const { tank } = ship.system;
  const endsDry = !hasFuel(selected) && tank.value + route.steps.length === route.hexes.length * 2;
  const isLastStop = markupOn("refuel", here) > 0 && !route.hexes.some((hex) => hasFuel(locationAt(here.chart, hex)));
  const mayFillUp = endsDry && isLastStop && ship.isOwner && tank.max > route.hexes.length;
  const problem = ship.isOwner ? whyNoJump(ship) : "";
  return {
    title,
    aside: plural("Chart.jumps", route.hexes.length),
    lines: present<Line>(
      { label: t("Chart.days"), value: t("Chart.orMore", { days: formatNumber(route.days) }) },
      { label: t("Chart.allOnCourse"), value: percent(planPilot(ship).odds ** route.hexes.length) },
      stops.size > 0 && { label: t("Chart.refuelAt"), value: listText([...stops]) },
      { label: t("Chart.cost"), value: priceText(route.cost) },
      endsDry && { label: t("Voyage.fuel"), result: { text: t("Chart.stranded"), tone: "bad" } },
    ),
    text: problem,
    buttons: present<ChartButton>(
      mayFillUp && { action: "fillUp", style: "main", live: true, label: t("Chart.fillUp") },
      !problem && legButton(ship, here, route, !mayFillUp),
    ),
  };
}

const portSection = ({ ship, here, selected }: ChartState): Maybe<Part> =>
  here?.world &&
  isSamePlace(here, selected) &&
  ship?.testUserPermission(game.user, "OBSERVER") && {
    buttons: [{ action: "showPort", live: true, label: t("Voyage.port") }],
  };

function waitingSection({ ship, here, selected }: ChartState): Maybe<Part> {
  if (!ship?.testUserPermission(game.user, "OBSERVER") || !selected?.world) return null;
  const lines = waitingAt(ship, selected);
  return (
    lines.length > 0 && { title: t(isSamePlace(here, selected) ? "Chart.waitingHere" : "Chart.waitingThere"), lines }
  );
}

function shipsSection({ ships, hex }: ChartState, editing: boolean): Maybe<Part> {
  const rows = ships
    .filter((ship) => knownLocation(ship)?.hex === hex)
    .map((ship): ListRow<ChartAction> => {
      const {
        uuid: key,
        system: { place },
      } = ship;
      const isSecret = game.user.isGM && place.secret !== "";
      return {
        name: nameOf(ship),
        face: knownFace(ship),
        open: { action: "openShip", key },
        sub: isSecret ? t("Chart.secretPlace") : "",
        buttons: present<ChartButton>(
          isSecret && { action: "revealShip", key, label: t("Chart.reveal") },
          editing && iconButton("removeShip", t("Chart.removeShip", { name: nameOf(ship) }), "xmark", key),
        ),
      };
    });
  return rows.length > 0 && { rows };
}

function worldFields(hex: string, world: World): Field<ChartAction>[] {
  const own = (
    key: Exclude<keyof World, "traits">,
    type: Field["type"],
    more: Partial<Field> = {},
  ): Field<ChartAction> => ({
    ...more,
    change: "world",
    key: `${hex} ${key}`,
    label: t(`Chart.field.${key}`),
    type,
    value: world[key],
  });
  return [
    own("name", "text", { wide: true }),
    own("port", "select", { options: optionsOf(choicesOf(PORTS, String), world.port) }),
    own("tl", "whole", { min: 0, max: 9 }),
    own("zone", "select", {
      options: optionsOf(
        choicesOf(ZONES, (zone) => choiceName("zone", zone)),
        world.zone,
      ),
    }),
    own("gasGiant", "checkbox"),
    ...WORLD_TRAITS.map((trait): Field<ChartAction> => ({
      change: "trait",
      key: `${hex} ${trait}`,
      label: choiceName("worldTrait", trait),
      type: "checkbox",
      value: world.traits.includes(trait),
    })),
    own("text", "lines", { wide: true }),
    own("notes", "lines", { wide: true }),
  ];
}

function gmButtons({ chart, hex }: ChartState, world: World | null, editing: boolean): ChartButton[] {
  return present<ChartButton>(
    world && {
      action: "hide",
      key: `${!world.hidden}`,
      icon: world.hidden ? "eye" : "eye-slash",
      label: t(world.hidden ? "Chart.reveal" : "Chart.hide"),
    },
    world && editing && { action: "startMove", key: hex, label: t("Chart.move") },
    world && editing && { action: "deleteWorld", label: t("Sheet.delete") },
    !world && editing && { action: "addWorld", label: t("Chart.addWorld") },
    !world && editing && { action: "addWorld", key: "hidden", label: t("Chart.addHidden") },
    !chart.pack && { action: "placeShip", label: t("Chart.placeShip") },
  );
}

function overview({ chart, worlds, ships, ship, here }: ChartState, editing: boolean) {
  const used = [...worlds.map(([hex]) => hex), ...ships.map(({ system }) => system.place.hex)];
  const side = (key: "columns" | "rows", first: number, part: keyof Cell): Field => ({
    name: `system.${key}`,
    label: t(`Chart.field.${key}`),
    type: "whole",
    value: chart.system[key],
    min: Math.max(1, ...used.map((hex) => cellOf(hex)[part] - first + 1)),
    max: LONGEST_SIDE - first + 1,
  });
  const sections = present<Part>(
    ship && !here && { text: t("Refusal.placeUnknown", { name: nameOf(ship) }) },
    game.user.isGM && !ship && worlds.length > 0 && !chart.pack && { text: t("Chart.placeHint") },
    game.user.isGM && worlds.length === 0 && { buttons: [{ action: "fill", style: "main", label: t("Chart.fill") }] },
    editing && {
      fields: [
        { change: "rename", label: t("Dialog.name"), type: "text", value: chart.name, wide: true },
        side("columns", chart.system.firstColumn, "column"),
        side("rows", chart.system.firstRow, "row"),
        {
          name: "system.fromZero",
          label: t("Chart.field.fromZero"),
          type: "checkbox",
          value: chart.system.fromZero,
          wide: true,
        },
      ],
    },
  );
  return { isOverview: true, title: chart.name, subtitle: plural("Chart.worlds", worlds.length), sections };
}

export function sideContext(state: ChartState, isEditMode: boolean) {
  const editing = isEditMode && game.user.isGM;
  const { chart, selected, hex, moving } = state;
  if (!selected) return overview(state, editing);
  const world = state.worldAt(hex);
  const mover = moving && state.worldAt(moving);
  const sections = present<Part>(
    mover && {
      text: t("Chart.moveHint", { name: mover.name }),
      buttons: [{ action: "startMove", label: t("Dialog.cancel") }],
    },
    world && editing && { fields: worldFields(hex, world) },
    world && !editing && world.text && { text: world.text },
    shipsSection(state, editing),
    !editing && portSection(state),
    ...(editing ? [] : [routeSection(state), waitingSection(state)]),
    world && !editing && game.user.isGM && world.notes && { title: t("Chart.field.notes"), text: world.notes },
    game.user.isGM && { buttons: gmButtons(state, world, editing) },
  );
  return {
    title: world?.name ?? t("Chart.emptyHex"),
    subtitle: factsText(chart.system.label(hex), world && worldFacts(world)),
    chips: world ? worldChips(world) : [],
    sections,
  };
}
