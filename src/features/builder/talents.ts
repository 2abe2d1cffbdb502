/** Writing the foci and techniques that a hero has gained. */

import { copyOf, type ItemData } from "../../data/items/copy.js";
import { entryKey } from "../../data/items/identity.js";
import { type Character, itemsOf } from "../../data/lookup.js";
import { isSame } from "../../data/patch.js";
import { nameOf } from "../../foundry/map/names.js";
import { type Hero, lessonKey } from "../../rules/building/hero.js";
import { Refusal } from "../../rules/refusal.js";
import type { Draft } from "../../state/draft.js";
import { arrivalData } from "../inventory/index.js";
import { type BuildLibrary, heroOf } from "./library.js";
import type { BuildSession } from "./session.js";

export function talentData(library: BuildLibrary, hero: Hero, before: Hero): ItemData[] {
  const foci = hero.foci.slice(before.foci.length).flatMap(({ key: slug, level, skill }) => {
    const focus = library.find("focus", slug);
    return focus ? [copyOf(focus, { slug, level, skill: skill || focus.system.skill })] : [];
  });
  const techniques = hero.techniques
    .slice(before.techniques.length)
    .flatMap((key) => library.find("technique", key) ?? []);
  return [...foci, ...techniques.map((technique) => arrivalData(technique))];
}

interface Talents {
  raised: Item.OfType<"focus">[];
  added: { id: string; name: string }[];
}

/** Gives a character's copy of a focus all that the one on offer does. */
export function adoptPerks(
  draft: Draft<Character>,
  own: Item.OfType<"focus">,
  { system: { _source: offered } }: Item.OfType<"focus">,
): void {
  for (const key of ["first", "second", "perks", "usesFrom"] as const) draft.setOn(own, key, offered[key]);
  draft.setOn(own, "uses.per", offered.uses.per);
  draft.setOn(own, "uses.max", offered.uses.max);
}

/** It is refused if the character is no longer the one that the session started from. */
export function addTalents(
  draft: Draft<Character>,
  library: BuildLibrary,
  { start, progress: { hero } }: BuildSession,
): Talents {
  const { actor } = draft;
  if (!isSame(heroOf(actor), start)) throw new Refusal("changedMeanwhile", { name: nameOf(actor) });
  const raised = itemsOf(actor, "focus").filter((focus, index) => (hero.foci[index]?.level ?? 0) > focus.system.level);
  for (const focus of raised) {
    draft.setOn(focus, "level", 2);
    adoptPerks(draft, focus, library.find("focus", entryKey(focus)) ?? focus);
  }
  for (const key of hero.foci.slice(start.foci.length).map(lessonKey))
    if (start.deletedFoci.includes(key)) draft.set(`deletedFoci.${key}`, false);
  return {
    raised,
    added: talentData(library, hero, start).map((data) => ({ id: draft.addItem(data), name: data.name })),
  };
}
