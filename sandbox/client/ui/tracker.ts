import { tokens } from "../canvas.js";
import { Combat } from "../documents/combat.js";
import { currentUser } from "../documents/document.js";
import { worldOf } from "../documents/registry.js";
import type { User } from "../documents/user.js";
import { button, h } from "./dom.js";

export const currentCombat = (): Combat | null => worldOf<Combat>("Combat").contents.at(-1) ?? null;

async function addSelected(): Promise<void> {
  const combat = currentCombat() ?? ((await Combat.create({})) as Combat);
  const joining = tokens.controlled.filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id));
  const data = joining.map(({ document }) => ({
    tokenId: document.id,
    sceneId: document.parent.id,
    actorId: document.actorId,
    hidden: document.hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", data);
}

export function trackerPanel(): HTMLElement {
  const combat = currentCombat();
  const rows = (combat?.turns ?? []).map(({ id, name, initiative, isOwner, isDefeated, hidden, token }, turn) => {
    if ((hidden || token?.hidden) && !isOwner) return null;
    const roll =
      isOwner &&
      button("Roll", () => combat?.rollInitiative([id ?? ""]), { "aria-label": `Roll initiative for ${name}` });
    const attributes = { "aria-current": String(turn === combat?.turn) };
    return h(
      "li",
      attributes,
      h(isDefeated ? "s" : "span", {}, name),
      initiative === null ? roll : h("b", {}, String(initiative)),
    );
  });
  const controls = [
    button("Add selected tokens", addSelected),
    combat && button("Roll all", () => combat.rollAll()),
    combat && !combat.started && button("Begin combat", () => combat.startCombat()),
    combat?.started && button("Next turn", () => combat.nextTurn()),
    combat?.started && button("Next round", () => combat.nextRound()),
    combat && button("End combat", () => combat.delete()),
  ];
  return h(
    "div",
    {},
    h("h2", {}, combat?.started ? `Round ${combat.round}` : "No fight under way"),
    h("ol.entries.tracker", {}, ...rows),
    currentUser<User>().isGM && h("div.header-actions", {}, ...controls),
  );
}
