import {
  capacityScore,
  type Characteristic,
  characteristicDm,
  CHARACTERISTICS,
  SCALE_LIMITS,
} from "../characteristics.js";
import { CLASSES, hasPart, hitPointsFrom } from "../classes.js";
import { sum } from "../modifiers.js";
import { FULL_SPEED, loadOf } from "../people.js";
import { gainFocus, gainSkill, raisableScores } from "./gains.js";
import type { Catalogue, Hero } from "./hero.js";
import { choose, type Option, optionsOf, pick, roll, type Script } from "./script.js";

const PHYSICAL = ["str", "dex", "con"] as const;
const MENTAL = ["int", "wis", "cha"] as const;

/** By the face of a d6: points among some scores, or a skill. */
const GROWTH: ({ points: number; among: readonly Characteristic[] } | string)[] = [
  { points: 1, among: CHARACTERISTICS },
  { points: 2, among: PHYSICAL },
  { points: 2, among: PHYSICAL },
  { points: 2, among: MENTAL },
  "exert",
  "any",
];

const CREDITS_PER_PIP = 100;

function* scores(hero: Hero): Script {
  const { dice, swap, array } = SCALE_LIMITS[hero.scale];
  if ((yield* pick("scores", "word", ["roll", "array"])) === "array") {
    const left = array.map(String);
    for (const key of CHARACTERISTICS) {
      const score = (yield* pick("assign", "score", [...new Set(left)], key)) ?? "";
      hero.scores[key] = Number(score);
      left.splice(left.indexOf(score), 1);
    }
    return;
  }
  for (const key of CHARACTERISTICS) hero.scores[key] = sum(yield* roll(`${key}.${hero.scale}`, dice, 6));
  const lower = CHARACTERISTICS.filter((key) => hero.scores[key] < swap);
  const changed = yield* choose(
    "swap",
    [...optionsOf("characteristic", lower), { kind: "word", key: "keep" }],
    `${swap}`,
  );
  for (const key of lower) if (key === changed?.key) hero.scores[key] = swap;
}

function* rollTraining(hero: Hero, catalogue: Catalogue, learning: string[], turn: number): Script {
  const table = yield* pick("table", "word", ["learning", "growth"], `${turn}`);
  const [face = 1] = yield* roll(`${table}.${turn}`, 1, table === "growth" ? GROWTH.length : learning.length);
  const result = (table === "growth" ? GROWTH : learning)[face - 1] ?? "any";
  if (typeof result === "string") {
    yield* gainSkill(hero, catalogue, result);
    return;
  }
  for (let point = 0; point < result.points; point++) {
    const key = yield* pick("grow", "characteristic", raisableScores(hero, result.among));
    if (key) hero.scores[key]++;
  }
}

function* background(hero: Hero, catalogue: Catalogue): Script {
  hero.background =
    (yield* pick(
      "background",
      "background",
      catalogue.backgrounds.map(({ key }) => key),
    )) ?? "";
  const chosen = catalogue.backgrounds.find(({ key }) => key === hero.background);
  if (!chosen) return;
  yield* gainSkill(hero, catalogue, chosen.freeSkill);
  const method = yield* pick("training", "word", ["quick", "picks", "rolls"]);
  if (method === "quick") for (const offer of chosen.quickSkills) yield* gainSkill(hero, catalogue, offer);
  if (method === "rolls") for (const turn of [1, 2, 3]) yield* rollTraining(hero, catalogue, chosen.learning, turn);
  if (method !== "picks") return;
  // "Any skill" is a result to roll, and would make picking from a list pointless.
  const list = [...new Set(chosen.learning.filter((offer) => offer !== "any"))].join("/") || "any";
  for (let turn = 0; turn < 2; turn++) yield* gainSkill(hero, catalogue, list, "listSkill");
}

export const speedWith = ({ scores, scale }: Hero, { readied, stowed, loadBonus }: Catalogue["kits"][number]): number =>
  loadOf(capacityScore(scores.str, scale) + loadBonus, readied, stowed).speed;

/** Everything up to the name and the goal. */
export function* creation(hero: Hero, catalogue: Catalogue): Script {
  yield* scores(hero);
  yield* background(hero, catalogue);
  const characterClass = (hero.characterClass = (yield* pick("class", "class", CLASSES)) ?? "expert");
  yield* gainFocus(hero, catalogue, "focus");
  if (hasPart(characterClass, "warrior")) yield* gainFocus(hero, catalogue, "combatFocus");
  if (hasPart(characterClass, "expert")) yield* gainFocus(hero, catalogue, "nonCombatFocus");
  yield* gainSkill(hero, catalogue, "any", "freeSkill");
  const disciplines = characterClass === "psychic" ? 2 : Number(hasPart(characterClass, "psychic"));
  for (let turn = 0; turn < disciplines; turn++) yield* gainSkill(hero, catalogue, "discipline", "discipline");
  hero.hp = hitPointsFrom(yield* roll("hp", 1, 6), characterClass, characteristicDm(hero.scores.con, hero.scale));
  const gear = yield* choose("kit", [
    ...catalogue.kits.map((kit): Option => ({ kind: "kit", key: kit.key, unwise: speedWith(hero, kit) < FULL_SPEED })),
    { kind: "word", key: "credits" },
  ]);
  if (gear?.kind === "kit") hero.kit = gear.key;
  else hero.credits = sum(yield* roll("credits", 2, 6)) * CREDITS_PER_PIP;
}
