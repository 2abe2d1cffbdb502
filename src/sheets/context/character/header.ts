import { type Character, isUnbuilt, itemsOf } from "../../../data/lookup.js";
import { t } from "../../../foundry/text/i18n.js";
import { characteristicName, choiceName, factsText, saveName } from "../../../foundry/text/labels.js";
import { type Characteristic, CHARACTERISTICS } from "../../../rules/characteristics.js";
import { FULL_SPEED, ROUNDS_TO_DIE } from "../../../rules/people.js";
import { SAVES } from "../../../rules/saves.js";
import { pipsOf } from "../../../ui/sections.js";
import { type Chip, present, statusChips } from "../../../ui/widgets.js";
import { acStat, hpStat, identityOf, rollerOf, spentField } from "../header.js";
import { pendingLines } from "../pending.js";
import { schemaField } from "../schema-fields.js";
import type { Roller, SheetStat } from "../types.js";

function scoreOf(actor: Character, key: Characteristic, editing: boolean): Roller {
  const label = characteristicName(key);
  if (!editing) return rollerOf(actor, key, `${label} ${actor.system.scores[key]}`);
  return { ...rollerOf(actor, key, label), input: schemaField(actor, `characteristics.${key}.score`, { label }) };
}

function warningsOf({ system: { condition, dying, load } }: Character): Chip[] {
  return present<Chip>(
    condition === "dying" && { label: t("Sheet.roundsToLive", { count: ROUNDS_TO_DIE - dying.rounds }), tone: "bad" },
    load.speed < FULL_SPEED && { label: t("Sheet.slowed", { count: load.speed }), tone: "bad" },
  );
}

export function characterHeader(actor: Character, editing: boolean) {
  const { level, effortPool, strain, maxStrain, xp, nextLevelXp } = actor.system;
  const calling = t("Sheet.levelClass", { level, class: choiceName("class", actor.system.class) });
  return {
    ...identityOf(actor, factsText(calling, itemsOf(actor, "background")[0]?.name)),
    chips: [...statusChips(actor), ...warningsOf(actor)],
    pending: pendingLines(actor),
    xp: spentField("xp", t("Sheet.xp"), xp),
    nextLevelXp,
    credits: spentField("credits", t("Sheet.credits"), actor.system.credits),
    isBlank: isUnbuilt(actor),
    levelDue: actor.system.isLevelDue && level + 1,
    vitals: present<SheetStat>(
      hpStat(actor),
      acStat(actor),
      {
        label: t("Card.strain"),
        term: "strain",
        input: spentField("strain", t("Card.strain"), strain.value),
        after: `/ ${maxStrain}`,
        meter: { value: strain.value, max: maxStrain, tone: "bad" },
      },
      effortPool.max > 0 && {
        label: t("Sheet.effort"),
        term: "effort",
        value: `${effortPool.value}`,
        after: `/ ${effortPool.max}`,
        pips: pipsOf(effortPool),
      },
    ),
    scores: CHARACTERISTICS.map((key) => scoreOf(actor, key, editing)),
    saves: SAVES.map((key) => rollerOf(actor, key, saveName(key))),
  };
}
