/** The line of small print that sums an item up. */
import type { AnyItem, WeaponItem } from "../data/lookup.js";
import { formatNumber, signed, t } from "../foundry/text/i18n.js";
import { choiceName, factsText } from "../foundry/text/labels.js";
import { skillName } from "../foundry/text/vocabulary.js";
import type { ListRow } from "./sections.js";
import { present } from "./widgets.js";

export const priceText = (price: number): string => t("Sheet.price", { price: formatNumber(price) });

function weaponFacts({ system: { traits, range, shock, ap, weaponClass } }: WeaponItem): string {
  const implied = ["heavy", "shipGun", "burst", traits.has("laser") && "energy"];
  const shown = [...traits].filter((trait) => !implied.includes(trait));
  return factsText(
    weaponClass !== "smallArms" && choiceName("weaponClass", weaponClass),
    ...shown.map((trait) => choiceName("trait", trait)),
    ap > 0 && t("Sheet.ap", { ap }),
    shock.damage > 0 && t("Sheet.shock", shock),
    range.max + range.normal > 0 &&
      t("Sheet.range", { normal: formatNumber(range.normal), max: formatNumber(Math.max(range.normal, range.max)) }),
  );
}

export function factsOf(item: AnyItem): string {
  switch (item.type) {
    case "weapon":
      return weaponFacts(item);
    case "armor":
      return factsText(t("Sheet.acValue", { ac: item.system.ac }), choiceName("kind", item.system.kind));
    case "gear": {
      const { role, quantity, rounds, used } = item.system;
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
    case "focus":
      return factsText(
        t("Sheet.level", { level: item.system.level }),
        item.system.combat && t("Sheet.combatFocus"),
        item.system.skill && skillName(item.system.skill),
      );
    case "fitting": {
      const given = (["ac", "hp", "speed", "crewPercent", "apReduction"] as const).filter(
        (key) => item.system.gives[key] !== 0,
      );
      return factsText(
        ...given.map((key) =>
          t(`Sheet.gives.${key}`, { value: signed(item.system.gives[key]), amount: item.system.gives[key] }),
        ),
      );
    }
    default:
      return "";
  }
}

/** What a focus does up to a level, with the table's part marked as such. */
export function focusNotes({ system }: Item.OfType<"focus">, level: number): NonNullable<ListRow["notes"]> {
  return [system.first, system.second]
    .slice(0, level)
    .flatMap(({ automated, judged }, index) =>
      present(
        automated && { label: t("Sheet.automated", { level: index + 1 }), text: automated },
        judged && { label: t("Sheet.judged", { level: index + 1 }), text: judged },
      ),
    );
}
