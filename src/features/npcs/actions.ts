import { isPerson, type Npc } from "../../data/lookup.js";
import { roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { NPC_HIT_DIE, npcNumbers } from "../../rules/people.js";
import { write } from "../../state/documents.js";
import { mustOwn } from "../../state/guards.js";

/** Gives a new unlinked token its own hit points, unless it is a copy of one that already has them. */
export async function rollTokenHp(token: TokenDocument.Implementation): Promise<void> {
  const actor: unknown = token.actor;
  if (token.actorLink || !isPerson(actor) || actor.type !== "npc" || !actor.system.rollsHp) return;
  const { amount } = await roll(DamageRoll, { dice: `${actor.system.hitDice}d${NPC_HIT_DIE}` }, "blind");
  await write(actor, { system: { rollsHp: false, hp: { value: amount, max: amount } } }, { diff: false });
}

/** Fills in an NPC from its hit dice. A bonus that the GM has typed is left alone. */
export function setHitDice(npc: Npc, hitDice: number): Promise<unknown> {
  mustOwn(npc);
  const stored = npc.system.toObject();
  const [old, next] = [npcNumbers(stored.hitDice), npcNumbers(hitDice)];
  const untouched = (["attackBonus", "skillDm"] as const).filter(
    (key) => stored[key] === 0 || stored[key] === old[key],
  );
  const bonuses = Object.fromEntries(untouched.map((key) => [key, next[key]]));
  return write(npc, {
    system: {
      hitDice,
      hp: { value: next.hp, max: next.hp },
      ...bonuses,
      ...(stored.saveBonus === old.saveBonus && { saveBonus: null }),
    },
  });
}
