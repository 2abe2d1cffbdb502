import { type Character, physicalItems } from "../../../data/lookup.js";
import { t } from "../../../foundry/text/i18n.js";
import { FULL_SPEED } from "../../../rules/people.js";
import { budget } from "../../../ui/sections.js";
import { gearRow, isLong } from "../rows.js";
import type { SheetStat } from "../types.js";

export function gearContext(actor: Character) {
  const { readied, stowed, speed } = actor.system.load;
  const items = physicalItems(actor);
  const isSlowed = speed < FULL_SPEED;
  const pace: SheetStat = {
    label: t("Sheet.speed"),
    term: "move",
    value: t("Sheet.metres", { count: speed }),
    over: isSlowed,
    after: isSlowed ? t("Sheet.overloaded") : "",
  };
  return {
    load: [budget(t("Sheet.readied"), readied, "readied"), budget(t("Sheet.stowed"), stowed, "stowed"), pace],
    isLong: isLong(items),
    readied: items.filter(({ system }) => system.readied).map(gearRow),
    stowed: items.filter(({ system }) => !system.readied).map(gearRow),
  };
}
