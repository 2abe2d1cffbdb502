import { t } from "../../foundry/text/i18n.js";

const EXAMPLES = {
  throw: ["/throw STR 8+", "/throw Shoot+WIS difficult DM-2"],
  save: ["/save evasion", "/save physical 12+"],
  attack: ["/attack", "/attack rifle burst"],
  opposed: ["/opposed Sneak vs Notice"],
  request: ["/request Notice 8+", "/request mental save hidden blind"],
  morale: ["/morale -1", "/morale each"],
  reaction: ["/reaction +1"],
  damage: ["/damage 2d6", "/damage 2d10 shipGun AP 20"],
  heal: ["/heal 1d6+1"],
  ammo: ["/ammo", "/ammo resupply"],
  battery: ["/battery 9"],
  scenario: ["/scenario"],
};

/** Whispers the commands to the user who asked. */
export function showHelp(): Promise<unknown> {
  const { escapeHTML } = foundry.utils;
  const entries = Object.entries(EXAMPLES).map(([name, examples]) => {
    const typed = examples.map((example) => `<dt><code>${example}</code></dt>`);
    return `${typed.join("")}<dd>${escapeHTML(t(`Help.${name}`))}</dd>`;
  });
  const content = `<div class="starthrow st-card st-help"><b>${escapeHTML(t("Help.title"))}</b><dl>${entries.join("")}</dl></div>`;
  return ChatMessage.implementation.create({ content, whisper: [game.user.id] });
}
