import { cellOf, isHex, isInGrid, LONGEST_SIDE, shiftedHex, SUBSECTOR } from "../../rules/charts/hexes.js";
import { BLANK_WORLD, PORTS, WORLD_TRAITS, ZONES } from "../../rules/charts/worlds.js";
import { choice, count, flag, group, integer, list, map, text, type Values } from "../fields.js";
import { describedSchema } from "./base.js";

const worldSchema = () => ({
  /** Names it wherever it is moved. It is blank until then, and its hex stands in. */
  id: text(),
  name: text(),
  port: choice(PORTS, BLANK_WORLD.port),
  tl: count(BLANK_WORLD.tl),
  traits: list(choice(WORLD_TRAITS, "frontier")),
  gasGiant: flag(),
  zone: choice(ZONES, BLANK_WORLD.zone),
  hidden: flag(),
  text: text(),
  notes: text(),
});

export type ChartedWorld = Values<typeof worldSchema>;

const side = (initial: number) => integer(initial, { min: 1, max: LONGEST_SIDE });

const chartSchema = () => ({
  ...describedSchema(),
  firstColumn: side(SUBSECTOR.firstColumn),
  firstRow: side(SUBSECTOR.firstRow),
  columns: side(SUBSECTOR.columns),
  rows: side(SUBSECTOR.rows),
  /** Its hexes are labelled from 0000. They are stored from 0101 all the same. */
  fromZero: flag(),
  /** By hex. */
  worlds: map(group(worldSchema())),
});

export class ChartData extends foundry.abstract.TypeDataModel<ReturnType<typeof chartSchema>, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["STARTHROW.Item"];

  static override defineSchema() {
    return chartSchema();
  }

  declare private hexById: Map<string, string> | undefined;

  /** An edit that meets a deletion leaves an entry with no name, which is no world. */
  override prepareBaseData(): void {
    this.worlds = Object.fromEntries(
      Object.entries(this.worlds).filter(([hex, { name }]) => isHex(hex) && name !== ""),
    );
    this.hexById = undefined;
  }

  has(hex: string): boolean {
    return isHex(hex) && isInGrid(cellOf(hex), this);
  }

  /** A hex as this chart labels it. */
  label(hex: string): string {
    return this.fromZero ? shiftedHex(hex, -1) : hex;
  }

  /** A hidden world is an empty hex, to the rules and to players. */
  worldAt(hex: string): ChartedWorld | null {
    const world = this.worlds[hex];
    return world && !world.hidden ? world : null;
  }

  /** Those that are not hidden. */
  get knownWorlds(): [hex: string, world: ChartedWorld][] {
    return Object.entries(this.worlds).filter(([, { hidden }]) => !hidden);
  }

  idAt(hex: string): string {
    return this.worlds[hex]?.id || hex;
  }

  hexOf(id: string): string | undefined {
    this.hexById ??= new Map(Object.keys(this.worlds).map((hex) => [this.idAt(hex), hex]));
    return this.hexById.get(id);
  }
}
