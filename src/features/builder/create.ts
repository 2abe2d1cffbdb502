import { untrainedSkill } from "../../data/actors/character-schema.js";
import type { ItemData } from "../../data/items/copy.js";
import { type Character, idOf, itemsOf } from "../../data/lookup.js";
import type { RollMode } from "../../foundry/compat.js";
import { type Face, randomFace } from "../../foundry/faces.js";
import { bestSkills, skillName } from "../../foundry/skills.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName, factsText, listText } from "../../foundry/text/labels.js";
import { creation } from "../../rules/building/creation.js";
import { blankHero, type Hero } from "../../rules/building/hero.js";
import type { BuildChoices } from "../../rules/building/script.js";
import { CHARACTERISTICS, type Scale } from "../../rules/characteristics.js";
import { byKey } from "../../rules/keys.js";
import { type Modifier, modifier, sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { ALL_SKILLS } from "../../rules/skills.js";
import { change, changeEmbedded } from "../../state/change.js";
import { create, remove, unlessBeaten } from "../../state/documents.js";
import type { Draft } from "../../state/draft.js";
import { mustCreateActors, mustOwn } from "../../state/guards.js";
import type { NewCard } from "../../state/messages.js";
import type { ModeOption } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { reportOn } from "../../state/report.js";
import { present } from "../../ui/widgets.js";
import { setFace, setSkillLevel } from "../actors/index.js";
import { arrivalData, contentsOf } from "../inventory/index.js";
import { type BuildLibrary, skillsOnOffer } from "./library.js";
import { BuildSession } from "./session.js";
import { talentData } from "./talents.js";

/** Someone who is built over keeps the names of their own skills, and is offered them. */
export function creationSession(
  library: BuildLibrary,
  scale: Scale,
  draft?: BuildChoices,
  onto?: Character,
): BuildSession {
  const start = { ...blankHero(scale), ...skillsOnOffer(onto) };
  return new BuildSession(start, (hero) => creation(hero, library.catalogue), draft);
}

function systemData(hero: Hero, credits: number, goal: string) {
  const skills = byKey([...ALL_SKILLS, ...Object.keys(hero.skills)], (key) => ({
    ...untrainedSkill(),
    level: hero.skills[key] ?? null,
  }));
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
  hero: Hero,
  system: ReturnType<typeof systemData>,
  items: ItemData[],
): void {
  const { actor } = draft;
  draft.exclusive("level");
  draft.rename(name);
  for (const key of ["scale", "class", "characteristics", "goal"] as const) draft.set(key, system[key]);
  for (const key of ALL_SKILLS) draft.set(`skills.${key}`, { ...untrainedSkill(), level: hero.skills[key] ?? null });
  for (const key of skillsOnOffer(actor).ownSkills) setSkillLevel(draft, key, hero.skills[key] ?? null);
  draft.set("level", 1);
  draft.set("levels", []);
  for (const key of Object.keys(actor.system.deletedFoci)) draft.set(`deletedFoci.${key}`, false);
  draft.set("abilitySpent", false);
  for (const key of ["skillPoints", "boosts"] as const) draft.set(key, 0);
  for (const { id } of actor.system.effort.commitments) draft.remove(`effort.committed.${id}`, { until: "none" });
  for (const tally of ["xp", "strain", "torched", "fights", "careNights", "roundsDown"] as const)
    draft.bringTo(tally, 0);
  draft.set("ammo.lastCombat", "");
  for (const status of actor.statuses) if (status !== actor.system.condition) draft.status(status, false);
  draft.bringTo("credits", system.credits);
  // Hit points move with their maximum, so someone who is unhurt at the old one is unhurt at the new.
  draft.bringTo("hp", actor.system.hp.max);
  draft.set("hp.max", system.hp.max);
  for (const item of actor.items) draft.removeItem(idOf(item));
  for (const item of items) draft.addItem(item);
}

function introduction(character: Character): Modifier[] {
  const { goal, hp, skills } = character.system;
  const names = (type: "background" | "focus") => itemsOf(character, type).map(({ name }) => name);
  const best = bestSkills(character).map((key) => skillName(key, skills[key]?.label));
  return present(
    modifier("calling", hp.max, factsText(choiceName("class", character.system.class), ...names("background"))),
    best.length > 0 && modifier("goodAt", 0, listText(best)),
    names("focus").length > 0 && modifier("foci", 0, listText(names("focus"))),
    goal && modifier("goal", 0, goal),
  );
}

function creationCard(
  character: Character,
  { progress }: BuildSession,
  rolls: object[],
  mode: RollMode,
): NewCard<"report"> {
  const { hero, thrown } = progress;
  const lines = thrown.flatMap(({ id, results }) => {
    const [what = ""] = id.split(".");
    const key = CHARACTERISTICS.find((one) => one === what);
    if (what === "hp") return [modifier("startingHp", character.system.hp.max, `${sum(results)}`)];
    if (what === "learning" || what === "growth") return [modifier(what, sum(results))];
    if (what === "credits") return [modifier("credits", hero.credits, results.join(" + "))];
    return key ? [modifier(`rolled.${key}`, sum(results), results.join(" + "))] : [];
  });
  return reportOn(character, { occasion: "creation", lines: introduction(character), folded: lines }, { mode, rolls });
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
  { name = "", goal = "", face, mode }: ModeOption & { name?: string; goal?: string; face?: Face | undefined },
  onto?: Character,
): Promise<Character> {
  if (onto) mustOwn(onto);
  else mustCreateActors();
  if (name.trim() === "") throw new Refusal("needsName");
  const { hero } = session.progress;
  const kit = library.find("kit", hero.kit);
  const background = library.find("background", hero.background);
  const items = [
    ...(background ? [arrivalData(background)] : []),
    ...talentData(library, hero, session.start),
    ...(kit ? (await contentsOf(kit)).map(([item, arrival]) => arrivalData(item, arrival)) : []),
  ];
  const system = systemData(hero, hero.credits + (kit?.system.credits ?? 0), goal);
  if (onto) {
    await change(onto, (draft) => rebuild(draft, name, hero, system, items));
    if (face) await setFace(onto, face);
    for (const effect of onto.effects.contents)
      await changeEmbedded(onto, () => unlessBeaten(remove(effect), () => !onto.effects.has(idOf(effect))));
  }
  const { img, hue } = face ?? randomFace();
  const [actor] = onto
    ? [onto]
    : await create<Character>(Actor.implementation, [
        { name, type: "character", img, system: { ...system, hue }, items },
      ]);
  if (!actor) throw new Refusal("notSaved");
  await post(creationCard(actor, session, await session.rolls(), mode));
  return actor;
}
