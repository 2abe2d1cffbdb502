import { type AnyItem, isCraft, isStack, type WeaponItem } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName, factsText } from "../../foundry/text/labels.js";
import { PERK_GROWTHS, PERK_KINDS } from "../../rules/perks.js";
import { MAX_SKILL_LEVEL } from "../../rules/skills.js";
import { isMelee, TRAITS } from "../../rules/weapons.js";
import { type Choices, choicesOf, type Field } from "../../ui/fields.js";
import { factsOf, focusNotes } from "../../ui/item-facts.js";
import { iconButton } from "../../ui/widgets.js";
import { effectRows } from "./effects.js";
import { identityOf } from "./header.js";
import { itemFields, optionsKeeping, skillChoices } from "./item-fields.js";
import { editorOf } from "./notes.js";
import type { Parts, SheetField, SheetRow } from "./types.js";

function perkRows(item: Item.OfType<"focus"> | Item.OfType<"technique">): SheetRow[] {
  const scopes = [...choicesOf(["all", "own", "melee"], (key) => choiceName("scope", key)), ...skillChoices(item)];
  return item.system.perks.map((perk, index) => {
    const entry = (key: keyof typeof perk, type: Field["type"], more: Partial<SheetField> = {}): SheetField => ({
      change: "entry",
      key: `perks.${index}.${key}`,
      label: t(`Perk.${key}`),
      type,
      value: perk[key],
      ...more,
    });
    const select = (key: keyof typeof perk, choices: Choices) =>
      entry(key, "select", { options: optionsKeeping(choices, perk[key]) });
    return {
      name: "",
      fields: [
        select(
          "kind",
          choicesOf(PERK_KINDS, (key) => choiceName("perk", key)),
        ),
        entry("level", "whole", { min: 0, max: MAX_SKILL_LEVEL }),
        entry("value", "whole"),
        select(
          "plus",
          choicesOf(PERK_GROWTHS, (key) => choiceName("plus", key)),
        ),
        select("skill", scopes),
        entry("dice", "text"),
      ],
      buttons: [iconButton("removeEntry", t("Sheet.removePerk"), "trash", `perks.${index}`)],
    };
  });
}

function kitRows({ system }: Item.OfType<"kit">, editing: boolean): SheetRow[] {
  return system.contents.map(({ name, quantity, readied }, index) => {
    const fields: SheetField[] = [
      {
        change: "entry",
        key: `contents.${index}.quantity`,
        label: t("Sheet.quantityOf", { name }),
        type: "amount",
        min: 1,
        value: quantity,
      },
    ];
    const buttons = [iconButton("removeEntry", t("Sheet.deleteNamed", { name }), "trash", `contents.${index}`)];
    return {
      name,
      sub: t(readied ? "Sheet.readied" : "Sheet.stowed"),
      ...(editing ? { fields, buttons } : { aside: `×${quantity}` }),
    };
  });
}

function weaponContext({ system, actor }: WeaponItem, editing: boolean) {
  const { traits, ammo, shock, mount, natural } = system;
  return {
    traits: TRAITS.filter((key) => editing || traits.has(key)).map((key): SheetField => ({
      change: "trait",
      key,
      label: choiceName("trait", key),
      remark: t(`TraitHelp.${key}`),
      type: "checkbox",
      value: traits.has(key),
    })),
    isBlast: traits.has("blast"),
    hasShock: isMelee(system) || shock.damage > 0,
    takesAmmo: editing || !isMelee(system) || ammo.kind !== "none",
    hasMagazine: ammo.kind !== "none",
    isMounted: mount.only || traits.has("shipGun") || isCraft(actor),
    isCarried: !mount.only && !natural,
  };
}

/** What a type's template needs beside its fields. */
function ownContext(item: AnyItem, editing: boolean): object {
  if (item.type === "weapon") return weaponContext(item, editing);
  if (item.type === "kit") return { contents: kitRows(item, editing) };
  if (item.type === "focus") return editing ? { perks: perkRows(item) } : { levels: focusNotes(item, 2) };
  return item.type === "technique" && editing ? { perks: perkRows(item) } : {};
}

export const ITEM_PARTS = {
  header: (item) => identityOf(item, factsText(game.i18n.localize(`TYPES.Item.${item.type}`), factsOf(item))),
  page: (item, editing) => ({ field: itemFields(item), ...ownContext(item, editing) }),
  effects: (item, editing) => ({
    effects: effectRows(item),
    mayAdd: editing && (isStack(item) || item.type === "focus"),
  }),
  notes: async (item) => ({ description: await editorOf(item, "description") }),
} satisfies Parts<AnyItem>;
