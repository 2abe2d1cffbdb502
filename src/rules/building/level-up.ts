import { characteristicDm, CHARACTERISTICS } from "../characteristics.js";
import { FOCUS_LEVELS, hitPointsFrom, PURCHASES, skillPointsPerLevel } from "../classes.js";
import { ALL_SKILLS } from "../skills.js";
import { gainFocus, learnable, levelOf, mayLearn, raisableScores, raiseSkill } from "./gains.js";
import type { Catalogue, Hero } from "./hero.js";
import { choose, type Option, roll, type Script } from "./script.js";

/** What the hero can afford and is allowed at this level. */
function purchases(hero: Hero, catalogue: Catalogue): Option[] {
  const step = (kind: Option["kind"], key: string, index: number): Option[] => {
    const rung = PURCHASES[index];
    return rung && rung.level <= hero.level ? [{ kind, key, cost: rung.cost }] : [];
  };
  const skills = [...ALL_SKILLS, ...hero.ownSkills].filter((skill) => mayLearn(hero, skill));
  const options: Option[] = [
    ...skills.flatMap((skill) => step("skill", skill, levelOf(hero, skill) + 1)),
    ...raisableScores(hero).flatMap((key) => step("characteristic", key, hero.boosts)),
    ...learnable(hero, catalogue).map(({ key, level }) => ({ kind: "technique" as const, key, cost: level })),
  ];
  return options.filter(({ cost = 0 }) => cost <= hero.skillPoints);
}

export function* levelUp(hero: Hero, catalogue: Catalogue): Script {
  const characterClass = hero.characterClass ?? "expert";
  hero.level++;
  const rolled = hitPointsFrom(
    yield* roll("hp", hero.level, 6),
    characterClass,
    characteristicDm(hero.scores.con, hero.scale),
  );
  hero.hp = Math.max(rolled, hero.hp + 1);
  hero.skillPoints += skillPointsPerLevel(characterClass);
  if (FOCUS_LEVELS.includes(hero.level)) yield* gainFocus(hero, catalogue, "focus");
  for (;;) {
    const bought = yield* choose(
      "spend",
      [{ kind: "word", key: "save" }, ...purchases(hero, catalogue)],
      `${hero.skillPoints}`,
    );
    if (!bought || bought.kind === "word") return;
    hero.skillPoints -= bought.cost ?? 0;
    if (bought.kind === "skill") yield* raiseSkill(hero, catalogue, bought.key);
    if (bought.kind === "technique") hero.techniques.push(bought.key);
    for (const key of CHARACTERISTICS.filter((one) => bought.kind === "characteristic" && one === bought.key)) {
      hero.scores[key]++;
      hero.boosts++;
    }
  }
}
