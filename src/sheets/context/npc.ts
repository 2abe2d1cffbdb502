import { type Npc, physicalItems } from "../../data/lookup.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { factsText, partsOf, saveName } from "../../foundry/text/labels.js";
import { skillName } from "../../foundry/text/vocabulary.js";
import { total } from "../../rules/modifiers.js";
import { SAVES } from "../../rules/saves.js";
import { ANY_SKILL } from "../../rules/skills.js";
import { iconButton, present, statusChips } from "../../ui/widgets.js";
import { addButtons, gearRow, hpStat, maxHpField, rulesButton, spentField } from "./common.js";
import { effectsSection, statusSection } from "./effects.js";
import { medicineButtons, optionButtons, rollStat, weaponRows } from "./person.js";
import { schemaField, schemaFields } from "./schema-fields.js";
import type { SheetSection, SheetView } from "./types.js";
import { targetText } from "./weapons.js";

export function npcView(actor: Npc, editing: boolean, notes: SheetSection): SheetView {
  const { name, img, system } = actor;
  const hitDice = schemaField(actor, "hitDice", { change: "hitDice" });
  const numbers = schemaFields(
    actor,
    "baseAc",
    "attackBonus",
    "damageBonus",
    "attacks",
    "skillDm",
    "saveBonus",
    "moraleDm",
    "initiativeDm",
    "move",
    "rollsHp",
  );
  const options = [
    ...optionButtons(),
    { ...iconButton("morale", t("Sheet.moraleOptions"), "sliders", "options"), text: t("Modifier.morale") },
    rulesButton("morale"),
  ];
  return {
    editing,
    header: {
      name,
      img,
      subtitle: factsText(
        actor.token?.name !== name && actor.token?.name,
        t("Sheet.move", { count: system.move }),
        system.attacks > 1 && t("Sheet.attacks", { count: system.attacks }),
      ),
      chips: statusChips(actor),
      stats: [
        hpStat(actor),
        { label: t("Sheet.ac"), value: `${system.ac}`, parts: partsOf(system.acModifiers) },
        { label: hitDice.label, input: hitDice },
      ],
      scores: [
        rollStat(actor, ANY_SKILL, skillName(ANY_SKILL)),
        ...SAVES.map((key) => rollStat(actor, key, saveName(key))),
        {
          label: t("Modifier.morale"),
          value: signed(total(system.moraleModifiers)),
          button: { action: "morale", label: t("Modifier.morale") },
        },
      ],
    },
    panels: {
      page: [
        present<SheetSection>(
          editing && {
            title: t("Sheet.details"),
            fields: [maxHpField(actor), ...numbers, spentField("credits", t("Sheet.credits"), system.credits)],
          },
          {
            title: t("Sheet.weapons"),
            aside: targetText(actor),
            tools: options,
            rows: weaponRows(actor),
            buttons: medicineButtons(),
          },
          {
            title: t("Tab.gear"),
            tools: addButtons("weapon", "armor", "gear"),
            rows: physicalItems(actor).map(gearRow),
            empty: t("Sheet.dropGear"),
          },
          statusSection(actor),
          effectsSection(actor),
        ),
      ],
      notes: [[notes]],
    },
  };
}
