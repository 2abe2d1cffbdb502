import { untrainedSkills } from "../../data/actors/character-schema.js";
import { type Character, idOf } from "../../data/lookup.js";
import { type Figure, figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { creation } from "../../rules/building/creation.js";
import { blankHero, type Hero } from "../../rules/building/hero.js";
import type { BuildChoices } from "../../rules/building/script.js";
import { CHARACTERISTICS, type Scale } from "../../rules/characteristics.js";
import { byKey } from "../../rules/keys.js";
import { modifier, sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { ALL_SKILLS } from "../../rules/skills.js";
import { change } from "../../state/change.js";
import { create } from "../../state/documents.js";
import { copyOf, type Draft, type ItemData } from "../../state/draft.js";
import { mustCreateActors, mustOwn } from "../../state/guards.js";
import { modeFrom, type NewCard, newCard, post } from "../../state/post.js";
import { unpack } from "../inventory/actions.js";
import { type BuildLibrary, heroOf } from "./library.js";
import { BuildSession } from "./session.js";

export const creationSession = (library: BuildLibrary, scale: Scale, draft?: BuildChoices): BuildSession =>
  new BuildSession(blankHero(scale), (hero) => creation(hero, library.catalogue), draft);

/** The data of the foci and techniques that a hero has gained since `before`. */
export function talentData(library: BuildLibrary, hero: Hero, before: Hero): ItemData[] {
  const copy = (type: "focus" | "technique", slug: string, system = {}) => {
    const item = library.find(type, slug);
    return item ? [copyOf(item, { ...system, slug })] : [];
  };
  const foci = hero.foci
    .slice(before.foci.length)
    .flatMap(({ key, level, skill }) => copy("focus", key, { level, skill }));
  return [...foci, ...hero.techniques.slice(before.techniques.length).flatMap((key) => copy("technique", key))];
}

function systemData(hero: Hero, credits: number, goal: string) {
  const skills = byKey(ALL_SKILLS, (key) => ({ ...untrainedSkills()[key], level: hero.skills[key] ?? null }));
  const characteristics = byKey(CHARACTERISTICS, (key) => ({ score: hero.scores[key] }));
  return {
    scale: hero.scale,
    class: hero.characterClass ?? "expert",
    characteristics,
    skills,
    credits,
    goal,
    hp: { max: hero.hp },
  };
}

/** Turns a character into a new one, at level 1 and with only the new items. */
function rebuild(
  draft: Draft<Character>,
  name: string,
  system: ReturnType<typeof systemData>,
  items: ItemData[],
): void {
  const { actor } = draft;
  draft.claim("level");
  draft.rename(name);
  for (const key of ["scale", "class", "characteristics", "goal"] as const) draft.set(key, system[key]);
  for (const key of ALL_SKILLS) draft.set(`skills.${key}`, system.skills[key]);
  for (const key of heroOf(actor).ownSkills) draft.remove(`skills.${key}`);
  draft.set("level", 1);
  draft.set("levels", []);
  draft.set("abilitySpent", false);
  for (const key of ["skillPoints", "boosts"] as const) draft.set(key, 0);
  for (const { id } of actor.system.effort.commitments) draft.remove(`effort.committed.${id}`);
  for (const tally of ["xp", "strain", "torched"] as const) draft.bringTo(tally, 0);
  draft.bringTo("credits", system.credits);
  // Hit points move with their maximum, so someone who is unhurt at the old one is unhurt at the new.
  draft.bringTo("hp", actor.system.hp.max);
  draft.set("hp.max", system.hp.max);
  for (const item of actor.items) draft.removeItem(idOf(item));
  for (const item of items) draft.addItem(item);
}

function creationCard(speaker: Figure, { progress }: BuildSession, rolls: object[]): NewCard<"report"> {
  const { hero, thrown } = progress;
  const lines = thrown.flatMap(({ id, results }) => {
    const [what = ""] = id.split(".");
    const key = CHARACTERISTICS.find((one) => one === what);
    if (what === "hp") return [modifier("startingHp", hero.hp, `${sum(results)}`)];
    if (what === "credits") return [modifier("credits", hero.credits, results.join(" + "))];
    return key ? [modifier(`rolled.${key}`, sum(results), results.join(" + "))] : [];
  });
  const system = { occasion: "creation", sections: [{ ...subjectOf(speaker), lines }] };
  return newCard("report", system, { mode: modeFrom({}), speaker, rolls });
}

export function randomName(): string {
  const [given = "", family = ""] = ["given", "family"].map((part) => {
    const names = t(`Builder.names.${part}`).split(",");
    return names[Math.floor(CONFIG.Dice.randomUniform() * names.length)]?.trim();
  });
  return `${given} ${family}`;
}

/** Writes a finished session as a new actor, or over one that the user owns. */
export async function finishCreation(
  library: BuildLibrary,
  session: BuildSession,
  { name = "", goal = "" },
  onto?: Character,
): Promise<Character> {
  if (onto) mustOwn(onto);
  else mustCreateActors();
  if (name.trim() === "") throw new Refusal("needsName");
  const { hero } = session.progress;
  const [kit, background] = [library.find("kit", hero.kit), library.find("background", hero.background)];
  const items = [
    ...(background ? [copyOf(background)] : []),
    ...talentData(library, hero, session.start),
    ...(kit ? await unpack(kit) : []),
  ];
  const system = systemData(hero, hero.credits + (kit?.system.credits ?? 0), goal);
  if (onto) await change(onto, (draft) => rebuild(draft, name, system, items));
  const [actor] = onto
    ? [onto]
    : await create<Character>(Actor.implementation, [{ name, type: "character", system, items }]);
  if (!actor) throw new Refusal("notSaved");
  await post(creationCard(figureOf(actor), session, await session.rolls()));
  return actor;
}
