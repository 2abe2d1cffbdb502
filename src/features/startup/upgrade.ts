import { hooks } from "../../foundry/hooks.js";
import { awaitsUpgrade, FORMAT_VERSION } from "../../foundry/migrations/index.js";
import { inform, warn } from "../../foundry/notify.js";
import { saveSetting, setting, SETTING_HOOK } from "../../foundry/settings.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { asActiveGm } from "../../state/watchers.js";
import { confirm } from "../../ui/form-dialog.js";
import { toFormat2 } from "./format-2.js";
import { toFormat3 } from "./format-3.js";
import { saveMigrated } from "./save-migrated.js";

/** What each format needs done to a whole world. It runs while the documents still have their old fields. */
const WORLD_STEPS = [
  { to: 2, run: toFormat2 },
  { to: 3, run: toFormat3 },
];

/** Rules that a world has been playing without stay off, until its GM says otherwise. */
const NEW_RULES = [
  { since: 2, key: "wallCover" },
  { since: 3, key: "shipSystems" },
] as const;

/** A question that a reload has cut short is asked again. */
async function offerNewRules(): Promise<void> {
  for (const { key } of NEW_RULES.filter((rule) => setting("newRules")[rule.key])) {
    if (await confirm(t(`Setting.${key}.name`), t(`Upgrade.${key}`), t("Upgrade.turnOn"))) await saveSetting(key, true);
    await saveSetting("newRules", { ...setting("newRules"), [key]: false });
  }
}

/** The format is recorded last, so an upgrade that is cut short runs again. */
async function upgradeFrom(stored: number): Promise<void> {
  inform(t("Upgrade.started"));
  for (const { to, run } of WORLD_STEPS) if (to > stored) await run();
  await saveMigrated();
  const brought = NEW_RULES.filter(({ since }) => since > stored).map(({ key }) => [key, true]);
  await saveSetting("newRules", { ...setting("newRules"), ...Object.fromEntries(brought) });
  await saveSetting("formatVersion", FORMAT_VERSION);
}

/** Stops the writes that do not come through `state/documents`, such as a sheet's form, until the GM has upgraded. */
async function waitForUpgrade(): Promise<void> {
  const refuse = () => warn(new Refusal("awaitsUpgrade")) ?? false;
  const guards = ["preUpdateActor", "preUpdateItem"].map((hook) => ({
    hook,
    id: hooks.on(hook, () => game.user.isActiveGM || refuse()),
  }));
  const { promise, resolve } = Promise.withResolvers<void>();
  const listener = { hook: SETTING_HOOK, id: hooks.on(SETTING_HOOK, () => awaitsUpgrade() || resolve()) };
  refuse();
  await promise;
  for (const { hook, id } of [...guards, listener]) hooks.off(hook, id);
}

/** Resolves once the world is in this release's format, or to false for a world that this release must leave alone. */
export async function upgradeWorld(): Promise<boolean> {
  const stored = setting("formatVersion");
  if (stored > FORMAT_VERSION) {
    ui.notifications.error(t("Upgrade.newer", { stored, format: FORMAT_VERSION }), { permanent: true });
    return false;
  }
  if (awaitsUpgrade()) {
    await (game.user.isActiveGM ? upgradeFrom(stored) : waitForUpgrade());
    inform(t("Upgrade.finished"));
  } else if (stored === 0 && game.user.isActiveGM) await saveSetting("formatVersion", FORMAT_VERSION);
  asActiveGm(offerNewRules);
  return true;
}
