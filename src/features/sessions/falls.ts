import { actorAt, isOurActor } from "../../data/lookup.js";
import type { Subject } from "../../data/subject.js";
import { hooks } from "../../foundry/hooks.js";
import { attempt } from "../../foundry/notify.js";
import { type Card, mayEdit } from "../../state/card.js";
import { updateCard } from "../../state/messages.js";
import { cardOfReceipt } from "../../state/progress.js";
import { type Consequence, standingReceipt } from "../../state/rows.js";

// Who fell to a card's hits.

/** Whether this very hit took the last hit point. Whatever came later may have been secret. */
function hasFelled(row: Consequence): boolean {
  const key = standingReceipt(row)?.key;
  const line = actorAt(row.target.uuid)
    ?.system.tallies.of("hp")
    .counted.find((one) => one.key === key);
  return line !== undefined && line.before > 0 && line.after === 0;
}

export const felledBy = ({ system: { consequences, felled } }: Card): Subject[] =>
  consequences
    .filter((row) => (actorAt(row.target.uuid) ? hasFelled(row) : felled[row.target.id]))
    .map(({ target }) => target);

/** Copies to each card the falls that only these actors' receipts tell of. */
function keepFalls(actors: readonly unknown[]): void {
  for (const actor of actors.filter(isOurActor)) {
    const cards = new Set(actor.system.receipts.touching("hp").flatMap((receipt) => cardOfReceipt(receipt) ?? []));
    for (const card of [...cards].filter(mayEdit)) {
      const rows = card.system.consequences.filter((row) => row.target.uuid === actor.uuid && hasFelled(row));
      const felled = Object.fromEntries(rows.map(({ target }) => [target.id, true]));
      if (rows.length > 0) attempt(() => updateCard(card, { felled }));
    }
  }
}

/** The fallen are often cleared from the map before the session ends. */
export function watchFalls(): void {
  const ownActorOf = ({ actorLink, actor }: TokenDocument.Implementation) => (actorLink ? null : actor);
  hooks.on("preDeleteActor", (actor: unknown) => keepFalls([actor]));
  hooks.on("preDeleteToken", (token: TokenDocument.Implementation) => keepFalls([ownActorOf(token)]));
  hooks.on("preDeleteScene", ({ tokens }: Scene.Implementation) => keepFalls(tokens.map(ownActorOf)));
}
