/** From a card's line to its token. Neither reaches one that is out of this user's sight. */

import { actorAt } from "../../data/lookup.js";
import { centreOf } from "../../foundry/map/measure.js";
import { isInSight, placedToken } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";

function tokenInSight(uuid: string): foundry.canvas.placeables.Token.Implementation | null {
  const actor = actorAt(uuid);
  const token = actor && canvas.ready && placedToken(actor);
  return token && isInSight(token) ? token.object : null;
}

export function findToken(uuid: string): Promise<unknown> {
  const token = tokenInSight(uuid);
  if (!token) throw new Refusal("notInSight");
  return canvas.animatePan(centreOf(token.document));
}

let highlighted = "";

interface Hoverable {
  _onHoverIn(event: Event): unknown;
  _onHoverOut(event: Event): unknown;
}

/** Every system calls these two, though the types call them protected. */
const hoverable = (uuid: string) => tokenInSight(uuid) as Hoverable | null;

function highlight(event: Event, uuid = ""): void {
  if (uuid === highlighted) return;
  hoverable(highlighted)?._onHoverOut(event);
  hoverable(uuid)?._onHoverIn(event);
  highlighted = uuid;
}

function followPointer(event: Event): void {
  highlight(event, (event.target as Element).closest<HTMLElement>(".st-card [data-token]")?.dataset.token);
}

export function highlightOnHover(card: HTMLElement): void {
  // The page listens, because a card that is deleted under the pointer is never left.
  card.addEventListener("pointerover", () => card.ownerDocument.addEventListener("pointerover", followPointer));
  card.addEventListener("pointerleave", (event) => highlight(event));
}
