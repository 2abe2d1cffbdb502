import { untrainedSkills } from "../../data/actors/character-schema.js";
import type { Character } from "../../data/lookup.js";
import { removals } from "../../foundry/compat.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { creation } from "../../rules/building/creation.js";
import { blankHero, type Hero } from "../../rules/building/hero.js";
import type { Draft } from "../../rules/building/script.js";
import { CHARACTERISTICS, type Scale } from "../../rules/characteristics.js";
import { byKey } from "../../rules/keys.js";
import { modifier, sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { ALL_SKILLS } from "../../rules/skills.js";
import { addItems, copyOf, create, removeItems, write } from "../../state/documents.js";
import { mustCreateActors, mustOwn } from "../../state/guards.js";
import { changeHitPoints } from "../../state/hit-points.js";
import { modeFrom, postCard } from "../../state/post.js";
import { unpack } from "../inventory/actions.js";
import { type BuildLibrary, heroOf } from "./library.js";
import { BuildSession } from "./session.js";

export const creationSession = (library: BuildLibrary, scale: Scale, draft?: Draft): BuildSession =>
  new BuildSession(blankHero(scale), (hero) => creation(hero, library.catalogue), draft);

/** The data of the foci and techniques that a hero has gained since `before`. */
export function talentData(library: BuildLibrary, hero: Hero, before: Hero): object[] {
  const copy = (type: "focus" | "technique", slug: string, system = {}) => {
    const item = library.find(type, slug);
    return item ? [copyOf(item, { ...system, slug })] : [];
  };
  const foci = hero.foci
    .slice(before.foci.length)
    .flatMap(({ key, level, skill }) => copy("focus", key, { level, skill }));
  return [...foci, ...hero.techniques.slice(before.techniques.length).flatMap((key) => copy("technique", key))];
}

/** Adds items, then changes the actor. If the change fails the items go again, so nothing is half-written. */
export async function addThenWrite(
  actor: Character,
  items: object[],
  changes: (added: (string | null)[]) => object,
): Promise<void> {
  const added = (await addItems(actor, items)).map(({ id }) => id);
  try {
    if (added.length < items.length || !(await write(actor, changes(added), { diff: false })))
      throw new Refusal("notSaved");
  } catch (error) {
    await removeItems(actor, added);
    throw error;
  }
}

function systemData(hero: Hero, credits: number, goal: string) {
  const skills = byKey(ALL_SKILLS, (key) => ({ ...untrainedSkills()[key], level: hero.skills[key] ?? null }));
  const characteristics = byKey(CHARACTERISTICS, (key) => ({ score: hero.scores[key] }));
  const fresh = {
    level: 1,
    xp: 0,
    skillPoints: 0,
    boosts: 0,
    levels: [],
    abilitySpent: false,
    strain: { value: 0 },
    effort: { torched: 0, commitments: [] },
  };
  return {
    ...fresh,
    scale: hero.scale,
    class: hero.characterClass,
    characteristics,
    skills,
    credits,
    goal,
    hp: { value: hero.hp, max: hero.hp },
  };
}

async function replace(
  actor: Character,
  name: string,
  system: ReturnType<typeof systemData>,
  items: object[],
): Promise<Character> {
  const old = actor.items.map(({ id }) => id);
  const skills = { ...system.skills, ...removals(heroOf(actor).ownSkills) };
  await addThenWrite(actor, items, () => ({ name, system: { ...system, skills } }));
  await removeItems(actor, old);
  return actor;
}

async function report(actor: Character, session: BuildSession): Promise<void> {
  const { hero, thrown } = session.progress;
  const lines = thrown.flatMap(({ id, results }) => {
    const [what = ""] = id.split(".");
    const key = CHARACTERISTICS.find((one) => one === what);
    if (what === "hp") return [modifier("startingHp", hero.hp, `${sum(results)}`)];
    if (what === "credits") return [modifier("credits", hero.credits, results.join(" + "))];
    return key ? [modifier(`rolled.${key}`, sum(results), results.join(" + "))] : [];
  });
  const speaker = figureOf(actor);
  await postCard(
    "report",
    { occasion: "creation", sections: [{ ...subjectOf(speaker), lines }] },
    { mode: modeFrom({}), speaker, rolls: await session.rolls() },
  );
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
  const [actor] = onto
    ? [await replace(onto, name, system, items)]
    : await create<Character>(Actor.implementation, [{ name, type: "character", system, items }]);
  if (!actor) throw new Refusal("notSaved");
  // Foci can add hit points, so the maximum is known only now.
  await changeHitPoints(actor, actor.system.hp.max, false);
  await report(actor, session);
  return actor;
}
