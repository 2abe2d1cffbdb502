import { attempt } from "../../foundry/notify.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { readClick } from "../click.js";
import { commandNamed, runCommand } from "./commands.js";

function followLink(event: Event): void {
  const link = (event.target as Element).closest<HTMLElement>("[data-st-command]");
  if (!link || ("key" in event && event.key !== "Enter" && event.key !== " ")) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type === "click") link.blur();
  if ((event as UIEvent).detail > 1) return;
  const { stCommand = "", text = "", label = "", asRequest } = link.dataset;
  const requested = stCommand === "save" ? `save ${text}` : text;
  const click = { ...readClick(), label };
  attempt(() =>
    asRequest ? runCommand("request", requested, "typed", click) : runCommand(stCommand, text, "link", click),
  );
}

export function listenForLinks(element: HTMLElement): void {
  element.addEventListener("click", followLink);
  element.addEventListener("keydown", followLink);
}

/** An anchor, because Foundry disables every button on a page that its reader cannot edit. */
function linkButton(command: string, text: string, label: string, icon: string): HTMLElement {
  const button = Object.assign(document.createElement("a"), { role: "button", tabIndex: 0 });
  Object.assign(button.dataset, { stCommand: command, text, label, keyboardFocus: "true" });
  button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
  return button;
}

function enrich([, name = "", text = "", label]: RegExpMatchArray): Promise<HTMLElement | null> {
  const command = name.toLowerCase();
  const known = commandNamed(command);
  if (!known) return Promise.resolve(null);
  const link = Object.assign(document.createElement("span"), { className: `${SYSTEM_ID} st-link` });
  const roll = linkButton(command, text, label ?? "", command === "request" ? "bullhorn" : "dice");
  roll.append(label ?? `${game.i18n.localize(known.label ?? command)} ${text}`.trim());
  link.append(roll);
  if (game.user.isGM && (command === "throw" || command === "save")) {
    const ask = Object.assign(linkButton(command, text, label ?? "", "bullhorn"), {
      ariaLabel: t("Link.asRequest"),
    });
    Object.assign(ask.dataset, { asRequest: "true", tooltip: "STARTHROW.Link.asRequest" });
    link.append(ask);
  }
  return Promise.resolve(link);
}

/** Turns `[[/throw STR 8+]]{label}` into a button. */
export const linkEnricher = () => ({
  id: `${SYSTEM_ID}.command`,
  pattern: /\[\[\/(\w+)(?:\s+((?:[^[\]]|\[[^[\]]*\])*))?\]\](?:\{([^}]+)\})?/g,
  enricher: enrich,
  onRender: listenForLinks,
});
