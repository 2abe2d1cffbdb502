import type { Payload } from "../../data/card-fields.js";
import { knowsArmour } from "../../foundry/map/knowledge.js";
import { formatNumber, signed, t } from "../../foundry/text/i18n.js";
import { choiceName, lengthText, saveName, statusName } from "../../foundry/text/labels.js";
import { termFor } from "../../foundry/text/terms.js";
import type { DamageStep } from "../../rules/damage.js";
import { isOneOf } from "../../rules/keys.js";
import { SHIP_SYSTEMS } from "../../rules/ship-systems.js";
import type { Consequence } from "../../state/rows.js";
import { type Line, present } from "../../ui/widgets.js";

/** The steps that give nothing away about a target's armour. */
const OPEN_STEPS = ["rolled", "graze", "halves", "negates", "felled"];
const SIGNED_STEPS = ["dr", "ap"];
const WORDLESS_STEPS = ["impervious", "shield", "noDr", "inside", "felled"];

/** What to call a payload's amount, such as "Damage 1d8+2". */
export function rolledLabel({ deals, fells }: Payload, formula: string): string {
  if (fells) return t("Card.greatestDamage");
  return deals === "nothing" ? "" : t(`Card.rolled.${deals}`, { formula });
}

/** `rolled` is what to call the first line, such as "Damage 1d8+2". */
export function stepLines({ target, payload }: Consequence, steps: readonly DamageStep[], rolled: string): Line[] {
  const details = {
    weapon: payload.weaponClass && choiceName("weaponClass", payload.weaponClass),
    protection: choiceName("protection", target.defence.protection),
    dr: target.defence.dr,
    ap: payload.ap,
  };
  const shown = knowsArmour(target.uuid) ? steps : steps.filter(({ key }) => OPEN_STEPS.includes(key));
  return shown.map(({ key, value }) => ({
    label: key === "rolled" ? rolled : t(`Step.${key}`, details),
    term: termFor(key),
    value: WORDLESS_STEPS.includes(key)
      ? ""
      : SIGNED_STEPS.includes(key) && value !== 0
        ? signed(value)
        : formatNumber(value),
  }));
}

/** What a row carries beside its hit points. */
export function riderLines({ payload, saved }: Pick<Consequence, "payload" | "saved">): Line[] {
  const { strain, status, cures, stabilises, nonLethal, save, saveEffect, saveDm, bonus, bonusValue, fells } = payload;
  const result = saved === null ? t("Card.unrolled") : t(saved ? "Card.saveMade" : "Card.saveFailed");
  return present<Line>(
    strain && { label: t("Card.strain"), term: "strain", value: signed(strain) },
    status && { label: t("Card.gains"), term: termFor(status), value: statusName(status) },
    bonus && { label: choiceName("bonus", bonus), value: signed(bonusValue) },
    (status || bonus) && payload.lasts !== "lasting" && { label: t("Card.lasts"), value: lengthText(payload) },
    cures &&
      (isOneOf(SHIP_SYSTEMS, cures)
        ? { label: t(payload.patches ? "System.patches" : "System.mends"), value: t(`System.${cures}`) }
        : { label: t("Card.loses"), value: statusName(cures) }),
    stabilises && { label: t("Card.stabilises") },
    nonLethal && { label: t("Card.nonLethal") },
    save && {
      label: `${t(`Card.saveFor.${fells ? "lives" : saveEffect}`, { save: saveName(save) })} ${saveDm ? signed(saveDm) : ""}`,
      value: result,
    },
  );
}
