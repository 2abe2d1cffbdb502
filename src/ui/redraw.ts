import { actorAffectedBy, idOf, isItem, isOurActor } from "../data/lookup.js";
import { diceLanded, isAnimated } from "../foundry/dice/animation.js";
import { changesTo, hooks } from "../foundry/hooks.js";
import { referencesOf } from "../state/answers.js";
import { everyCard } from "../state/card.js";
import { holdCards, redrawCards } from "./cards/render.js";

const REDRAW_DELAY = 10;
/** Sight is refreshed on every frame while a token slides, so a redraw waits for it to stop. */
const SIGHT_SETTLES = 150;

let changes = 0;

/** Rises with each change that a sheet may show. */
export const changeCount = (): number => changes;

/** Redraws cards, and calls `redrawWindows`, when what they show may have changed. */
export function watchForRedraws(redrawWindows: () => void): void {
  let changed: Set<string> | undefined;

  /** Many changes in one moment, such as a card applied to a squad, redraw each card and each sheet once. */
  function redrawSoon(uuid?: string): void {
    changes++;
    if (!changed) {
      setTimeout(() => {
        const uuids = [...(changed ?? [])];
        changed = undefined;
        redrawCards(uuids);
        redrawWindows();
      }, REDRAW_DELAY);
    }
    changed ??= new Set();
    if (uuid) changed.add(uuid);
  }

  const moving = new Set<string>();
  let settling: ReturnType<typeof setTimeout> | undefined;

  function redrawWhenStill(uuid = ""): void {
    moving.add(uuid);
    clearTimeout(settling);
    settling = setTimeout(() => {
      for (const moved of moving) redrawSoon(moved);
      moving.clear();
    }, SIGHT_SETTLES);
  }

  function onActorChanged(actor: unknown): void {
    if (isOurActor(actor)) redrawSoon(actor.uuid);
    // An item that no actor holds has a sheet too.
    else changes++;
  }

  for (const action of ["create", "update", "delete"]) {
    hooks.on(`${action}Item`, (item: Item.Implementation) =>
      isItem(item, "chart") ? redrawSoon(item.id ?? "") : onActorChanged(item.parent),
    );
    hooks.on(`${action}ActiveEffect`, (effect: ActiveEffect.Implementation) => onActorChanged(actorAffectedBy(effect)));
    hooks.on(`${action}Token`, ({ uuid }: { uuid: string }, data: object) =>
      action === "update" && ("x" in data || "y" in data) ? redrawWhenStill(uuid) : redrawSoon(uuid),
    );
    hooks.on(`${action}Wall`, () => redrawSoon());
    hooks.on(`${action}ChatMessage`, (message: ChatMessage.Implementation) => {
      const references = referencesOf(message);
      // Its own answers may stop being folded into it.
      if (action !== "create") redrawCards([idOf(message)]);
      // A sheet shows what its actor carries, and its place in a chase.
      if (references.length > 0 || action !== "create" || message.type === "chase") redrawSoon();
      if (references.length === 0) return;
      if (action === "create" && isAnimated(message)) void holdCards(references, diceLanded(message));
      else redrawCards(references);
    });
  }
  for (const hook of changesTo("Actor")) hooks.on(hook, onActorChanged);
  for (const hook of ["targetToken", "updateScene", "canvasReady", "updateWorldTime", "updateJournalEntry"])
    hooks.on(hook, () => redrawSoon());
  hooks.on("sightRefresh", () => redrawWhenStill());
  // The clock's steps are in a journal entry.
  hooks.on("updateJournalEntry", () =>
    redrawCards(everyCard().flatMap((card) => (card.system.seconds > 0 ? idOf(card) : []))),
  );
  hooks.on("deleteScene", ({ uuid }: { uuid: string }) => redrawSoon(uuid));
}
