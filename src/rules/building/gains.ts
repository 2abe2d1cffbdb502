/** The gains that making a character and gaining a level have in common. */

import { type Characteristic, CHARACTERISTICS, SCALE_LIMITS } from "../characteristics.js";
import { hasPart } from "../classes.js";
import { DISCIPLINES, isDiscipline, offeredSkills } from "../skills.js";
import { type Catalogue, type Hero, lessonKey } from "./hero.js";
import { pick, type Script } from "./script.js";

export const levelOf = (hero: Hero, skill: string): number => hero.skills[skill] ?? -1;

const isPsychic = ({ characterClass }: Hero): boolean => characterClass !== null && hasPart(characterClass, "psychic");

/** A full psychic may learn any discipline, and a part psychic keeps to one for good. */
export function mayLearn(hero: Hero, skill: string): boolean {
  if (hero.hiddenSkills.includes(skill) && levelOf(hero, skill) < 0) return false;
  if (!isDiscipline(skill) || hero.characterClass === "psychic") return true;
  const known = DISCIPLINES.filter((discipline) => levelOf(hero, discipline) >= 0);
  return isPsychic(hero) && (known.length === 0 || known.includes(skill));
}

export const learnable = (hero: Hero, { techniques }: Catalogue): Catalogue["techniques"] =>
  techniques.filter(
    ({ key, discipline, level }) => level <= levelOf(hero, discipline) && !hero.techniques.includes(key),
  );

/** One step up. A discipline brings its core technique at level 0, and a technique of choice at each later level. */
export function* raiseSkill(hero: Hero, catalogue: Catalogue, skill: string): Script {
  hero.skills[skill] = levelOf(hero, skill) + 1;
  const open = learnable(hero, catalogue).filter(({ discipline }) => discipline === skill);
  hero.techniques.push(...open.filter(({ level }) => level === 0).map(({ key }) => key));
  const technique = yield* pick(
    "technique",
    "technique",
    open.filter(({ level }) => level > 0).map(({ key }) => key),
    skill,
  );
  if (technique) hero.techniques.push(technique);
}

/** A user's own skills count as any skill that is not for combat. */
const offeredTo = (hero: Hero, offer: string): string[] => [
  ...offeredSkills(offer),
  ...(offer === "any" || offer === "nonCombat" ? hero.ownSkills : []),
];

/** A first pick gives level 0 and a second level 1. A third goes to another skill. Returns the skill raised. */
export function* gainSkill(hero: Hero, catalogue: Catalogue, offer: string, topic = "skill"): Script<string> {
  const open = (skills: readonly string[]) =>
    skills.filter((skill) => levelOf(hero, skill) < 1 && mayLearn(hero, skill));
  const offered = open(offeredTo(hero, offer));
  const instead = offeredTo(hero, offer).some((skill) => levelOf(hero, skill) > 0) ? "otherSkill" : "unusedSkill";
  const skill = yield* offered.length > 0
    ? pick(topic, "skill", offered)
    : pick(instead, "skill", open(offeredTo(hero, "any")));
  if (skill) yield* raiseSkill(hero, catalogue, skill);
  return skill ?? "";
}

export const raisableScores = (hero: Hero, among: readonly Characteristic[] = CHARACTERISTICS): Characteristic[] =>
  among.filter((key) => hero.scores[key] < SCALE_LIMITS[hero.scale].highest);

type FocusEntry = Catalogue["foci"][number];

export const mayRaise = (hero: Hero, { key, repeatable }: FocusEntry): boolean =>
  repeatable || !hero.foci.some((focus) => focus.key === key && focus.level >= 2);

/** A core technique, or one of level 1 that can do without its core or has it. */
function* gainWildTalent(hero: Hero, { techniques }: Catalogue): Script {
  const isKnown = ({ key }: { key: string }) => hero.techniques.includes(key);
  const hasCore = (discipline: string) =>
    techniques.some((one) => one.discipline === discipline && one.level === 0 && isKnown(one));
  const open = techniques.filter(
    (one) => !isKnown(one) && one.level <= 1 && (!one.needsCore || hasCore(one.discipline)),
  );
  const talent = yield* pick(
    "wildTalent",
    "technique",
    open.map(({ key }) => key),
  );
  if (talent) hero.techniques.push(talent);
}

/** Gains a focus with its bonus skill, or its second level. One that can be repeated is one focus for each skill. */
export function* raiseFocus(hero: Hero, catalogue: Catalogue, entry: FocusEntry): Script {
  const held = hero.foci.filter(({ key }) => key === entry.key);
  const offered = entry.bonusSkill && (entry.repeatable || held.length === 0) ? offeredTo(hero, entry.bonusSkill) : [];
  const open = offered.filter(
    (skill) =>
      ((offered.length === 1 && !isDiscipline(skill)) || mayLearn(hero, skill)) &&
      !held.some((focus) => focus.skill === skill && focus.level >= 2),
  );
  // A focus that is about one skill teaches it, even in a world that hides it.
  if (offered.length === 1) hero.hiddenSkills = hero.hiddenSkills.filter((skill) => !offered.includes(skill));
  // The focus belongs to the skill that is named here, even if that skill is too high to gain from it.
  const named = yield* pick("focusSkill", "skill", open, entry.key);
  const focus = held.find(({ skill }) => !entry.repeatable || offered.length === 1 || skill === named);
  if (focus) focus.level = 2;
  else {
    const gained = { key: entry.key, level: 1, skill: offered.length > 1 ? (named ?? "") : "" };
    hero.foci.push(gained);
    if (named && !hero.deletedFoci.includes(lessonKey(gained))) yield* gainSkill(hero, catalogue, named);
  }
  if (entry.wildTalent) yield* gainWildTalent(hero, catalogue);
}

export function* gainFocus(
  hero: Hero,
  catalogue: Catalogue,
  topic: "focus" | "combatFocus" | "nonCombatFocus",
): Script {
  const open = catalogue.foci.filter((entry) => {
    const suitsClass = entry.openTo === "anyone" || (entry.openTo === "psychics") === isPsychic(hero);
    return suitsClass && mayRaise(hero, entry) && (topic === "focus" || entry.combat === (topic === "combatFocus"));
  });
  const key = yield* pick(
    topic,
    "focus",
    open.map((entry) => entry.key),
  );
  const entry = open.find((focus) => focus.key === key);
  if (entry) yield* raiseFocus(hero, catalogue, entry);
}
