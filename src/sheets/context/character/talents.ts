import { type AnyItem, type Character, idOf, itemsOf } from "../../../data/lookup.js";
import { commitmentOf, isPaidFor, type Technique } from "../../../features/psionics/actions.js";
import { t } from "../../../foundry/text/i18n.js";
import { choiceName } from "../../../foundry/text/labels.js";
import { CLASS_ICONS, factsOf, focusNotes } from "../../../ui/item-facts.js";
import { iconButton, present } from "../../../ui/widgets.js";
import { isLong, itemRow, itemTools, useButton } from "../rows.js";
import type { SheetButton, SheetRow } from "../types.js";

const releaseButton = (key: string, name: string): SheetButton => ({
  action: "release",
  key,
  text: t("Sheet.release"),
  label: t("Sheet.releaseNamed", { name }),
});

export function techniqueRow(technique: Technique, actor: Character): SheetRow {
  const [key, until] = [idOf(technique), commitmentOf(technique, actor)];
  const held = actor.system.effort.commitments.filter(({ item }) => item === key).length;
  return {
    ...itemRow(technique),
    sub: factsOf(technique).replace(choiceName("commit", technique.system.commit), choiceName("commit", until)),
    chips: present(
      held && {
        label: t(isPaidFor(technique, actor) ? "Sheet.paidFor" : "Sheet.committed"),
        value: held > 1 ? `×${held}` : "",
        tone: "info",
      },
    ),
    buttons: present(
      until === "held" && held > 0
        ? releaseButton(key, technique.name)
        : technique.system.action !== "passive" && useButton(technique),
    ),
  };
}

/** A warrior's or an expert's ability, whose button is on the card that it affects. */
export function abilityRow({ system: { class: characterClass, abilitySpent } }: Character): SheetRow | null {
  if (characterClass !== "warrior" && characterClass !== "expert") return null;
  return {
    name: t(`Sheet.ability.${characterClass}.name`),
    sub: t(`Sheet.ability.${characterClass}.text`),
    icon: CLASS_ICONS[characterClass],
    chips: [
      { label: t(abilitySpent ? "Sheet.abilitySpent" : "Sheet.abilityReady"), tone: abilitySpent ? "dim" : "good" },
    ],
  };
}

function classRow({ system: { class: characterClass, skillPoints } }: Character): SheetRow {
  return {
    name: choiceName("class", characterClass),
    sub: t(`Builder.classes.${characterClass}`),
    icon: CLASS_ICONS[characterClass],
    chips: present(skillPoints > 0 && { label: t("Builder.points"), value: `${skillPoints}` }),
  };
}

/** Effort for a scene or a day comes back by itself. Edit mode can take back a use that was a mistake. */
const holdingRows = ({ system }: Character, editing: boolean): SheetRow[] =>
  system.effort.commitments.map(({ item: key, name, until }) => ({
    name,
    sub: choiceName("commit", until),
    buttons: present(
      until === "held"
        ? releaseButton(key, name)
        : editing && iconButton("release", t("Sheet.takeBackNamed", { name }), "rotate-left", key),
    ),
  }));

const withTools = (item: AnyItem, row = itemRow(item)): SheetRow => ({
  ...row,
  buttons: [...(row.buttons ?? []), ...itemTools(item)],
});

export const mayTorch = ({ system }: Character): boolean => system.isPsychic && system.effortPool.value === 0;

export function talentsContext(actor: Character, editing: boolean) {
  const { effortPool } = actor.system;
  const [foci, techniques] = [itemsOf(actor, "focus"), itemsOf(actor, "technique")];
  return {
    isLong: isLong(foci, techniques),
    origins: [classRow(actor), ...itemsOf(actor, "background").map((item) => withTools(item))],
    foci: foci.map((focus) => ({ ...withTools(focus), notes: focusNotes(focus, focus.system.level) })),
    techniques: techniques.map((technique) => withTools(technique, techniqueRow(technique, actor))),
    effort: effortPool.max > 0 && effortPool,
    holding: holdingRows(actor, editing),
    mayTorch: mayTorch(actor),
  };
}
