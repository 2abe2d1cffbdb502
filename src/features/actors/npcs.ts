import { exists, isNpc, type Npc } from "../../data/lookup.js";
import { roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { attempt } from "../../foundry/notify.js";
import { throwWords } from "../../foundry/text/vocabulary.js";
import { limitedText } from "../../rules/formula.js";
import { NPC_HIT_DIE, npcNumbers } from "../../rules/people.js";
import { Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { keepingWounds } from "../../rules/tally.js";
import { change } from "../../state/change.js";
import { isMine } from "../../state/watchers.js";

/** Gives a new token its own hit points, unless its maximum has been typed since it was placed. */
async function rollTokenHp(npc: Npc, placedWith: number): Promise<void> {
  const { amount } = await roll(DamageRoll, { dice: `${npc.system.hitDice}d${NPC_HIT_DIE}` }, "blind");
  if (!exists(npc)) return;
  await change(npc, (draft) => {
    draft.set("rollsHp", false);
    if (npc.system._source.hp.max !== placedWith) return;
    draft.set("hp.max", amount);
    draft.overwrite("hp", amount);
  });
}

/** Fills in an NPC from its hit dice. A bonus that the GM has typed is left alone, and so are wounds. */
export const setHitDice = (npc: Npc, hitDice: number): Promise<unknown> =>
  change(npc, (draft) => {
    const stored = npc.system._source;
    const old = npcNumbers(stored.hitDice);
    const next = npcNumbers(hitDice);
    draft.set("hitDice", hitDice);
    draft.set("hp.max", next.hp);
    draft.overwrite("hp", stored.hp.max === 0 ? next.hp : keepingWounds(npc.system.hp.value, next.hp - stored.hp.max));
    for (const key of ["attackBonus", "skillDm"] as const)
      if (stored[key] === 0 || stored[key] === old[key]) draft.set(key, next[key]);
    if (stored.saveBonus === old.saveBonus) draft.set("saveBonus", null);
  });

/** Reads a list of skills as people type it. */
export function setGoodAt(npc: Npc, text: string): Promise<unknown> {
  const names = limitedText(text)
    .split(/[,;/&]/)
    .filter((name) => name.trim() !== "");
  const skills = names.map((name) => {
    const phrase = new Phrase(name, throwWords());
    phrase.finish();
    const skill = phrase.one("skill");
    if (!skill) throw new Refusal("notASkill", { name: name.trim() });
    return skill;
  });
  return change(npc, (draft) => draft.set("goodAt", [...new Set(skills)]));
}

/** A copy of a token that has rolled its hit points keeps them. */
export function onTokenCreate(token: TokenDocument.Implementation, _options: object, userId: string): void {
  const actor: unknown = isMine(userId) && !token.actorLink && token.actor;
  if (isNpc(actor) && actor.system.rollsHp) attempt(() => rollTokenHp(actor, actor.system._source.hp.max));
}
