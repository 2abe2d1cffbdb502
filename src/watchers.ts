/** What the system does when the world changes. A hook runs on every client, so each write here names its one writer. */
import { isOurActor } from "./data/lookup.js";
import { endCombat } from "./features/ammo/after-combat.js";
import { applyAsItLands } from "./features/attacks/auto-apply.js";
import { resumeTransfers } from "./features/handovers/actions.js";
import { offerMorale } from "./features/morale/offers.js";
import { rollTokenHp } from "./features/npcs/actions.js";
import { startRound } from "./features/turns/actions.js";
import { hooks } from "./foundry/hooks.js";
import { attempt } from "./foundry/notify.js";
import { refreshSheets } from "./sheets/actor-sheets.js";
import { indexAnswer, referencesOf } from "./state/answers.js";
import { isCard } from "./state/card.js";
import { changeHitPoints } from "./state/hit-points.js";
import { syncConditions } from "./state/statuses.js";
import { isUnfinished } from "./state/unfinished.js";
import { redrawCards } from "./ui/cards/render.js";

const { hasProperty } = foundry.utils;

const isMine = (userId: string): boolean => userId === game.user.id;

function asActiveGm(task: () => unknown): void {
  if (game.user.isActiveGM) attempt(task);
}

const REDRAW_DELAY = 10;
let changed: Set<string> | undefined;

/** Many changes in one moment, such as a card applied to a squad, redraw each card and each sheet once. */
function redrawSoon(uuid?: string): void {
  if (!changed) {
    setTimeout(() => {
      const uuids = [...(changed ?? [])];
      changed = undefined;
      redrawCards(uuids);
      refreshSheets();
    }, REDRAW_DELAY);
  }
  changed ??= new Set();
  if (uuid) changed.add(uuid);
}

function onActorChanged(actor: unknown): void {
  if (isOurActor(actor)) redrawSoon(actor.uuid);
}

function onActorUpdate(actor: unknown, changes: object, _options: object, userId: string): void {
  onActorChanged(actor);
  if (!isOurActor(actor) || actor.pack || !(hasProperty(changes, "system.hp") || hasProperty(changes, "system.dying")))
    return;
  if (isMine(userId)) attempt(() => syncConditions(actor));
  if (actor.system.condition) asActiveGm(() => offerMorale(actor));
}

/** A bar's "-3" gets a receipt like any hit. Returning false stops Foundry's own write. */
function onTokenBar(
  { attribute, value, isDelta }: { attribute: string; value: number; isDelta: boolean },
  _updates: object,
  actor: unknown,
): false | undefined {
  if (attribute !== "hp" || !isOurActor(actor)) return undefined;
  attempt(() => changeHitPoints(actor, Math.round(value), isDelta));
  return false;
}

function onMessageChanged(message: ChatMessage.Implementation): void {
  indexAnswer(message);
  // A reroll replaces an answer, so the request that both name is redrawn as well.
  const references = referencesOf(message);
  if (references.length > 0) redrawCards(references);
}

export function watchWorld(): void {
  hooks.on("updateActor", onActorUpdate);
  hooks.on("deleteActor", onActorChanged);
  hooks.on("modifyTokenAttribute", onTokenBar);
  for (const action of ["create", "update", "delete"]) {
    hooks.on(`${action}ChatMessage`, onMessageChanged);
    hooks.on(`${action}Item`, ({ parent }: { parent: unknown }) => onActorChanged(parent));
    hooks.on(`${action}ActiveEffect`, ({ target }: { target: unknown }) => onActorChanged(target));
    hooks.on(`${action}Token`, ({ uuid }: { uuid: string }) => redrawSoon(uuid));
  }
  for (const hook of ["targetToken", "updateScene", "canvasReady"]) hooks.on(hook, () => redrawSoon());
  hooks.on("deleteScene", ({ uuid }: { uuid: string }) => redrawSoon(uuid));

  hooks.on("createChatMessage", (message: unknown) => asActiveGm(() => isCard(message) && applyAsItLands(message)));
  hooks.on("createToken", (token: TokenDocument.Implementation, _options: object, userId: string) =>
    attempt(() => isMine(userId) && rollTokenHp(token)),
  );
  hooks.on("updateCombat", (combat: Combat.Implementation, changes: object) =>
    asActiveGm(() => "round" in changes && startRound(combat)),
  );
  hooks.on("deleteCombat", (combat: Combat.Implementation) => asActiveGm(() => endCombat(combat)));
}

/** Finishes what a reload or a lost connection cut short on this user's actors: a move of goods, or a status. */
export async function finishInterrupted(): Promise<void> {
  const actors: unknown[] = [...game.actors.contents, ...(canvas.scene?.tokens.map(({ actor }) => actor) ?? [])];

  const alone = game.users.filter(({ active }) => active).length === 1;
  for (const actor of new Set(actors.filter(isOurActor).filter(({ isOwner }) => isOwner))) {
    if (isUnfinished(actor.uuid)) await syncConditions(actor);
    // With someone else online, a move that looks stuck may be theirs and still under way.
    if (alone) await resumeTransfers(actor);
  }
}
