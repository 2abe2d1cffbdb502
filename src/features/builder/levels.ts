import { type Character, idOf, itemsOf } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { skillName } from "../../foundry/skills.js";
import { levelOf } from "../../rules/building/gains.js";
import type { Hero } from "../../rules/building/hero.js";
import { levelUp } from "../../rules/building/level-up.js";
import type { BuildChoices } from "../../rules/building/script.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { byKey } from "../../rules/keys.js";
import { modifier, unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { type Draft, foreseen } from "../../state/draft.js";
import { mustOwn } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { postChange } from "../../state/post.js";
import { reportOn } from "../../state/report.js";
import { setSkillLevel } from "../actors/index.js";
import { type BuildLibrary, heroOf } from "./library.js";
import { BuildSession } from "./session.js";
import { addTalents } from "./talents.js";

export const levelSession = (library: BuildLibrary, character: Character, draft?: BuildChoices): BuildSession =>
  new BuildSession(heroOf(character), (hero) => levelUp(hero, library.catalogue), draft);

/** A key once for each step that it rose. */
const steps = <Key extends string>(keys: readonly Key[], rise: (key: Key) => number): Key[] =>
  keys.flatMap((key) => Array<Key>(rise(key)).fill(key));

/** Two people who gain or take back a level at once make the same claim, so one of them is refused. */
function setNumbers(draft: Draft<Character>, hero: Hero, skills: Record<string, number | null>): void {
  draft.exclusive("level");
  for (const key of ["level", "skillPoints", "boosts"] as const) draft.set(key, hero[key]);
  draft.set("hp.max", hero.hp);
  for (const key of CHARACTERISTICS) draft.set(`characteristics.${key}.score`, hero.scores[key]);
  for (const [key, level] of Object.entries(skills)) setSkillLevel(draft, key, level);
}

/** A level may be given without XP, but one that was begun with enough needs it still. */
export async function finishLevel(
  library: BuildLibrary,
  session: BuildSession,
  character: Character,
  { wasDue, mode }: ModeOption & { wasDue: boolean },
): Promise<void> {
  mustOwn(character);
  const before = session.start;
  const { hero } = session.progress;
  const rolls = await session.rolls();
  await postChange(character, (draft) => {
    const { raised, added } = addTalents(draft, library, session);
    if (wasDue && !character.system.isLevelDue)
      throw new Refusal("xpTakenBack", { name: nameOf(character), level: hero.level });
    const record = {
      level: hero.level,
      hp: hero.hp - before.hp,
      skillPoints: hero.skillPoints - before.skillPoints,
      skills: steps(Object.keys(hero.skills), (key) => levelOf(hero, key) - levelOf(before, key)),
      boosts: steps(CHARACTERISTICS, (key) => hero.scores[key] - before.scores[key]),
      raisedFoci: raised.map(idOf),
      addedItems: added.map(({ id }) => id),
    };
    setNumbers(draft, hero, hero.skills);
    draft.set("levels", [...character.system._source.levels, record]);

    const lines = [
      modifier("maxHp", foreseen(draft).system.hp.max),
      ...[...new Set(record.skills)].map((key) =>
        modifier(`skill.${key}`, levelOf(hero, key), character.system.skills[key]?.label),
      ),
      ...[...new Set(record.boosts)].map((key) => modifier(`characteristic.${key}`, hero.scores[key])),
      ...raised.map(({ name }) => modifier("raised", 2, name)),
      ...added.map(({ name }) => modifier("gained", 0, name)),
      ...unlessZero("pointsSaved", hero.skillPoints),
    ];
    return reportOn(character, { occasion: "level", count: hero.level, lines }, { mode, rolls });
  });
}

/** Takes back what the last level gave. Anything that has been edited since keeps the edit. */
export async function levelDown(character: Character, { mode }: ModeOption): Promise<void> {
  await postChange(character, (draft) => {
    const { levels } = character.system._source;
    const record = levels.at(-1);
    const hero = heroOf(character);
    if (record?.level !== hero.level) throw new Refusal("noLevelRecord", { name: nameOf(character) });
    for (const key of record.boosts) hero.scores[key]--;
    const lowered = [...new Set(record.skills)].filter((key) => key in hero.skills);
    const skills = byKey(lowered, (key) => {
      const level = levelOf(hero, key) - record.skills.filter((one) => one === key).length;
      return level < 0 ? null : level;
    });
    const earlier = {
      ...hero,
      level: hero.level - 1,
      hp: Math.max(1, hero.hp - record.hp),
      skillPoints: Math.max(0, hero.skillPoints - record.skillPoints),
      boosts: Math.max(0, hero.boosts - record.boosts.length),
    };
    setNumbers(draft, earlier, skills);
    draft.set("levels", levels.slice(0, -1));
    // A focus that the level gave, and that has been raised since, keeps one of its two levels.
    const given = [...record.raisedFoci, ...record.addedItems];
    const staying = itemsOf(character, "focus").filter(
      (focus) => given.includes(idOf(focus)) && focus.system.level > 1,
    );
    for (const focus of staying) draft.setOn(focus, "level", 1);
    for (const id of record.addedItems) if (!staying.some((focus) => focus.id === id)) draft.removeItem(id);

    const lines = [
      modifier("maxHp", foreseen(draft).system.hp.max),
      ...lowered.map((key) => modifier("lowered", 0, skillName(key, character.system.skills[key]?.label))),
      ...[...new Set(record.boosts)].map((key) => modifier(`characteristic.${key}`, hero.scores[key])),
      ...given.flatMap((id) => character.items.get(id) ?? []).map(({ name }) => modifier("lowered", 0, name)),
    ];
    return reportOn(character, { occasion: "levelDown", count: hero.level, lines }, { mode });
  });
}
