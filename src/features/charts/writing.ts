import { tableEntries, type TableEntry } from "../../foundry/tables.js";
import { t } from "../../foundry/text/i18n.js";
import type { World } from "../../rules/charts/worlds.js";
import { type Die, drawFrom } from "../../rules/dice.js";
import { present } from "../../ui/widgets.js";

// A new world's text, from the tables of worlds, landings, ports and warnings.

/** One world in so many has a port out of the Ports table. It is short, so more would soon repeat. */
const NAMED_PORT_ODDS = 4;

const listIn = ({ fields }: TableEntry, key: string): unknown[] => [fields[key] ?? []].flat();

/** A field that an entry leaves out suits any world. */
function fitsWorld(entry: TableEntry, { port, traits, zone, gasGiant }: World): boolean {
  const own = { ports: [port], traits, zone: [zone], gasGiant: [gasGiant] };
  return Object.entries(own).every(
    ([key, values]) => listIn(entry, key).length === 0 || values.some((value) => listIn(entry, key).includes(value)),
  );
}

/** Returns a function that writes one world after another, and repeats no sentence while there is one that is unused. */
export async function worldWriter(die: Die): Promise<(world: World) => World> {
  const [features = [], landings = [], ports = [], warnings = []] = await Promise.all(
    ["worlds", "landings", "ports", "warnings"].map(tableEntries),
  );
  const used = new Set<TableEntry>();

  function draw(entries: readonly TableEntry[], world: World, mayRepeat = true): TableEntry | null {
    const fitting = entries.filter((entry) => fitsWorld(entry, world));
    const fresh = fitting.filter((entry) => !used.has(entry));
    const pool = fresh.length > 0 || !mayRepeat ? fresh : fitting;
    const entry = pool.length > 0 ? drawFrom(pool, die) : null;
    if (entry) used.add(entry);
    return entry;
  }

  return (world) => {
    const named = die(NAMED_PORT_ODDS) === 1 && draw(ports, world, false);
    const parts = present(
      ...world.traits.map((trait) => draw(features, { ...world, traits: [trait] })),
      named ? { ...named, text: t("Chart.namedPort", { name: named.name, text: named.text }) } : draw(landings, world),
      draw(warnings, world),
    );
    return {
      ...world,
      text: parts.map(({ text }) => text).join(" "),
      notes: present(...parts.map(({ twist }) => twist)).join("\n"),
    };
  };
}
