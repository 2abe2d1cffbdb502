import { asData } from "../../common/objects.js";
import { tokens } from "../canvas.js";
import { Combat } from "../documents/combat.js";
import { currentUser } from "../documents/document.js";
import { worldOf } from "../documents/registry.js";
import type { User } from "../documents/user.js";
import { Hooks } from "../hooks.js";
import { settings, TRACKER_SETTING } from "../settings.js";
import { time } from "../time.js";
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
  const { skipDefeated } = asData(settings.get("core", TRACKER_SETTING));
  const controls = [
    button("Add selected tokens", addSelected),
    combat && button("Roll all", () => combat.rollAll()),
    combat && !combat.started && button("Begin combat", () => combat.startCombat()),
    combat?.started && button("Next turn", () => combat.nextTurn()),
    combat?.started && button("Next round", () => combat.nextRound()),
    combat && button("End combat", () => combat.delete()),
    h(
      "label",
      {},
      h("input", {
        type: "checkbox",
        checked: skipDefeated === true,
        onchange: () => settings.set("core", TRACKER_SETTING, { skipDefeated: !skipDefeated }),
      }),
      "Skip Defeated",
    ),
  ];
  const element = h(
    "div",
    {},
    h(
      "header.combat-tracker-header",
      {},
      h("h2", {}, combat?.started ? `Round ${combat.round}` : "No fight under way"),
    ),
    h("p", {}, `World time: ${time.worldTime} s`),
    h("ol.entries.tracker", {}, ...rows),
    currentUser<User>().isGM && h("div.header-actions", {}, ...controls),
  );
  Hooks.callAll("renderCombatTracker", { viewed: combat }, element);
  return element;
}
