import { type Character, idOf, itemsOf } from "../../data/lookup.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { levelOf } from "../../rules/building/gains.js";
import type { Hero } from "../../rules/building/hero.js";
import { levelUp } from "../../rules/building/level-up.js";
import type { Draft } from "../../rules/building/script.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { byKey } from "../../rules/keys.js";
import { modifier, unlessZero } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { inTurn, removeItems, updateItems, write } from "../../state/documents.js";
import { mustOwn } from "../../state/guards.js";
import { keepingWounds } from "../../state/hit-points.js";
import { modeFrom, postCard } from "../../state/post.js";
import { addThenWrite, talentData } from "./create.js";
import { type BuildLibrary, heroOf, slugOf } from "./library.js";
import { BuildSession } from "./session.js";

export const levelSession = (library: BuildLibrary, character: Character, draft?: Draft): BuildSession =>
  new BuildSession(heroOf(character), (hero) => levelUp(hero, library.catalogue), draft);

/** A key once for each step that it rose. */
const steps = <Key extends string>(keys: readonly Key[], rise: (key: Key) => number): Key[] =>
  keys.flatMap((key) => Array<Key>(rise(key)).fill(key));

function numbersOf({ level, hp, skillPoints, boosts, scores }: Hero, skills: Record<string, number | null>) {
  const characteristics = byKey(CHARACTERISTICS, (key) => ({ score: scores[key] }));
  return {
    level,
    skillPoints,
    boosts,
    characteristics,
    hp: { max: hp },
    skills: byKey(Object.keys(skills), (key) => ({ level: skills[key] })),
  };
}

export function finishLevel(library: BuildLibrary, session: BuildSession, character: Character): Promise<void> {
  mustOwn(character);
  const [before, { hero }] = [session.start, session.progress];
  return inTurn(`level ${character.uuid}`, async () => {
    if (JSON.stringify(heroOf(character)) !== JSON.stringify(before))
      throw new Refusal("changedMeanwhile", { name: character.name });
    const raised = itemsOf(character, "focus").filter(
      (focus, index) => (hero.foci[index]?.level ?? 0) > focus.system.level,
    );
    const record = {
      level: hero.level,
      hp: hero.hp - before.hp,
      skillPoints: hero.skillPoints - before.skillPoints,
      skills: steps(Object.keys(hero.skills), (key) => levelOf(hero, key) - levelOf(before, key)),
      boosts: steps(CHARACTERISTICS, (key) => hero.scores[key] - before.scores[key]),
      raisedFoci: raised.map(idOf),
    };
    await keepingWounds(character, async () => {
      const { levels } = character.system.toObject();
      await addThenWrite(character, talentData(library, hero, before), (addedItems) => ({
        system: { ...numbersOf(hero, hero.skills), levels: [...levels, { ...record, addedItems }] },
      }));
      await updateItems(
        character,
        raised.map(({ id }) => ({ _id: id, system: { level: 2 } })),
      );
    });
    const gained = [...raised.map(slugOf), ...hero.foci.slice(before.foci.length).map(({ key }) => key)].map((key) =>
      library.find("focus", key),
    );
    const learnt = hero.techniques.slice(before.techniques.length).map((key) => library.find("technique", key));
    const lines = [
      modifier("maxHp", character.system.hp.max),
      ...[...new Set(record.skills)].map((key) =>
        modifier(`skill.${key}`, levelOf(hero, key), character.system.skills[key]?.label),
      ),
      ...[...new Set(record.boosts)].map((key) => modifier(`characteristic.${key}`, hero.scores[key])),
      ...[...gained, ...learnt].map((item) => modifier("gained", 0, item?.name)),
      ...unlessZero("pointsSaved", hero.skillPoints),
    ];
    const speaker = figureOf(character);
    const system = { occasion: "level", count: hero.level, sections: [{ ...subjectOf(speaker), lines }] };
    await postCard("report", system, { mode: modeFrom({}), speaker, rolls: await session.rolls() });
  });
}

/** Takes back what the last level gave. Anything that has been edited since keeps the edit. */
export function levelDown(character: Character): Promise<void> {
  mustOwn(character);
  return inTurn(`level ${character.uuid}`, async () => {
    const { levels } = character.system.toObject();
    const [record, hero] = [levels.at(-1), heroOf(character)];
    if (record?.level !== hero.level) throw new Refusal("noLevelRecord", { name: character.name });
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
    await keepingWounds(character, async () => {
      await write(character, { system: { ...numbersOf(earlier, skills), levels: levels.slice(0, -1) } });
      await updateItems(
        character,
        record.raisedFoci.filter((id) => character.items.has(id)).map((_id) => ({ _id, system: { level: 1 } })),
      );
      await removeItems(character, record.addedItems);
    });
  });
}
