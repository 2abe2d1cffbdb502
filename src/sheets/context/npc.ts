import { type Npc, physicalItems } from "../../data/lookup.js";
import { formatNumber, signed, t } from "../../foundry/text/i18n.js";
import { factsText, partsOf, saveName } from "../../foundry/text/labels.js";
import { skillName } from "../../foundry/text/vocabulary.js";
import { total } from "../../rules/modifiers.js";
import { SAVES } from "../../rules/saves.js";
import { ANY_SKILL } from "../../rules/skills.js";
import { priceText } from "../../ui/item-facts.js";
import { statusChips } from "../../ui/widgets.js";
import { effectsContext } from "./effects.js";
import { acStat, hpStat, identityOf, maxHpField, rollerOf, spentField } from "./header.js";
import { notesContext } from "./notes.js";
import { consumableRows, gearRow, isConsumable } from "./rows.js";
import { fieldsOf, schemaField } from "./schema-fields.js";
import type { Parts, Roller, SheetStat } from "./types.js";
import { targetText, weaponRows } from "./weapons.js";

function header(actor: Npc) {
  const { name, system, token } = actor;
  const hitDice = schemaField(actor, "hitDice", { change: "hitDice" });
  const subtitle = factsText(
    token?.name !== name && token?.name,
    t("Sheet.move", { count: system.move }),
    system.attacks > 1 && t("Sheet.attacks", { count: system.attacks }),
  );
  return {
    ...identityOf(actor, subtitle),
    chips: statusChips(actor),
    vitals: [hpStat(actor), acStat(actor), { label: hitDice.label, input: hitDice }] satisfies SheetStat[],
  };
}

function rollers(actor: Npc): Roller[] {
  const { moraleModifiers } = actor.system;
  return [
    rollerOf(actor, ANY_SKILL, skillName(ANY_SKILL)),
    ...SAVES.map((key) => rollerOf(actor, key, saveName(key))),
    {
      action: "morale",
      key: "",
      label: t("Modifier.morale"),
      value: signed(total(moraleModifiers)),
      parts: partsOf(moraleModifiers),
    },
  ];
}

/** Whatever has no row further up. */
const carried = (actor: Npc) =>
  physicalItems(actor)
    .filter((item) => item.type !== "weapon" && !(isConsumable(item) && item.system.quantity > 0))
    .map(({ id, name, system: { quantity } }) => ({
      id,
      name: quantity === 1 ? name : `${name} ×${formatNumber(quantity)}`,
    }));

const statBlock = (actor: Npc) => ({
  tactics: actor.system.tactics,
  rollers: rollers(actor),
  target: targetText(actor),
  weapons: weaponRows(actor),
  supplies: consumableRows(actor),
  carried: carried(actor),
  purse: actor.system.credits > 0 && priceText(actor.system.credits),
});

const form = (actor: Npc) => ({
  field: fieldsOf(actor, (path) => schemaField(actor, path, path === "tactics" ? { type: "lines", wide: true } : {})),
  maxHp: maxHpField(actor),
  credits: spentField("credits", t("Sheet.credits"), actor.system.credits),
  gear: physicalItems(actor).map(gearRow),
});

export const NPC_PARTS = {
  header,
  page: (actor, editing) => ({ ...(editing ? form(actor) : statBlock(actor)), ...effectsContext(actor) }),
  notes: notesContext,
} satisfies Parts<Npc>;
