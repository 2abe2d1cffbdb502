import { hexAt, LONGEST_SIDE, SUBSECTOR } from "../../rules/charts/hexes.js";
import {
  MOST_WORLD_TRAITS,
  mustBeFewWorlds,
  type Port,
  WORLD_TRAITS,
  type WorldTrait,
} from "../../rules/charts/worlds.js";
import { clamp } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { type Data, excerpt, type Problem } from "../shared/record.js";
import { isData, listAt, textAt, wholeAt } from "../shared/values.js";
import { addText, newWorldRecord, type Survey, type WorldRecord } from "./record.js";

// The JSON that Sectors Without Number exports. A system is a world, described by its most populous planet.

const PLACES = ["system", "blackHole"];
const PARTS = [
  "planet",
  "asteroidBelt",
  "asteroidBase",
  "moon",
  "moonBase",
  "gasGiantMine",
  "spaceStation",
  "deepSpaceStation",
  "orbitalRuin",
  "refuelingStation",
  "researchBase",
  "note",
];
const STATIONS = ["refuelingStation", "spaceStation", "deepSpaceStation", "gasGiantMine"];

/** Least to most, with the port that each suggests. */
const POPULATIONS: [pattern: RegExp, port: Port][] = [
  [/^failed/i, "X"],
  [/^outpost/i, "E"],
  [/^fewer/i, "D"],
  [/^(several|alien)/i, "C"],
  [/^hundreds/i, "B"],
  [/^billions/i, "A"],
];

interface Entity {
  kind: string;
  data: Data;
}

/** What belongs to a system. Hiding passes down to it from whatever it orbits. */
interface Part extends Entity {
  hidden: boolean;
}

const populationOf = ({ data }: Entity): number =>
  POPULATIONS.findIndex(([pattern]) => pattern.test(textAt(data, "attributes.population")));

function entitiesOf(file: Data, kinds: readonly string[]): Map<string, Entity> {
  return new Map(
    kinds.flatMap((kind) =>
      Object.entries(isData(file[kind]) ? file[kind] : {}).flatMap(([id, data]) =>
        isData(data) ? [[`${kind} ${id}`, { kind, data }] as const] : [],
      ),
    ),
  );
}

function guessTraits(main: Entity, kinds: readonly string[], tl: number): WorldTrait[] {
  const says = (key: string, pattern: RegExp) => pattern.test(textAt(main.data, `attributes.${key}`));
  const people = populationOf(main);
  const isBreathable = says("atmosphere", /^breathable/i);
  const fits: Record<WorldTrait, boolean> = {
    farming: isBreathable && says("biosphere", /^human/i) && people < 5,
    mining: kinds.some((kind) => /^asteroid|Mine$/.test(kind)),
    industrial: people >= 4 && tl >= 3,
    highTech: tl >= 5 || says("techLevel", /\+/),
    crowded: people === 5,
    rich: isBreathable && tl >= 4 && people >= 3,
    frontier: people === 1 || people === 2,
    harsh: !isBreathable,
  };
  // A population in another language is unknown, and so is the rest of what is said in words.
  return people > 0 ? WORLD_TRAITS.filter((trait) => fits[trait]).slice(0, MOST_WORLD_TRAITS) : [];
}

function guessPort(main: Entity | undefined, kinds: readonly string[], tl: number): Port {
  const byPeople = main ? (POPULATIONS[populationOf(main)]?.[1] ?? "D") : "X";
  const byTl = tl >= 4 ? "A" : tl === 3 ? "C" : "E";
  const port = byPeople > byTl ? byPeople : byTl;
  return port > "D" && kinds.some((kind) => STATIONS.includes(kind)) ? "D" : port;
}

const DESCRIBED = [
  "atmosphere",
  "temperature",
  "biosphere",
  "population",
  "techLevel",
  "occupation",
  "situation",
  "description",
  "content",
];

function describe(record: WorldRecord, { kind, data, hidden }: Part): void {
  const facts = DESCRIBED.map((key) => textAt(data, `attributes.${key}`))
    .filter(Boolean)
    .join(" · ");
  const name = textAt(data, "name");
  // A base's situation is a hook for the GM, and a secret tag looks like any other.
  const isOpen = !hidden && (kind === "planet" || PLACES.includes(kind));
  if (facts || !PLACES.includes(kind)) addText(record, isOpen ? "text" : "notes", facts ? `${name}: ${facts}` : name);
  for (const tag of listAt(data, "attributes.tags"))
    addText(
      record,
      "notes",
      `${name}: ${Object.keys(tag)
        .map((key) => textAt(tag, key))
        .filter(Boolean)
        .join(" · ")}`,
    );
}

function worldOf(place: Part, parts: readonly Part[]): WorldRecord {
  const [column, row] = [wholeAt(place.data, "x"), wholeAt(place.data, "y")];
  const isPlaced = Math.min(column, row) >= 1 && Math.max(column, row) <= LONGEST_SIDE;
  const record = newWorldRecord(
    isPlaced ? hexAt({ column: column - 1, row: row - 1 }) : "",
    textAt(place.data, "name"),
  );
  // What players cannot see must not show in what they can.
  const shown = parts.filter(({ hidden }) => place.hidden || !hidden);
  const kinds = shown.map(({ kind }) => kind);
  const [main] = shown.filter(({ kind }) => kind === "planet").sort((a, b) => populationOf(b) - populationOf(a));
  const tl = /\d/.exec(textAt(main?.data, "attributes.techLevel"))?.[0];
  const { world, guesses } = record;
  if (tl) world.tl = Number(tl);
  else guesses.add("tl");
  Object.assign(world, {
    hidden: place.hidden,
    port: guessPort(main, kinds, world.tl),
    traits: main ? guessTraits(main, kinds, world.tl) : [],
    gasGiant: kinds.includes("gasGiantMine"),
    zone: place.kind === "blackHole" ? "red" : "safe",
  });
  guesses.add("port").add("traits").add("zone");
  for (const part of [place, ...parts]) describe(record, part);
  return record;
}

const DEEPEST = 10;

export function readSectors(file: unknown): Survey {
  const [sector] = isData(file) ? entitiesOf(file, ["sector"]).values() : [];
  if (!isData(file) || !sector) throw new Refusal("notAChart");
  const places = entitiesOf(file, PLACES);
  mustBeFewWorlds(places.size);
  const all = new Map([...places, ...entitiesOf(file, PARTS)]);
  const parts = new Map([...places.values()].map((place) => [place, [] as Part[]]));
  const problems: Problem[] = textAt(sector.data, "attributes.description")
    ? [{ reason: "sectorText", details: {} }]
    : [];
  for (const entity of all.values()) {
    if (parts.has(entity)) continue;
    let holder: Entity | undefined = entity;
    let hidden = false;
    for (let depth = 0; holder && !parts.has(holder) && depth < DEEPEST; depth++) {
      hidden ||= holder.data.isHidden === true;
      holder = all.get(`${textAt(holder.data, "parentEntity")} ${textAt(holder.data, "parent")}`);
    }
    const own = holder && parts.get(holder);
    if (own) own.push({ ...entity, hidden });
    else problems.push({ reason: "noSystem", details: { name: excerpt(textAt(entity.data, "name")) } });
  }
  const side = (key: "columns" | "rows") => clamp(wholeAt(sector.data, key, SUBSECTOR[key]), 1, LONGEST_SIDE);
  return {
    format: "sectors",
    name: textAt(sector.data, "name").slice(0, 100),
    problems,
    grid: { ...SUBSECTOR, columns: side("columns"), rows: side("rows") },
    worlds: [...parts].map(([place, own]) =>
      worldOf({ ...place, hidden: place.data.isHidden === true || sector.data.isHidden === true }, own),
    ),
  };
}
