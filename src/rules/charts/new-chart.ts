import { type Die, dieFor, drawFrom, shuffled } from "../dice.js";
import { hexAt, hexDistance, hexesAround, hexesOf, SUBSECTOR } from "./hexes.js";
import { newWorldName } from "./names.js";
import { BLANK_WORLD, FACILITIES, type Port, PORTS, type World, WORLD_TRAITS, type WorldTrait } from "./worlds.js";

const FEWEST_WORLDS = 20;
const MOST_NEW_WORLDS = 30;
const MOST_PORTS_X = 2;

/** Traits that one world would not have together. */
const CLASHES: [WorldTrait, WorldTrait][] = [
  ["frontier", "crowded"],
  ["frontier", "rich"],
  ["frontier", "highTech"],
  ["frontier", "industrial"],
  ["farming", "harsh"],
];

const goTogether = (a: WorldTrait, b: WorldTrait): boolean =>
  a !== b && !CLASHES.some((pair) => pair.includes(a) && pair.includes(b));

/** Each trait's likely ports. A world draws from those of both of its traits. */
const LIKELY_PORTS: Record<WorldTrait, Port[]> = {
  farming: ["B", "C", "C", "D", "D"],
  mining: ["B", "C", "C", "D", "E"],
  industrial: ["A", "B", "B", "C", "C"],
  highTech: ["A", "A", "B", "B", "C"],
  crowded: ["A", "B", "B", "C", "D"],
  rich: ["A", "B", "B", "C", "C"],
  frontier: ["C", "D", "E", "E", "X"],
  harsh: ["C", "D", "D", "E", "X"],
};

function tlOf(traits: readonly WorldTrait[], port: Port, die: Die): number {
  if (traits.includes("highTech")) return drawFrom([4, 4, 5], die);
  if (FACILITIES[port].fittings) return 4;
  return drawFrom(port === "X" ? [0, 1, 2, 3] : FACILITIES[port].repairs ? [3, 4, 4] : [2, 3, 3, 4], die);
}

interface Givens {
  trait?: WorldTrait | undefined;
  ports?: readonly Port[];
}

/** A world that has no text yet. */
export function newWorld(
  die: Die,
  takenNames: readonly string[],
  { trait = drawFrom(WORLD_TRAITS, die), ports = PORTS }: Givens = {},
): World {
  const traits = [
    trait,
    drawFrom(
      WORLD_TRAITS.filter((other) => goTogether(trait, other)),
      die,
    ),
  ];
  const likely = traits.flatMap((one) => LIKELY_PORTS[one]).filter((port) => ports.includes(port));
  const port = drawFrom(likely.length > 0 ? likely : ports, die);
  const danger = die(24) + (FACILITIES[port].repairs ? 0 : 3);
  const zone = danger > 25 ? "red" : danger > 22 ? "amber" : "safe";
  return {
    ...BLANK_WORLD,
    name: newWorldName(die, takenNames),
    port,
    tl: tlOf(traits, port, die),
    traits,
    gasGiant: die(5) > 2,
    zone,
  };
}

/** A chain of one-hex steps that winds and branches, and does not bunch up. */
function chainOf(length: number, die: Die): string[] {
  const chain = [hexAt({ column: 3 + die(2), row: 4 + die(2) })];
  while (chain.length < length) {
    const touching = (hex: string) => chain.filter((other) => hexDistance(hex, other) === 1).length;
    const edge = chain.flatMap((hex) => hexesAround(hex, 1, SUBSECTOR)).filter((hex) => !chain.includes(hex));
    const tips = edge.filter((hex) => touching(hex) === 1);
    chain.push(drawFrom(tips.length > 0 && die(6) > 1 ? tips : edge, die));
  }
  return chain;
}

/** A subsector whose worlds have no text yet. The same seed gives the same chart. */
export function newChart(seed: string | number): { worlds: Record<string, World> } {
  const die = dieFor("chart", seed);
  const count = FEWEST_WORLDS - 1 + die(MOST_NEW_WORLDS - FEWEST_WORLDS + 1);
  const chain = chainOf(Math.ceil((count * 2) / 3) + die(3) - 1, die);
  const nearby = hexesOf(SUBSECTOR).filter(
    (hex) => !chain.includes(hex) && chain.some((link) => hexDistance(hex, link) <= 2),
  );
  const hexes = [...chain, ...shuffled(nearby, die).slice(0, count - chain.length)];
  // The first is that of the port A, and the rest see to it that every trait occurs twice.
  const leading: WorldTrait[] = ["industrial", ...shuffled([...WORLD_TRAITS, ...WORLD_TRAITS], die)];
  const worlds: Record<string, World> = {};
  for (const [index, hex] of hexes.entries()) {
    const made = Object.values(worlds);
    const isLink = index < chain.length;
    const mayBeX = !isLink && made.filter(({ port }) => port === "X").length < MOST_PORTS_X;
    const ports: Port[] = index === 0 ? ["A"] : PORTS.filter((port) => port !== "X" || mayBeX);
    const world = newWorld(
      die,
      made.map(({ name }) => name),
      { trait: leading[index], ports },
    );
    // A ship of rating 1 can travel the whole chain, so no link lacks fuel or is closed.
    worlds[hex] = isLink && world.zone === "red" ? { ...world, zone: "amber" } : world;
  }
  return { worlds };
}
