/** What a GM starts with: the greeting, the hotbar's macros and the first scenario. */

import { keyOf, packDocuments } from "../../data/lookup.js";
import { inform } from "../../foundry/notify.js";
import { saveSetting } from "../../foundry/settings.js";
import { plural, t } from "../../foundry/text/i18n.js";
import { create } from "../../state/documents.js";
import { ask, field } from "../../ui/form-dialog.js";
import { openRules, openSheet } from "../../ui/open.js";
import { importScenario, missingFrom } from "./scenario.js";

const HOTBAR = [
  "request-throw",
  "request-save",
  "opposed-throw",
  "squad-morale",
  "damage-or-heal",
  "reaction",
  "end-scene",
  "rest",
  "award-xp",
  "party",
];

/** Puts the GM's macros into the free slots of the hotbar's first page. */
export async function fillHotbar(): Promise<void> {
  const wanted = (await missingFrom(game.macros, "macros")).filter((data) => HOTBAR.includes(String(keyOf(data))));
  await create(
    Macro.implementation,
    wanted.map((data) => ({ ...data, author: game.user.id })),
    { keepId: true },
  );
  const placed: unknown[] = Object.values(game.user.hotbar);
  const macros = HOTBAR.flatMap((key) => game.macros.find((macro) => keyOf(macro) === key) ?? []).filter(
    ({ id }) => !placed.includes(id),
  );
  const free = HOTBAR.map((_, index) => index + 1).filter((slot) => !game.user.hotbar[slot]);
  for (const [index, macro] of macros.slice(0, free.length).entries())
    await game.user.assignHotbarMacro(macro, free[index] ?? 1);
}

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
