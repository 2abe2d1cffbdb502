import type { StoredThrow } from "../../data/card-fields.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import type { Modifier } from "../../rules/modifiers.js";
import type { Situation } from "../../rules/situation.js";
import { ALL_SKILLS, SKILL_OFFERS } from "../../rules/skills.js";
import { DAY_SECONDS, type Duration, ROUND_SECONDS } from "../../rules/time.js";
import { setting } from "../settings.js";
import { formatNumber, plural, signed, t } from "./i18n.js";
import { skillName } from "../skills.js";

export const characteristicName = (key: string): string =>
  t(`Characteristic.${key}.${setting("cepheusNames") ? "otherShort" : "short"}`);

export const choiceName = (kind: string, key: string): string => t(`Choice.${kind}.${key}`);

export const saveName = (key: string): string =>
  isOneOf(CHARACTERISTICS, key) ? characteristicName(key) : choiceName("save", key);

export const statusName = (id: string): string =>
  game.i18n.localize(CONFIG.statusEffects.find((status) => status.id === id)?.name ?? id);

export function modifierName({ key, label }: Pick<Modifier, "key" | "label">): string {
  const [kind, which = ""] = key.split(".");
  if (kind === "skill") return skillName(which, label);
  if (kind === "untrained") return t("Modifier.untrained", { skill: skillName(which, label) });
  if (kind === "status") return statusName(which);
  if (kind === "aimed") return t("Modifier.aimed", { system: t(`System.${which}`) });
  if (kind === "characteristic") return characteristicName(which);
  // A module may add a modifier under a key of its own.
  return label || (game.i18n.has(`STARTHROW.Modifier.${key}`) ? t(`Modifier.${key}`) : key);
}

/** "Shoot +1" and "DEX +2". */
export const partsOf = (modifiers: readonly Modifier[]): string[] =>
  modifiers.map((one) => `${modifierName(one)} ${signed(one.value)}`);

/** "Shoot+WIS" or "Evasion save". */
export function throwName({ skill, skillLabel, characteristic, save }: Omit<StoredThrow, "target" | "dm">): string {
  if (save) return t("Card.save", { save: saveName(save) });
  return [skill && skillName(skill, skillLabel), characteristic && characteristicName(characteristic)]
    .filter(Boolean)
    .join("+");
}

/** Dice and a bonus as people write them, such as "1d8+2". A number that ends the formula joins the bonus. */
export function diceText(formula: string, bonus: number): string {
  const [, dice = formula, own = 0] = /^(.+?)([-+]\d+)$/.exec(formula) ?? [];
  const sum = Number(own) + bonus;
  return sum === 0 ? dice : `${dice}${signed(sum)}`;
}

let lists: Intl.ListFormat | undefined;

export const listText = (names: readonly string[]): string =>
  (lists ??= new Intl.ListFormat(game.i18n.lang, { style: "narrow" })).format(names);

/** Joins short facts into one quiet line. */
export const factsText = (...facts: (string | false | null | undefined)[]): string => facts.filter(Boolean).join(" · ");

export function offerName(offer: string): string {
  if (offer.includes("/"))
    return offer
      .split("/")
      .map((skill) => skillName(skill))
      .join(" / ");
  return isOneOf(SKILL_OFFERS, offer) && !isOneOf(ALL_SKILLS, offer) ? choiceName("offer", offer) : skillName(offer);
}

const TIME_UNITS = [
  ["days", DAY_SECONDS],
  ["hours", 3600],
  ["minutes", 60],
] as const;

/** "3 rounds" or "2 days". Up to ten minutes are counted in rounds. */
export function timeText(seconds: number): string {
  const [unit, length] = TIME_UNITS.find(([, one]) => seconds >= Math.max(one, 600)) ?? ["rounds", ROUND_SECONDS];
  return plural(`Time.${unit}`, Math.ceil(seconds / length));
}

/** How long an effect is given for. */
export const lengthText = ({ lasts, rounds }: { lasts: Duration; rounds: number }): string =>
  lasts === "rounds" ? plural("Time.rounds", rounds) : choiceName("duration", lasts);

/** Text as markup in which nothing comes alive. A word joiner breaks `[[…]]` and `@UUID[…]`. */
export const inertHtml = (text: string): string => foundry.utils.escapeHTML(text).replace(/\[(?=\[)|@/g, "$&\u2060");

/** "Throw STR 8+" or "Evasion save 15+". */
export function throwTitle(test: StoredThrow, withTarget = true): string {
  const name = test.save ? throwName(test) : t("Card.throw", { test: throwName(test) });
  return withTarget ? `${name} ${test.target}+` : name;
}

export const effectText = (effect: number): string => t("Card.effect", { effect: signed(effect) });

export const successText = (success: boolean): string => t(success ? "Card.success" : "Card.failure");

export const namesIn = (subjects: readonly { name: string }[]): string => listText(subjects.map(({ name }) => name));

/** What walls do for a target, or blank. */
export function wallsText({ behindWall, outOfSight, cover }: Partial<Situation>): string {
  if (outOfSight) return t("Card.outOfSight");
  return behindWall && cover && cover !== "none" ? t(`Card.behindWall.${cover}`) : "";
}

/** "Out of range: Pirate 1, Pirate 2." for each reason, which is a key under `Obstacle`. */
export const reasonsText = (leftOut: readonly { name: string; reason: string }[]): string =>
  [...Map.groupBy(leftOut, ({ reason }) => reason)]
    .map(([reason, own]) => t("Card.reasonFor", { reason: t(`Obstacle.${reason}`), names: namesIn(own) }))
    .join(" ");

export const priceText = (price: number): string => t("Sheet.price", { price: formatNumber(price) });

/** "+500 Cr" or "−3,230 Cr". */
export const creditsText = (change: number): string => `${change > 0 ? "+" : ""}${priceText(change)}`;

export const dayText = (worldTime: number): string =>
  t("Time.day", { day: formatNumber(Math.floor(worldTime / DAY_SECONDS) + 1) });

export const naturalText = (face: number): string => t("Card.natural", { face });

export const commodityName = (goods: string): string => choiceName("goods", goods);

/** "in 20 days", "today" or "3 days late". */
export function deadlineText(due: number, now = game.time.worldTime): string {
  const days = (due - now) / DAY_SECONDS;
  if (days < 0) return plural("Time.late", Math.ceil(-days));
  return days < 1 ? t("Time.today") : plural("Time.inDays", Math.floor(days));
}
