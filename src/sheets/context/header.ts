/** What the headers of several sheets share. */
import { type AnyActor, type AnyItem, isCraft, isPerson, isStack, type Person } from "../../data/lookup.js";
import { addresseeOf, planThrow, throwFor } from "../../features/throws/index.js";
import { faceOf } from "../../foundry/faces.js";
import { formatNumber, signed, t } from "../../foundry/text/i18n.js";
import { partsOf } from "../../foundry/text/labels.js";
import { meaningOf, termFor } from "../../foundry/text/terms.js";
import { type Modifier, total } from "../../rules/modifiers.js";
import { ANY_SKILL } from "../../rules/skills.js";
import { currentTargets } from "../../ui/click.js";
import { present } from "../../ui/widgets.js";
import type { Roller, SheetAction, SheetField, SheetStat } from "./types.js";

export const identityOf = (subject: AnyActor | AnyItem, subtitle: string) => ({
  name: subject.name,
  /** What edit mode saves. An effect may disguise the name and the picture on show. */
  stored: { name: subject._source.name, img: subject._source.img },
  subtitle,
  face: subject instanceof Actor ? faceOf(subject) : { img: subject.img ?? "", hue: "" },
  choosesFace: isPerson(subject),
  /** The name has a saver of its own. */
  renames: isStack(subject) && subject.actor !== null,
});

/** A spent resource has no name, so that saving the form never writes a stale value over it. */
export const spentField = (change: SheetAction, label: string, value: number): SheetField => ({
  change,
  label,
  type: "amount",
  value,
  text: formatNumber(value),
  hint: t(change === "credits" ? "Sheet.creditsHint" : "Sheet.amountHint"),
});

export function hpStat(actor: AnyActor): SheetStat {
  const { hp } = actor.system;
  const term = isCraft(actor) ? "hull" : "hp";
  const label = t(`Sheet.${term}`);
  return {
    label,
    term,
    input: spentField("hp", label, hp.value),
    after: `/ ${hp.max}`,
    meter: { value: hp.value, max: hp.max, tone: hp.value * 2 > hp.max ? "good" : "bad" },
  };
}

/** It includes what foci and fittings add, as the header does. */
export const maxHpField = ({ system: { tallies, _source } }: AnyActor): SheetField => ({
  change: "maxHp",
  label: t("Sheet.maxHp"),
  type: "amount",
  min: 1,
  value: tallies.basis ?? _source.hp.max,
});

export const creditsStat = ({ system }: AnyActor): SheetStat => ({
  label: t("Sheet.credits"),
  term: "credits",
  input: spentField("credits", t("Sheet.credits"), system.credits),
});

export const acStat = ({ system }: Person): SheetStat => ({
  label: t("Sheet.ac"),
  term: "ac",
  value: `${system.ac}`,
  after: system.acModifiers.find(({ key }) => key === "named")?.label ?? "",
  parts: partsOf(system.acModifiers),
});

export function rollerOf(actor: Person, key: string, label: string): Roller {
  const { modifiers, extraDice } = planThrow({ actor, token: null }, throwFor(actor, key), {
    toward: addresseeOf(currentTargets()),
  });
  const isUntrained = modifiers.some((one) => termFor(one.key) === "untrained");
  return {
    action: "roll",
    key,
    label,
    value: signed(total(modifiers)),
    parts: present(...partsOf(modifiers), extraDice.count > 0 && `${extraDice.label}: ${t("Card.bestTwo")}`),
    meanings: present(
      meaningOf(`skill.${key}`) || meaningOf(key === ANY_SKILL ? "skillDm" : key),
      isUntrained && meaningOf("untrained"),
    ),
    hasFocus: extraDice.count > 0 || focusModifiers(actor, modifiers).length > 0,
  };
}

export const focusModifiers = (actor: AnyActor, modifiers: readonly Modifier[]): Modifier[] =>
  modifiers.filter(
    ({ key, label }) => key === "named" && isPerson(actor) && actor.system.perks.some((perk) => perk.label === label),
  );
