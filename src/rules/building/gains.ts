/** The gains that making a character and gaining a level have in common. */
import { type Characteristic, CHARACTERISTICS, SCALE_LIMITS } from "../characteristics.js";
import { hasPart } from "../classes.js";
import { DISCIPLINES, isDiscipline, offeredSkills, SKILLS } from "../skills.js";
import type { Catalogue, Hero } from "./hero.js";
import { pick, type Script } from "./script.js";

export const levelOf = (hero: Hero, skill: string): number => hero.skills[skill] ?? -1;

const isPsychic = ({ characterClass }: Hero): boolean => characterClass !== null && hasPart(characterClass, "psychic");

/** A full psychic may learn any discipline, and a part psychic keeps to one for good. */
export function mayLearn(hero: Hero, skill: string): boolean {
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

/** A first pick gives level 0 and a second level 1. A third goes to another skill. Returns the skill raised. */
export function* gainSkill(hero: Hero, catalogue: Catalogue, offer: string, topic = "skill"): Script<string> {
  const open = (skills: readonly string[]) =>
    skills.filter((skill) => levelOf(hero, skill) < 1 && mayLearn(hero, skill));
  const offered = open(offeredSkills(offer));
  const skill = yield* offered.length > 0 ? pick(topic, "skill", offered) : pick("otherSkill", "skill", open(SKILLS));
  if (skill) yield* raiseSkill(hero, catalogue, skill);
  return skill ?? "";
}

export const raisableScores = (hero: Hero, among: readonly Characteristic[] = CHARACTERISTICS): Characteristic[] =>
  among.filter((key) => hero.scores[key] < SCALE_LIMITS[hero.scale].highest);

export function* gainFocus(
  hero: Hero,
  catalogue: Catalogue,
  topic: "focus" | "combatFocus" | "nonCombatFocus",
): Script {
  const owned = (key: string) => hero.foci.find((focus) => focus.key === key);
  const open = catalogue.foci.filter(({ key, combat, openTo }) => {
    const suitsClass = openTo === "anyone" || (openTo === "psychics") === isPsychic(hero);
    return suitsClass && (owned(key)?.level ?? 0) < 2 && (topic === "focus" || combat === (topic === "combatFocus"));
  });
  const key = yield* pick(
    topic,
    "focus",
    open.map((focus) => focus.key),
  );
  const entry = open.find((focus) => focus.key === key);
  if (!entry) return;
  const focus = owned(entry.key) ?? { key: entry.key, level: 0, skill: "" };
  if (++focus.level === 1) {
    hero.foci.push(focus);
    const offered = offeredSkills(entry.bonusSkill);
    // The focus belongs to the skill that is named here, even if that skill is too high to gain from it.
    const named =
      entry.bonusSkill &&
      (yield* pick(
        "focusSkill",
        "skill",
        offered.filter((skill) => mayLearn(hero, skill)),
      ));
    if (named && offered.length > 1) focus.skill = named;
    if (named) yield* gainSkill(hero, catalogue, named);
  }
  // Whether a later technique can stand without its core is the table's call, so only cores are offered.
  const wild = catalogue.techniques.filter(
    (technique) => entry.wildTalent && technique.level === 0 && !hero.techniques.includes(technique.key),
  );
  const talent = yield* pick(
    "wildTalent",
    "technique",
    wild.map((technique) => technique.key),
  );
  if (talent) hero.techniques.push(talent);
}
