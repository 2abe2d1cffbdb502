import { actorAt } from "../../data/lookup.js";
import { setting } from "../../foundry/settings.js";
import { type Card, isCardOf } from "../../state/card.js";
import { applyDamage, changeFor, doesAnything } from "../damage/apply.js";

const LONGEST_ANIMATION = 10_000;

interface DiceModule {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** Applies a public attack's hits as the world setting says. A row that is waiting for a save is left to its owner. */
export async function applyAsItLands(card: Card): Promise<void> {
  const scope = setting("autoApply");
  if (scope === "never" || !isCardOf(card, "attack") || card.whisper.length > 0) return;
  const dice3d: DiceModule | undefined = Reflect.get(game, "dice3d");
  // Dice that never animate would be waited for for ever.
  if (dice3d)
    await Promise.race([
      dice3d.waitFor3DAnimationByMessageID(card.id ?? ""),
      new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION)),
    ]);
  const rows = card.system.consequences.filter((row) => {
    const actor = actorAt(row.target.uuid);
    if (!actor || (scope === "unowned" && actor.hasPlayerOwner) || row.payload.save) return false;
    return doesAnything(changeFor(row, actor, {}));
  });
  if (rows.length > 0) await applyDamage(card, { rows: rows.map(({ target }) => target.id) });
}
