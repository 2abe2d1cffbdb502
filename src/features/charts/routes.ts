import type { Starship } from "../../data/lookup.js";
import { mustBeCharted } from "../../foundry/charts.js";
import { nameOf } from "../../foundry/map/names.js";
import { t } from "../../foundry/text/i18n.js";
import { findRoute, type Route, type RouteStep, whyNoRoute } from "../../rules/charts/routes.js";
import { Refusal } from "../../rules/refusal.js";
import { once } from "../../state/queue.js";
import type { Click } from "../../ui/click.js";
import { buyService, jump, jumpDialog, scoop, voyagerOf } from "../craft/index.js";

export function routeFor(ship: Starship, to: string): Route | null {
  const { chart, hex } = mustBeCharted(ship);
  return findRoute(chart.system, voyagerOf(ship), hex, to);
}

export function noRouteText(ship: Starship, to: string): string {
  const { chart, hex } = mustBeCharted(ship);
  return t(`Chart.noRoute.${whyNoRoute(chart.system, voyagerOf(ship), hex, to)}`, { name: nameOf(ship) });
}

/** What a route does first: one jump, one scoop, or all the loads that it buys here. */
export function firstLeg({ steps }: Route): (RouteStep & { loads: number }) | undefined {
  const [first] = steps;
  const loads = steps.findIndex(({ action }) => action !== "buy");
  return first && { ...first, loads };
}

/** `shown` is the leg that the user saw. If someone else has made it meanwhile, the next is not made in its place. */
export function followRoute(ship: Starship, to: string, shown: RouteStep, click: Click): Promise<unknown> {
  return once(`route ${ship.uuid}`, async () => {
    const route = routeFor(ship, to);
    const leg = route && firstLeg(route);
    if (leg?.action !== shown.action || leg.hex !== shown.hex) throw new Refusal("shipMoved", { name: nameOf(ship) });
    if (leg.action === "scoop") return scoop(ship, click);
    if (leg.action === "buy") return buyService(ship, "refuel", { units: leg.loads });
    return (click.dialog ? jumpDialog : jump)(ship, { mode: click.mode, to: leg.hex });
  });
}
