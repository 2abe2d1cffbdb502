import { FORMAT_VERSION, MIGRATIONS } from "../../foundry/migrations.js";
import { attempt, inform } from "../../foundry/notify.js";
import { saveSetting, setting } from "../../foundry/settings.js";
import { t } from "../../foundry/text/i18n.js";
import { confirm } from "../../ui/prompts.js";
import { toFormat2 } from "./format-2.js";
import { saveMigrated } from "./save-migrated.js";

/** What a format needs done to a world, beyond saving its documents again. Each can be run twice. */
const WORLD_STEPS: Record<number, () => Promise<void>> = { 2: toFormat2 };

/** Walls gave no cover in format 1, and a table that has drawn them with that in mind should not be surprised. */
async function askAboutWalls(): Promise<void> {
  if (await confirm(t("Setting.wallCover.name"), t("Upgrade.walls"), t("Upgrade.useWalls")))
    await saveSetting("wallCover", true);
}

/**
 * Saves the world in this release's format. The format is recorded last, so an upgrade that is cut short runs again.
 * Returns false for a world that this release must leave alone.
 */
export async function upgradeWorld(): Promise<boolean> {
  const stored = setting("formatVersion");
  if (stored > FORMAT_VERSION) {
    ui.notifications.error(t("Upgrade.newer", { stored, format: FORMAT_VERSION }), { permanent: true });
    return false;
  }
  if (stored === FORMAT_VERSION || !game.user.isActiveGM) return true;

  // A new world has no format yet, and nobody needs to be told about it.
  if (stored > 0) inform(t("Upgrade.started"));
  const due = MIGRATIONS.filter(({ to }) => to > stored);
  const reshaping = due.filter((migration) => migration.Actor ?? migration.Item ?? migration.ChatMessage);
  if (reshaping.length > 0) await saveMigrated(reshaping);
  for (const { to } of due) await WORLD_STEPS[to]?.();
  if (stored === 1) await saveSetting("wallCover", false);
  await saveSetting("formatVersion", FORMAT_VERSION);
  if (stored > 0) inform(t("Upgrade.finished"));
  if (stored === 1) attempt(askAboutWalls);
  return true;
}
