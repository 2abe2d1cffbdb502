import { asData, type Data, deepClone, expandObject, mergeObject } from "../../sandbox/common/objects.js";
import { DISPOSITIONS, tokenDefaults } from "../../src/data/actors/token-defaults.js";
import { untrainedSkills } from "../../src/data/actors/character-schema.js";
import { cleanFormula } from "../../src/rules/formula.js";
import { facePath } from "../../src/foundry/faces.js";
import { iconPath } from "../../src/foundry/system.js";
import manifest from "../../system.json" with { type: "json" };
import { isIcon, type Medallion } from "../icons.js";
import type { MapPlan } from "./map-plan.js";
import { sceneOf } from "./maps.js";
import { MODELS } from "../models.js";
import { type Entry, idFor, type Library, type Source, uuidOf } from "./sources.js";
import { renderText } from "./text.js";

/** A server refuses documents from a newer core than itself, so each is stamped with the oldest that we support. */
export const STATS = { coreVersion: "13.341", systemId: manifest.id, systemVersion: manifest.version };

const SORT_STEP = 1000;

/** Where a document sits: its collections, such as `actors.items`, and the id at each depth. */
interface Place {
  path: string[];
  ids: string[];
}

const inside = ({ path, ids }: Place, collection: string, id: string): Place => ({
  path: [...path, collection],
  ids: [...ids, id],
});

const identity = ({ path, ids }: Place): Data => ({
  _id: ids.at(-1),
  _key: `!${path.join(".")}!${ids.join(".")}`,
  _stats: STATS,
});

/** A table's formula and results, as they are written or as they follow from its list. */
function rollsOf(entry: Entry): Pick<Entry, "formula" | "results"> {
  const list = entry.list ?? (entry.names && Object.fromEntries(entry.names.map((name) => [name, ""])));
  if (!list) return entry;
  if (entry.formula || entry.results) throw new Error("A table with a list takes no formula or results.");
  const rows = Object.entries(list);
  return {
    formula: `1d${rows.length}`,
    results: rows.map(([name, result], index) => ({
      ...(typeof result === "string" ? { text: result } : result),
      range: [index + 1, index + 1],
      name,
    })),
  };
}

/** A job's pay and time, for a plain draw. As a list it is no paragraph, so the system does not read it as text. */
const termsOf = ({ pay, days }: Data): string =>
  typeof pay === "number"
    ? `- ${pay.toLocaleString("en")} credits\n- ${Number(days)} days, and the time to get there`
    : "";

/** Turns entries into documents in the v13 shape, checking each against its data model. */
export class DocumentBuilder {
  readonly icons = new Set<string>();
  readonly medallions: Medallion[] = [];
  readonly maps: MapPlan[] = [];

  constructor(private readonly library: Library) {}

  build({ pack, documentName, entry }: Source): Data {
    const at = (collection: string): Place => ({ path: [collection], ids: [idFor(pack, entry.key)] });
    const builders: Record<string, () => Data> = {
      Actor: () => this.#actor(entry, at("actors")),
      Adventure: () => this.#adventure(entry, at("adventures")),
      Item: () => this.#item(entry, at("items")),
      JournalEntry: () => this.#journal(entry, at("journal"), pack),
      Macro: () => this.#macro(entry, at("macros")),
      RollTable: () => this.#table(entry, at("tables")),
    };
    return { ...builders[documentName]?.(), name: entry.name, flags: { [manifest.id]: { key: entry.key } } };
  }

  #inherit(entry: Partial<Entry>): Partial<Entry> {
    if (!entry.from) return entry;
    const base = this.#inherit(this.library.find(entry.from).entry);
    const system = mergeObject(deepClone(base.system ?? {}), entry.system ?? {});
    return { ...base, ...entry, system, items: [...(base.items ?? []), ...(entry.items ?? [])] };
  }

  #image(icon = ""): string {
    if (!isIcon(icon)) throw new Error(`There is no icon called "${icon}".`);
    this.icons.add(icon);
    return iconPath(icon);
  }

  #system(documentName: string, type = "", system: Data): Data {
    const model = MODELS[documentName]?.[type];
    if (!model) throw new Error(`"${type}" is not a type of ${documentName}.`);
    return model.cleanData(system);
  }

  #item(given: Partial<Entry>, place: Place): Data {
    const { key, name, type, icon, text, system, effects = [], contents } = this.#inherit(given);
    if (!name || !text) throw new Error("An item needs a name and a text.");
    const packed = contents?.map(({ from, ...rest }) => {
      const source = this.library.find(from);
      return { uuid: uuidOf(source), name: source.entry.name, ...rest };
    });
    if (type === "weapon") cleanFormula(String(system?.damage));
    const description = renderText(text, this.library);
    return {
      ...identity(place),
      name,
      type,
      img: this.#image(icon),
      system: this.#system("Item", type, { ...system, slug: key, description, ...(packed && { contents: packed }) }),
      effects: effects.map((effect) => ({
        ...identity(inside(place, "effects", idFor(...place.ids, effect.name))),
        name: effect.name,
        img: this.#image(icon),
        // A server may not upgrade a record that lacks part of its shape.
        type: "base",
        system: {},
        disabled: false,
        transfer: true,
        statuses: [],
        description: "",
        origin: null,
        duration: {
          seconds: null,
          rounds: null,
          turns: null,
          startTime: null,
          startRound: null,
          startTurn: null,
          combat: null,
        },
        changes: Object.entries(effect.adds).map(([bonus, value]) => ({
          key: `system.bonuses.${bonus}`,
          mode: 2,
          value: String(value),
        })),
      })),
    };
  }

  #actor(given: Entry, place: Place): Data {
    const { name, type = "", icon = "", medallion, side, text, system, unique, items = [] } = this.#inherit(given);
    if (!text) throw new Error("An actor needs a text.");
    const usual = type === "npc" ? "foe" : "craft";
    const set = medallion ?? (side === "foe" ? side : usual);
    const img = facePath(set, icon);
    // Worlds that were made before there were medallions show the plain icon.
    this.#image(icon);
    this.medallions.push([set, icon]);
    // A craft that was blue in an earlier release still is in those worlds.
    if (side) this.medallions.push([usual, icon]);
    // An NPC's text is what it does, which its sheet shows first.
    const described = type === "npc" ? { tactics: text.trim() } : { notes: renderText(text, this.library) };
    const defaults = {
      hp: { value: asData(system?.hp).max },
      ...(type === "character" && { skills: untrainedSkills() }),
    };
    return {
      ...identity(place),
      type,
      img,
      system: this.#system("Actor", type, mergeObject(defaults, { ...system, ...described })),
      prototypeToken: expandObject({
        name,
        ...tokenDefaults(type, img),
        ...(unique && { appendNumber: false }),
        ...(side && { disposition: DISPOSITIONS[side] }),
      }),
      items: items.map((item, index) => ({
        ...this.#item(
          typeof item === "string" ? { from: item } : item,
          inside(place, "items", idFor(...place.ids, `${index}`)),
        ),
        sort: index * SORT_STEP,
      })),
      effects: [],
    };
  }

  #journal({ key, pages = [] }: Entry, place: Place, pack: string): Data {
    return {
      ...identity(place),
      pages: pages.map((page, index) => ({
        ...identity(inside(place, "pages", idFor(pack, key, page.key))),
        name: page.name,
        type: "text",
        title: { show: true, level: 1 },
        text: { format: 1, content: renderText(page.text, this.library) },
        sort: index * SORT_STEP,
        flags: { [manifest.id]: { key: page.key } },
      })),
    };
  }

  #adventure({ icon, text = "", maps = [] }: Entry, place: Place): Data {
    this.maps.push(...maps);
    const scenes = maps.map((plan) => sceneOf(plan, STATS));
    return {
      ...identity(place),
      img: this.#image(icon),
      caption: "",
      description: renderText(text, this.library),
      scenes,
    };
  }

  #macro({ icon, command }: Entry, place: Place): Data {
    if (!command) throw new Error("A macro needs a command.");
    return { ...identity(place), type: "script", scope: "global", img: this.#image(icon), command: command.trim() };
  }

  #table(entry: Entry, place: Place): Data {
    const { icon, text = "" } = entry;
    const { formula, results = [] } = rollsOf(entry);
    return {
      ...identity(place),
      img: this.#image(icon),
      description: renderText(text, this.library),
      formula,
      replacement: true,
      displayRoll: true,
      results: results.map(({ name, key = name, range, text: description, twist = "", ...fields }) => ({
        ...identity(inside(place, "results", idFor(...place.ids, key))),
        type: "text",
        name,
        description: renderText([description, termsOf(fields), twist].join("\n\n"), this.library),
        flags: { [manifest.id]: fields },
        range,
        weight: 1,
        drawn: false,
      })),
    };
  }
}
