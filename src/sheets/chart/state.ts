import type { ChartedWorld } from "../../data/items/chart.js";
import type { ChartItem, Starship } from "../../data/lookup.js";
import { routeFor } from "../../features/charts/index.js";
import { isShipShown, knownLocation, type Location, locationAt, shipsOn, worldFacts } from "../../foundry/charts.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { hexDistance } from "../../rules/charts/hexes.js";
import type { Route } from "../../rules/charts/routes.js";
import type { World } from "../../rules/charts/worlds.js";
import { searchable } from "../../rules/formula.js";
import { worldChips } from "../../ui/widgets.js";

/** What one user is looking at on a chart. Everything that it gives is theirs to see. */
export class ChartState {
  /** The hex that is selected, or blank. */
  hex = "";
  shipUuid = "";
  search = "";
  isList = false;
  /** The hex of a world that the next click moves, or blank. */
  moving = "";

  constructor(readonly chart: ChartItem) {}

  get worlds(): [hex: string, world: ChartedWorld][] {
    return game.user.isGM ? Object.entries(this.chart.system.worlds) : this.chart.system.knownWorlds;
  }

  worldAt(hex: string): ChartedWorld | null {
    return game.user.isGM ? (this.chart.system.worlds[hex] ?? null) : this.chart.system.worldAt(hex);
  }

  /** The party's come first. */
  get ships(): Starship[] {
    return shipsOn(this.chart)
      .filter(isShipShown)
      .sort((a, b) => Number(isOfParty(b)) - Number(isOfParty(a)));
  }

  /** The one that routes are for. */
  get ship(): Starship | undefined {
    const { ships } = this;
    return ships.find(({ uuid }) => uuid === this.shipUuid) ?? ships[0];
  }

  get here(): Location | null {
    const { ship } = this;
    return ship ? knownLocation(ship) : null;
  }

  get selected(): Location | null {
    return this.chart.system.has(this.hex) ? locationAt(this.chart, this.hex) : null;
  }

  get route(): Route | null {
    const { ship, here, selected } = this;
    return ship && here && selected ? routeFor(ship, selected.hex) : null;
  }

  /** The worlds that the search finds: names that start with it first, and then the nearest. */
  get matches(): { hex: string; world: ChartedWorld; hexes: number | null }[] {
    const plain = (text: string) => searchable(text).replaceAll("-", "");
    const wanted = plain(this.search);
    const { here } = this;
    const wordsOf = (hex: string, world: World) =>
      [
        world.name,
        this.chart.system.label(hex),
        worldFacts(world),
        ...worldChips(world).map(({ label }) => label),
      ].join("|");
    const rank = ({ name }: World) => Number(!plain(name).startsWith(wanted));
    return this.worlds
      .filter(([hex, world]) => plain(wordsOf(hex, world)).includes(wanted))
      .map(([hex, world]) => ({ hex, world, hexes: here && hexDistance(here.hex, hex) }))
      .sort(
        (a, b) =>
          rank(a.world) - rank(b.world) || (a.hexes ?? 0) - (b.hexes ?? 0) || a.world.name.localeCompare(b.world.name),
      );
  }
}
