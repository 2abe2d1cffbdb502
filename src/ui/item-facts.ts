/** The line of small print that sums an item up. */

import type { AnyItem, WeaponItem } from "../data/lookup.js";
import { skillName } from "../foundry/skills.js";
import { formatNumber, signed, t } from "../foundry/text/i18n.js";
import { choiceName, factsText, lengthText, listText, saveName, statusName } from "../foundry/text/labels.js";
import type { CharacterClass } from "../rules/classes.js";
import type { Perk } from "../rules/perks.js";
import type { ListRow } from "./sections.js";
import { present } from "./widgets.js";

function weaponFacts({ system: { traits, range, shock, ap, weaponClass, blastRadius, status } }: WeaponItem): string {
  const implied = ["heavy", "shipGun", "burst", blastRadius && "blast", traits.has("laser") && "energy"];
  const shown = [...traits].filter((trait) => !implied.includes(trait));
  return factsText(
    weaponClass !== "smallArms" && choiceName("weaponClass", weaponClass),
    ...shown.map((trait) => choiceName("trait", trait)),
    traits.has("blast") && Boolean(blastRadius) && t("Sheet.blast", { radius: blastRadius ?? 0 }),
    status && statusName(status),
    ap > 0 && t("Sheet.ap", { ap }),
    shock.damage > 0 && t("Sheet.shock", shock),
    range.max + range.normal > 0 &&
      t("Sheet.range", { normal: formatNumber(range.normal), max: formatNumber(Math.max(range.normal, range.max)) }),
  );
}

function abilityFacts({ system }: Item.OfType<"ability">): string {
  const { action, deals, dice, status, bonus, bonusValue, lasts, save, saveEffect, saveDm } = system;
  return factsText(
    action !== "passive" && choiceName("action", action),
    deals !== "nothing" && dice && t(`Card.deals.${deals}`, { amount: dice }),
    status && statusName(status),
    bonus && `${choiceName("bonus", bonus)} ${signed(bonusValue)}`,
    (status || bonus) && lasts !== "lasting" && lengthText(system),
    save && `${t(`Card.saveFor.${saveEffect}`, { save: saveName(save) })} ${saveDm ? signed(saveDm) : ""}`.trim(),
  );
}

function fittingFacts({ system: { gives, voyage } }: Item.OfType<"fitting">): string {
  const { holdPercent: _shownAsTons, racks: _shownInHold, ...told } = { ...gives, ...voyage };
  return factsText(
    ...Object.entries(told).map(
      ([key, amount]) =>
        Boolean(amount) && t(`Sheet.gives.${key}`, { value: signed(Number(amount)), amount: Number(amount) }),
    ),
  );
}

export function factsOf(item: AnyItem): string {
  switch (item.type) {
    case "weapon":
      return weaponFacts(item);
    case "armor":
      return factsText(t("Sheet.acValue", { ac: item.system.ac }), choiceName("kind", item.system.kind));
    case "gear": {
      const { role, quantity, rounds, used, use } = item.system;
      if (role === "consumable" && (use.healing || use.status))
        return factsText(
          use.healing && t("Sheet.heals", { formula: use.healing }),
          use.strain !== 0 && `${t("Card.strain")} ${signed(use.strain)}`,
          use.status && statusName(use.status),
        );
      return role === "bullets"
        ? t("Sheet.roundsLeft", { count: Math.max(0, quantity * rounds - used) })
        : role === "none"
          ? ""
          : choiceName("role", role);
    }
    case "technique": {
      const { discipline, level, commit } = item.system;
      return factsText(
        level === 0 ? t("Sheet.core", { discipline: skillName(discipline) }) : `${skillName(discipline)} ${level}`,
        choiceName("commit", commit),
      );
    }
    case "ability":
      return abilityFacts(item);
    case "focus":
      return factsText(
        t("Sheet.level", { level: item.system.level }),
        item.system.combat && t("Sheet.combatFocus"),
        item.system.skill && skillName(item.system.skill),
      );
    case "fitting":
      return fittingFacts(item);
    default:
      return "";
  }
}

/** "Damage bonus +1 + Skill level (Shoot)". */
function perkText({ kind, value, plus, skill, dice }: Perk): string {
  const amount = [value !== 0 && signed(value), plus !== "none" && choiceName("plus", plus), dice]
    .filter(Boolean)
    .join(" + ");
  const scope =
    skill === "all" ? "" : skill === "own" || skill === "melee" ? choiceName("scope", skill) : skillName(skill);
  return [choiceName("perk", kind), amount, scope && `(${scope})`].filter(Boolean).join(" ");
}

/** What a focus does up to a level, with the table's part marked as such. Perks that nobody has described describe themselves. */
export function focusNotes({ system }: Item.OfType<"focus">, level: number): NonNullable<ListRow["notes"]> {
  return [system.first, system.second].slice(0, level).flatMap(({ automated, judged }, index) => {
    const perks = system.perks.filter((perk) => Math.max(1, perk.level) === index + 1);
    const text = automated || listText(perks.map(perkText));
    return present(
      text && { label: t("Sheet.automated", { level: index + 1 }), text },
      judged && { label: t("Sheet.judged", { level: index + 1 }), text: judged },
    );
  });
}

/** Font Awesome names. */
export const CLASS_ICONS: Record<CharacterClass, string> = {
  warrior: "hand-fist",
  expert: "screwdriver-wrench",
  psychic: "brain",
  warriorExpert: "crosshairs",
  warriorPsychic: "hand-sparkles",
  expertPsychic: "eye",
};

/** An item's description as everyone may read it, without its secrets. */
export const publicDescription = (item: AnyItem): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(item.system.description, {
    secrets: false,
    relativeTo: item,
    rollData: item.getRollData(),
  });
