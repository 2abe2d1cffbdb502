import { packDocuments } from "../../data/lookup.js";
import { inform } from "../../foundry/notify.js";
import { saveSetting } from "../../foundry/settings.js";
import { plural, t } from "../../foundry/text/i18n.js";
import { ask, field } from "../../ui/form-dialog.js";
import { openRules, openSheet } from "../../ui/open.js";
import { importScenario } from "./scenario.js";
import { fillHotbar } from "./starter-macros.js";

export async function startScenario(): Promise<void> {
  const added = await importScenario();
  inform(added > 0 ? plural("Scenario.added", added) : t("Scenario.nothingNew"));
  const [entry] = await packDocuments("scenario");
  const journal = game.journal.get(entry?.id ?? "");
  if (journal && added > 0) await openSheet(journal);
}

/** Greets the GM of a new world, once. */
export async function welcome(): Promise<void> {
  await saveSetting("welcomed", true);
  await ask({
    title: t("Welcome.title"),
    groups: [
      {
        text: t("Welcome.text"),
        fields: [
          field("hotbar", "checkbox", true),
          field("scenario", "checkbox", false),
          field("guide", "checkbox", true),
        ],
      },
    ],
    submit: t("Welcome.start"),
    async run(answers) {
      if (answers.flag("hotbar")) await fillHotbar();
      if (answers.flag("scenario")) await startScenario();
      if (answers.flag("guide")) await openRules("using");
    },
  });
}
