import { type Character, itemsOf } from "../../../data/lookup.js";
import { t } from "../../../foundry/text/i18n.js";
import { choiceName } from "../../../foundry/text/labels.js";
import { CLASS_ICONS, focusNotes } from "../../../ui/item-facts.js";
import { present } from "../../../ui/widgets.js";
import { abilityRows, holdingRows, talentRow, techniqueRow } from "../powers.js";
import { isLong, withTools } from "../rows.js";
import type { SheetRow } from "../types.js";

/** A warrior's or an expert's ability, whose button is on the card that it affects. */
export function classAbilityRow({ system: { class: characterClass, abilitySpent } }: Character): SheetRow | null {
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

export const mayTorch = ({ system }: Character): boolean => system.isPsychic && system.effortPool.value === 0;

export async function talentsContext(actor: Character, editing: boolean) {
  const { effortPool } = actor.system;
  const foci = itemsOf(actor, "focus");
  const techniques = itemsOf(actor, "technique");
  return {
    isLong: isLong(foci, techniques),
    origins: [classRow(actor), ...itemsOf(actor, "background").map((item) => withTools(item))],
    foci: foci.map((focus) => ({
      ...withTools(focus, talentRow(focus)),
      notes: focusNotes(focus, focus.system.level),
    })),
    techniques: techniques.map((technique) => withTools(technique, techniqueRow(technique, actor))),
    abilities: await abilityRows(actor, editing),
    effort: effortPool.max > 0 && effortPool,
    holding: holdingRows(actor, editing),
    mayTorch: mayTorch(actor),
  };
}
