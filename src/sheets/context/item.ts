import { type AnyItem, isOurActor, isPhysical, isStack } from "../../data/lookup.js";
import { ownSkills } from "../../features/throws/actions.js";
import { STATUSES } from "../../foundry/status-effects.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText, statusName } from "../../foundry/text/labels.js";
import { skillName } from "../../foundry/text/vocabulary.js";
import { PERK_GROWTHS, PERK_KINDS } from "../../rules/perks.js";
import { ALL_SKILLS, MAX_SKILL_LEVEL } from "../../rules/skills.js";
import { TRAITS } from "../../rules/weapons.js";
import { type Choices, choicesOf, type Field, optionsOf } from "../../ui/fields.js";
import { factsOf, focusNotes } from "../../ui/item-facts.js";
import { iconButton, type Line, present } from "../../ui/widgets.js";
import { live } from "./common.js";
import { effectsSection } from "./effects.js";
import { schemaField } from "./schema-fields.js";
import type { SheetField, SheetRow, SheetSection, SheetView } from "./types.js";

/** These change in play, so saving the form must not write a stale value over them. */
const SPENT = ["ammo.spent", "ammo.out"];

const CARRIED = "price quantity encumbrance tl bundled";

/** The paths that each type edits, by the title of their section. */
const LAYOUTS: Record<AnyItem["type"], Record<string, string>> = {
  weapon: {
    details: "damage skill ap range.normal range.max shock.damage shock.ac ammo.kind ammo.magazine ammo.spent ammo.out",
    carrying: `${CARRIED} natural`,
    mounting: "mount.power mount.mass mount.hardpoints mount.minClass mount.only",
  },
  armor: { details: "ac kind loadBonus", carrying: CARRIED },
  gear: { details: "role rounds use.healing use.strain use.status", carrying: CARRIED },
  fitting: {
    details: "cost power mass minClass maxClass quantity scalesCost scalesPower scalesMass",
    onTheShip: "gives.ac gives.hp gives.speed gives.crewPercent gives.apReduction gives.holdPercent bay gives.racks",
  },
  focus: {
    details:
      "level openTo bonusSkill skill combat repeatable first.automated first.judged second.automated second.judged",
  },
  technique: {
    details: "discipline level commit coreCommit action affects paysForScene needsCore",
    onTheCard: "deals dice weaponClass strain status save saveEffect saveFrom hardSave nonLethal stabilises",
  },
  background: {
    details: "freeSkill quickSkills.first quickSkills.second",
    learning: [1, 2, 3, 4, 5, 6, 7, 8].map((face) => `learning.d${face}`).join(" "),
  },
  kit: { details: "credits" },
};

const skillChoices = ({ actor }: AnyItem): Choices => [
  ...choicesOf(ALL_SKILLS, skillName),
  ...Object.entries(ownSkills(isOurActor(actor) ? [actor] : [])),
];

/** A list that lacked the stored value would wipe it when the form is next saved. */
function optionsKeeping(choices: Choices, stored: Field["value"]): NonNullable<Field["options"]> {
  const isListed = choices.some(([value]) => value === stored);
  return optionsOf(isListed ? choices : [...choices, [`${stored}`, `${stored}`]], stored);
}

function fieldAt(item: AnyItem, path: string): SheetField {
  const plain = schemaField(item, path);
  const listed = (choices: Choices): SheetField => ({
    ...plain,
    type: "select",
    options: optionsKeeping([["", t("Dialog.none")], ...choices], plain.value),
  });
  if (path === "damage" || path === "use.healing") return { ...plain, type: "formula", optional: path !== "damage" };
  if (path === "dice") return schemaField(item, path, { change: "formulas", key: path, wide: true });

  if (path === "quantity" && isStack(item))
    return schemaField(item, path, { change: "quantity", value: item.system.quantity });
  if (SPENT.includes(path)) return schemaField(item, path, { change: "own", key: path });
  if (path.endsWith("status")) return listed(choicesOf(STATUSES, statusName));
  if (item.type === "focus" && path === "skill") return listed(skillChoices(item));
  return /automated|judged/.test(path) ? { ...plain, type: "lines", wide: true } : plain;
}

/** A field as a line to read. One that holds nothing is left out. */
function lineOf({ label, value, type, options }: SheetField): Line[] {
  if (!value || type === "lines" || value === "none" || value === "nothing") return [];
  const text =
    options?.find(({ chosen }) => chosen)?.label ?? (typeof value === "number" ? formatNumber(value) : `${value}`);
  return [{ label, value: value === true ? t("Sheet.yes") : text }];
}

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

function kitSection({ system }: Item.OfType<"kit">, editing: boolean): SheetSection {
  const rows = system.contents.map(({ name, quantity, readied }, index): SheetRow => {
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
  return { title: t("Sheet.contents"), rows, empty: t("Sheet.dropGear") };
}

function editSections(item: AnyItem): SheetSection[] {
  const traits = (own: Set<string>) =>
    TRAITS.map((key): SheetField => ({
      change: "trait",
      key,
      label: choiceName("trait", key),
      type: "checkbox",
      value: own.has(key),
    }));
  const [first, ...others] = Object.entries(LAYOUTS[item.type]).map(([title, paths]) => ({
    title: t(`Sheet.${title}`),
    fields: paths.split(" ").map((path) => fieldAt(item, path)),
  }));
  return present<SheetSection>(
    first,
    item.type === "weapon" && { title: t("Sheet.traits"), fields: traits(item.system.traits) },
    ...others,
    (item.type === "focus" || item.type === "technique") && {
      title: t("Sheet.perks"),
      tools: [{ action: "addEntry", key: "perks", icon: "plus", style: "quiet", label: t("Sheet.addPerk") }],
      rows: perkRows(item),
      empty: t("Sheet.noPerks"),
    },
  );
}

/** Figures that mean nothing while another is switched off. */
function isIdle(item: AnyItem, path: string): boolean {
  if (item.type === "weapon")
    return (
      (path === "ammo.magazine" && item.system.ammo.kind === "none") ||
      (path.startsWith("mount.") && !item.system.mount.only)
    );
  if (item.type === "fitting") return path === "maxClass" && item.system.maxClass === "capital";
  if (item.type === "gear") return path === "rounds" && item.system.rounds === 1;
  return item.type === "technique" && path === "saveEffect" && !item.system.save;
}

function playSections(item: AnyItem): SheetSection[] {
  const paths = Object.values(LAYOUTS[item.type]).join(" ").split(" ");
  const lines = paths.filter((path) => !isIdle(item, path)).flatMap((path) => lineOf(fieldAt(item, path)));
  return present<SheetSection>(
    { lines },
    item.type === "focus" && { rows: [{ name: "", notes: focusNotes(item, 2) }] },
  );
}

export function itemView(item: AnyItem, editing: boolean, description: SheetSection): SheetView {
  const { name, img, type } = item;
  const kind = game.i18n.localize(`TYPES.Item.${type}`);

  const effects = (editing && (isPhysical(item) || type === "focus" || type === "fitting")) || item.effects.size > 0;
  return {
    editing,
    header: {
      name,
      img,
      subtitle: factsText(kind, factsOf(item)),
      renames: isStack(item) && item.actor !== null,
      buttons: [live(iconButton("postItem", t("Sheet.post", { name }), "comment"))],
    },
    panels: {
      page: [
        present(
          ...(editing ? editSections(item) : playSections(item)),
          item.type === "kit" && kitSection(item, editing),
          effects && effectsSection(item),
        ),
      ],
      notes: [[description]],
    },
  };
}
