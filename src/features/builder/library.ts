import { withoutRemoved } from "../../data/fields.js";
import { entryKey } from "../../data/items/identity.js";
import { type AnyItem, type Character, isItem, itemsOf } from "../../data/lookup.js";
import { skillsOf } from "../../data/skills.js";
import { CONFIGURATION } from "../../foundry/config.js";
import type { Catalogue, Hero } from "../../rules/building/hero.js";
import type { Option } from "../../rules/building/script.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { byKey, isOneOf } from "../../rules/keys.js";
import { sum } from "../../rules/modifiers.js";
import { slotsFor } from "../../rules/people.js";
import { ALL_SKILLS } from "../../rules/skills.js";
import { contentsOf } from "../inventory/index.js";

/** The items that a character can be built from, and the same as the rules see them. */
export interface BuildLibrary {
  catalogue: Catalogue;
  find<Type extends AnyItem["type"] & Option["kind"]>(type: Type, key: string): Item.OfType<Type> | undefined;
}

/** A kit that has lost an item is refused when it is unpacked, and not here. */
async function kitLoad(kit: Item.OfType<"kit">): Promise<Omit<Catalogue["kits"][number], "key">> {
  const contents = await contentsOf(kit).catch(() => []);
  const slots = (ready: boolean) =>
    sum(
      contents.map(([{ system }, arrival]) =>
        arrival.ready === ready ? slotsFor(system.encumbrance, arrival.quantity ?? 1, system.bundled) : 0,
      ),
    );
  const bonuses = contents.map(([item, { ready }]) => (item.type === "armor" && ready ? item.system.loadBonus : 0));
  return { readied: slots(true), stowed: slots(false), loadBonus: Math.max(0, ...bonuses) };
}

/**
 * A world copy of a compendium entry takes its place, so a GM can change it, and so does an item that has been dropped.
 * A character who already exists is offered no kits.
 */
export async function readLibrary(character?: Character, dropped?: AnyItem): Promise<BuildLibrary> {
  const packed = await Promise.all(
    CONFIGURATION.builderPacks.map(async (id) => (await game.packs.get(id)?.getDocuments()) ?? []),
  );
  const all: unknown[] = [
    ...(character?.items.contents ?? []),
    ...packed.flat(),
    ...game.items.filter(({ visible }) => visible),
    dropped,
  ];
  const byKeyOf = <Type extends AnyItem["type"]>(type: Type) => {
    const items = new Map(all.filter((item) => isItem(item, type)).map((item) => [entryKey(item as AnyItem), item]));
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
      const { combat, openTo, repeatable, perks } = system;
      // A skill that has been chosen on the item itself is the only one on offer.
      const bonusSkill = system.bonusSkill && (system.skill || system.bonusSkill);
      return {
        key,
        combat,
        openTo,
        repeatable,
        bonusSkill,
        wildTalent: perks.some(({ kind }) => kind === "wildTalent"),
      };
    }),
    techniques: [...byType.technique].map(([key, { system }]) => ({
      key,
      discipline: system.discipline,
      level: system.level,
      needsCore: system.needsCore,
    })),
    kits: await Promise.all(
      [...(character ? [] : byType.kit)].map(async ([key, kit]) => ({ key, ...(await kitLoad(kit)) })),
    ),
  };
  return {
    catalogue,
    find(type, key) {
      const offered: unknown = byType[type].get(key);
      // A compendium does not overrule what has been done to a character's own copy.
      const isStock = isItem(offered, "focus") && offered.pack && !offered.system.repeatable;
      const own = isStock && character && itemsOf(character, "focus").find((focus) => entryKey(focus) === key);
      const item: unknown = own || offered;
      return isItem(item, type) ? item : undefined;
    },
  };
}

/** How the world's list, and a character's own skills, differ from ours. */
export function skillsOnOffer(character?: Character): Pick<Hero, "ownSkills" | "hiddenSkills"> {
  const listed = skillsOf(character ? [character] : []);
  return {
    ownSkills: [...listed.keys()].filter((key) => !isOneOf(ALL_SKILLS, key)),
    hiddenSkills: ALL_SKILLS.filter((key) => !listed.has(key)),
  };
}

/** Stored values only, so that no effect's bonus is baked in. */
export function heroOf(character: Character): Hero {
  const stored = character.system.toObject();
  const skills = Object.entries(withoutRemoved(stored.skills));
  return {
    scale: stored.scale,
    scores: byKey(CHARACTERISTICS, (key) => stored.characteristics[key].score),
    characterClass: stored.class,
    level: stored.level,
    hp: stored.hp.max,
    background: itemsOf(character, "background").map(entryKey)[0] ?? "",
    skills: Object.fromEntries(skills.flatMap(([key, { level }]) => (level === null ? [] : [[key, level]]))),
    ...skillsOnOffer(character),
    foci: itemsOf(character, "focus").map((focus) => ({
      key: entryKey(focus),
      level: focus.system.level,
      skill: focus.system.skill,
    })),
    deletedFoci: Object.keys(stored.deletedFoci).filter((key) => stored.deletedFoci[key]),
    techniques: itemsOf(character, "technique").map(entryKey),
    skillPoints: stored.skillPoints,
    boosts: stored.boosts,
    kit: "",
    credits: 0,
  };
}
