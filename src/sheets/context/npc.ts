import { fightsOf, isPile, isTalent, itemsOf, type Npc, physicalItems } from "../../data/lookup.js";
import { skillName } from "../../foundry/skills.js";
import { formatNumber, signed, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText, partsOf, priceText, saveName } from "../../foundry/text/labels.js";
import { meaningOf } from "../../foundry/text/terms.js";
import { ATTITUDES } from "../../rules/bands.js";
import { total } from "../../rules/modifiers.js";
import { SAVES } from "../../rules/saves.js";
import { ANY_SKILL } from "../../rules/skills.js";
import { statusChips } from "../../ui/widgets.js";
import { effectsContext } from "./effects.js";
import { acStat, creditsStat, hpStat, identityOf, maxHpField, rollerOf, spentField } from "./header.js";
import { notesContext } from "./notes.js";
import { pendingLines } from "./pending.js";
import { abilityRows, holdingRows, isUsed, talentRow, techniqueRow } from "./powers.js";
import { consumableRows, gearRow, isConsumable, withTools } from "./rows.js";
import { fieldsOf, schemaField } from "./schema-fields.js";
import type { Parts, Roller, SheetButton, SheetRow, SheetStat } from "./types.js";
import { targetText, weaponRows } from "./weapons.js";

function header(actor: Npc) {
  if (isPile(actor)) return { ...identityOf(actor, t("Loot.folder")), vitals: [creditsStat(actor)] };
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
    pending: pendingLines(actor),
    vitals: [
      hpStat(actor),
      acStat(actor),
      { label: hitDice.label, term: "hitDice", input: hitDice },
    ] satisfies SheetStat[],
  };
}

function rollers(actor: Npc): Roller[] {
  const { moraleModifiers, goodAt } = actor.system;
  return [
    rollerOf(actor, ANY_SKILL, goodAt.length > 0 ? t("Sheet.otherSkills") : skillName(ANY_SKILL)),
    ...SAVES.map((key) => rollerOf(actor, key, saveName(key))),
    {
      action: "morale",
      key: "",
      label: t("Modifier.morale"),
      value: signed(total(moraleModifiers)),
      parts: partsOf(moraleModifiers),
      meanings: [meaningOf("morale")],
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

/** Someone who is not in a fight leads with who they are. What they want is for their owner to know. */
const persona = (actor: Npc) => ({
  leads: fightsOf(actor).length === 0,
  wants: actor.isOwner && schemaField(actor, "wants", { wide: true }),
  mayReact: game.user.isGM && !actor.pack,
  attitudes: ATTITUDES.map((key): SheetButton => ({
    action: "attitude",
    key,
    label: choiceName("attitude", key),
    pressed: actor.system.attitude === key,
  })),
});

const statBlock = (actor: Npc) => ({
  persona: persona(actor),
  tactics: actor.system.tactics,
  rollers: rollers(actor),
  skills: actor.system.goodAt.map((key) => rollerOf(actor, key, skillName(key))),
  target: targetText(actor),
  weapons: weaponRows(actor),
  supplies: consumableRows(actor),
  carried: carried(actor),
  purse: actor.system.credits > 0 && priceText(actor.system.credits),
});

const gearRows = (actor: Npc): SheetRow[] => [
  ...physicalItems(actor).map(gearRow),
  ...itemsOf(actor, "fitting").map((item) => withTools(item)),
];

/** A pile has only goods, which it neither readies nor uses. */
const pilePage = (pile: Npc) => ({
  isPile: true,
  gear: gearRows(pile).map((row) => ({
    ...row,
    buttons: row.buttons?.filter(({ action }) => action !== "ready" && action !== "useItem"),
  })),
});

const form = (actor: Npc) => ({
  field: fieldsOf(actor, (path) =>
    schemaField(actor, path, path === "tactics" || path === "wants" ? { type: "lines", wide: true } : {}),
  ),
  maxHp: maxHpField(actor),
  goodAt: schemaField(actor, "goodAt", {
    change: "goodAt",
    type: "text",
    wide: true,
    value: actor.system.goodAt.map((key) => skillName(key)).join(", "),
  }),
  credits: spentField("credits", t("Sheet.credits"), actor.system.credits),
  gear: gearRows(actor),
});

async function powers(actor: Npc, editing: boolean) {
  const { effort, effortPool } = actor.system;
  const items: unknown[] = actor.items.contents;
  return {
    abilities: await abilityRows(actor, editing),
    techniques: itemsOf(actor, "technique").map((item) =>
      editing ? withTools(item, techniqueRow(item, actor)) : techniqueRow(item, actor),
    ),
    effort: effortPool,
    holding: editing ? holdingRows(actor, editing) : [],
    hasSpent: effort.commitments.length > 0 || items.filter(isTalent).some(({ system }) => system.uses.spent > 0),
  };
}

/** What an NPC's turn needs. */
async function small(actor: Npc) {
  const { vitals, ...top } = header(actor);
  const { tactics, rollers: rolls, skills, target, weapons, supplies } = statBlock(actor);
  const { techniques, effort } = await powers(actor, false);
  const talents = [...itemsOf(actor, "ability").filter(isUsed).map(talentRow), ...techniques, ...supplies];
  return {
    ...top,
    tokenName: actor.token?.name,
    vitals: vitals.slice(0, 2),
    tactics,
    target,
    weapons,
    talents,
    effort,
    strips: [{ section: "rolls", cells: [...skills, ...rolls] }],
  };
}

export const NPC_PARTS = {
  header,
  small,
  page: async (actor, editing) =>
    isPile(actor)
      ? pilePage(actor)
      : {
          ...(editing ? form(actor) : statBlock(actor)),
          ...(await powers(actor, editing)),
          ...effectsContext(actor),
        },
  notes: notesContext,
} satisfies Parts<Npc>;
