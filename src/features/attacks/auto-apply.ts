import { actorAt, idOf } from "../../data/lookup.js";
import { isSame } from "../../data/patch.js";
import { diceLanded } from "../../foundry/dice/animation.js";
import { setting } from "../../foundry/settings.js";
import { authorOwns, type CardOf, isCardOf } from "../../state/card.js";
import { doesAnything } from "../../state/hits.js";
import { liveRows } from "../../state/rows.js";
import { applyDamage, hitFor } from "../rows/index.js";
import { saveAttack } from "./corrections.js";

/** Nobody reads a card before it is applied like this, so a player's word for a target's armour is not taken. */
async function useRealDefences(card: CardOf<"attack">): Promise<void> {
  const { aim, corrected } = card.system;
  const rows = card.system.rows.map((row) => ({
    ...row,
    defence: { ...row.defence, ...actorAt(row.uuid)?.system[row.situation.chase ? "defenceInChase" : "defence"] },
  }));
  if (!card.author?.isGM && !isSame(rows, card.system.rows)) await saveAttack(card, { aim, rows, corrected });
}

/** An attack by someone who owns the attacker, or a GM's volley. */
function isTrusted(card: unknown): card is CardOf<"attack"> | CardOf<"volley"> {
  if (isCardOf(card, "volley")) return card.author?.isGM === true;
  return (
    isCardOf(card, "attack") && actorAt(card.system.subject.uuid) !== null && authorOwns(card, card.system.subject.uuid)
  );
}

/** Applies a public attack's hits as the world setting says. A row that is waiting for a save is left to its owner. */
export async function applyAsItLands(card: unknown): Promise<void> {
  const scope = setting("autoApply");
  if (scope === "never" || !isTrusted(card) || card.whisper.length > 0) return;
  await diceLanded(card);
  if (!game.messages.has(idOf(card))) return;
  if (card.type === "attack") await useRealDefences(card);
  const rows = liveRows(card).filter((row) => {
    const actor = actorAt(row.target.uuid);
    if (!actor || (scope === "unowned" && actor.hasPlayerOwner) || row.payload.save) return false;
    // Another of the GM's tabs may have applied it, and someone may have undone that.
    return actor.system.receipts.named(row.receipt).length === 0 && doesAnything(hitFor(row, actor, {}));
  });
  if (rows.length > 0) await applyDamage(card, { rows: rows.map(({ target }) => target.id) });
}
