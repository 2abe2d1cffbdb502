import { type AnyItem, type Character, isItem, itemsOf } from "../../data/lookup.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import type { Catalogue, Hero } from "../../rules/building/hero.js";
import type { Option } from "../../rules/building/script.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { byKey, isOneOf } from "../../rules/keys.js";
import { ALL_SKILLS } from "../../rules/skills.js";

const PACKS = ["backgrounds", "foci", "techniques", "kits"];

export const slugOf = ({ system, id }: AnyItem): string => system.slug || (id ?? "");

/** The items that a character can be built from, and the same as the rules see them. */
export interface BuildLibrary {
  catalogue: Catalogue;
  find<Type extends AnyItem["type"] & Option["kind"]>(type: Type, key: string): Item.OfType<Type> | undefined;
}

/** A world copy of a compendium entry takes its place, so a GM can change it. A renamed copy is an entry of its own. */
export async function readLibrary(character?: Character): Promise<BuildLibrary> {
  const packed = await Promise.all(
    PACKS.map(async (name) => (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? []),
  );
  const stock: unknown[] = [...(character?.items.contents ?? []), ...packed.flat()];
  const world: unknown[] = game.items.filter(({ visible }) => visible);
  const byKeyOf = <Type extends AnyItem["type"]>(type: Type) => {
    const items = new Map(stock.filter((item) => isItem(item, type)).map((item) => [slugOf(item as AnyItem), item]));
    for (const item of world.filter((one) => isItem(one, type))) {
      const slug = slugOf(item as AnyItem);
      items.set(items.get(slug)?.name === item.name ? slug : (item.id ?? ""), item);
    }
    return new Map([...items].sort(([, a], [, b]) => a.name.localeCompare(b.name, game.i18n.lang)));
  };
  const byType = {
    background: byKeyOf("background"),
    focus: byKeyOf("focus"),
    technique: byKeyOf("technique"),
    kit: byKeyOf("kit"),
  };
  const catalogue = {
    backgrounds: [...byType.background].map(([key, { system }]) => ({
      key,
      freeSkill: system.freeSkill,
      quickSkills: Object.values(system.quickSkills),
      learning: Object.values(system.toObject().learning).map(String),
    })),
    foci: [...byType.focus].map(([key, { system }]) => {
      const { combat, openTo, bonusSkill, perks } = system;
      return { key, combat, openTo, bonusSkill, wildTalent: perks.some(({ kind }) => kind === "wildTalent") };
    }),
    techniques: [...byType.technique].map(([key, { system }]) => ({
      key,
      discipline: system.discipline,
      level: system.level,
    })),
    kits: [...byType.kit.keys()].map((key) => ({ key })),
  };
  return {
    catalogue,
    find(type, key) {
      const item: unknown = byType[type].get(key);
      return isItem(item, type) ? item : undefined;
    },
  };
}

/** Stored values only, so that no effect's bonus is baked in. */
export function heroOf(character: Character): Hero {
  const stored = character.system.toObject();
  const skills = Object.entries(stored.skills);
  return {
    scale: stored.scale,
    scores: byKey(CHARACTERISTICS, (key) => stored.characteristics[key].score),
    characterClass: stored.class,
    level: stored.level,
    hp: stored.hp.max,
    background: itemsOf(character, "background").map(slugOf)[0] ?? "",
    skills: Object.fromEntries(skills.flatMap(([key, { level }]) => (level === null ? [] : [[key, level]]))),
    ownSkills: skills.map(([key]) => key).filter((key) => !isOneOf(ALL_SKILLS, key)),
    foci: itemsOf(character, "focus").map((focus) => ({
      key: slugOf(focus),
      level: focus.system.level,
      skill: focus.system.skill,
    })),
    techniques: itemsOf(character, "technique").map(slugOf),
    skillPoints: stored.skillPoints,
    boosts: stored.boosts,
    kit: "",
    credits: 0,
  };
}
