import { FORMAT_VERSION, MIGRATIONS } from "../../foundry/migrations.js";
import { inform } from "../../foundry/notify.js";
import { saveSetting, setting } from "../../foundry/settings.js";
import { t } from "../../foundry/text/i18n.js";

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
  const due = MIGRATIONS.filter(({ to }) => to > stored);
  if (due.length > 0) {
    inform(t("Upgrade.started"));
    await (await import("./world.js")).saveMigrated(due);
    inform(t("Upgrade.finished"));
  }
  await saveSetting("formatVersion", FORMAT_VERSION);
  return true;
}
