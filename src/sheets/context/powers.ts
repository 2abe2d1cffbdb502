/** The rows of abilities, techniques and counted foci, which several sheets share. */
import { type AnyActor, idOf, itemsOf, type Person, type Talent } from "../../data/lookup.js";
import { commitmentOf, isPaidFor, type Technique } from "../../features/talents/index.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { factsOf, publicDescription } from "../../ui/item-facts.js";
import { iconButton, present } from "../../ui/widgets.js";
import { itemRow, useButton, withTools } from "./rows.js";
import type { SheetButton, SheetRow } from "./types.js";

const releaseButton = (key: string, name: string): SheetButton => ({
  action: "release",
  key,
  text: t("Sheet.release"),
  label: t("Sheet.releaseNamed", { name }),
});

/** Whether it is something that one does, and not something that one just has. */
export const isUsed = (item: Talent): boolean =>
  item.system.usesLeft !== null || (item.type !== "focus" && item.system.action !== "passive");

export function talentRow(item: Talent): SheetRow {
  const { usesLeft, uses } = item.system;
  const takeBack = iconButton("regainUse", t("Sheet.takeBackNamed", { name: item.name }), "rotate-left", idOf(item));
  return {
    ...itemRow(item),
    chips: present(
      usesLeft &&
        uses.per && { label: t(`Sheet.usesLeft.${uses.per}`, usesLeft), tone: usesLeft.value > 0 ? "good" : "dim" },
    ),
    buttons: present<SheetButton>(usesLeft && uses.spent > 0 && takeBack, isUsed(item) && useButton(item)),
  };
}

export function techniqueRow(technique: Technique, actor: Person): SheetRow {
  const key = idOf(technique);
  const until = commitmentOf(technique, actor);
  const held = actor.system.effort.commitments.filter(({ item }) => item === key).length;
  const { chips = [], buttons = [], ...row } = talentRow(technique);
  const label = t(isPaidFor(technique, actor) ? "Sheet.paidFor" : "Sheet.committed");
  return {
    ...row,
    sub: factsOf(technique).replace(choiceName("commit", technique.system.commit), choiceName("commit", until)),
    chips: present(...chips, held && { label, value: held > 1 ? `×${held}` : "", tone: "info" }),
    buttons: until === "held" && held > 0 ? [releaseButton(key, technique.name)] : buttons,
  };
}

/** Effort for a scene or a day comes back by itself. Edit mode can take back a use that was a mistake. */
export const holdingRows = ({ system }: Person, editing: boolean): SheetRow[] =>
  system.effort.commitments.map(({ item: key, name, until }) => ({
    name,
    sub: choiceName("commit", until),
    buttons: present(
      until === "held"
        ? releaseButton(key, name)
        : editing && iconButton("release", t("Sheet.takeBackNamed", { name }), "rotate-left", key),
    ),
  }));

/** Each with its text, because often that is all there is to it. */
export const abilityRows = (actor: AnyActor, editing: boolean): Promise<SheetRow[]> =>
  Promise.all(
    itemsOf(actor, "ability").map(async (item) =>
      editing ? withTools(item, talentRow(item)) : { ...talentRow(item), html: await publicDescription(item) },
    ),
  );
