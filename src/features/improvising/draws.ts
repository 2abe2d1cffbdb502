import type { RollMode } from "../../foundry/compat.js";
import { tableEntries, type TableEntry } from "../../foundry/tables.js";
import { t } from "../../foundry/text/i18n.js";
import { type Die, drawFrom } from "../../rules/dice.js";
import { type ModeOption, stricter } from "../../state/modes.js";
import { type Button, iconButton } from "../../ui/widgets.js";

export const chance: Die = (faces) => 1 + Math.floor(CONFIG.Dice.randomUniform() * faces);

/** A result of one of our tables. A reroll never gives what it replaces. */
export async function drawEntry(
  table: string,
  isOld: (entry: TableEntry) => boolean = () => false,
): Promise<TableEntry> {
  return drawFrom(
    (await tableEntries(table)).filter((entry) => !isOld(entry)),
    chance,
  );
}

export async function drawName(): Promise<string> {
  const [given, family] = await Promise.all([drawEntry("given-names"), drawEntry("family-names")]);
  return t("Improvise.fullName", { given: given.name, family: family.name });
}

export const rerollButton = (key: string): Button<"reroll"> =>
  iconButton("reroll", t("Improvise.reroll", { what: t<string>(`Improvise.line.${key}`) }), "dice", key);

/** It holds twists, so it is private whatever the mode. */
export const ideaMode = ({ mode }: ModeOption): RollMode => stricter(mode, "gm");
