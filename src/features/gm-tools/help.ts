import { t } from "../../foundry/text/i18n.js";
import { create } from "../../state/documents.js";
import { commands } from "../../ui/chat/commands.js";

/** Whispers the commands to the user who asked. */
export function showHelp(): Promise<unknown> {
  const { escapeHTML } = foundry.utils;
  const entries = Object.values(commands).flatMap(({ examples, hint = "" }) => {
    const typed = examples.map((example) => `<dt><code>${escapeHTML(example)}</code></dt>`);
    return typed.length > 0 ? [...typed, `<dd>${escapeHTML(game.i18n.localize(hint))}</dd>`] : [];
  });
  const content = `<div class="starthrow st-card st-help"><b>${escapeHTML(t("Help.title"))}</b><dl>${entries.join("")}</dl></div>`;
  return create(ChatMessage.implementation, [{ content, whisper: [game.user.id] }]);
}
