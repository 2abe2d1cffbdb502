import { actorAt, type AnyActor, type Character, isCharacter, isPerson } from "../../data/lookup.js";
import { roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { hasParticulates, PARTICULATES_FLAG } from "../../foundry/map/situation.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { moraleTrigger } from "../../rules/bands.js";
import { NPC_HIT_DIE } from "../../rules/people.js";
import { Refusal } from "../../rules/refusal.js";
import { type Card, isCardOf } from "../../state/card.js";
import { inTurn, write } from "../../state/documents.js";
import { mustBeGm } from "../../state/guards.js";
import { postCard } from "../../state/post.js";
import { setStatus } from "../../state/statuses.js";
import { ammoCheck, checkedGuns, hasFired } from "../ammo/actions.js";
import { applyDamage, changeFor, doesAnything } from "../damage/apply.js";

type Fight = Combat.Implementation;

const actorsIn = (combat: Fight): unknown[] => [...new Set(combat.combatants.map(({ actor }) => actor))];

const charactersIn = (combat: Fight): Character[] => actorsIn(combat).filter(isCharacter);

/** Counts a round against each dying character, once, however often the GM steps back and forth. */
export async function startRound(combat: Fight): Promise<void> {
  if (combat.round < 2) return;
  for (const character of charactersIn(combat)) {
    const { condition, dying } = character.system;
    const [fight, counted] = dying.lastRound.split(".");
    if (condition !== "dying" || (fight === combat.id && Number(counted) >= combat.round)) continue;
    await write(character, {
      system: { dying: { rounds: dying.rounds + 1, lastRound: `${combat.id}.${combat.round}` } },
    });
  }
  // The surprised lose only their first turn.
  if (combat.round === 2)
    for (const actor of actorsIn(combat).filter(isPerson)) await setStatus(actor, "surprised", false);
}

export async function endCombat(combat: Fight): Promise<void> {
  if (setting("ammoMode") !== "check") return;
  for (const character of charactersIn(combat)) {
    const fought = combat.round > 0 ? checkedGuns(character).length > 0 : hasFired(character);
    if (fought) await ammoCheck(character, { afterCombat: true, mode: "public" });
  }
}

/** Offers the GM a morale check when an NPC's side takes its first loss, and when half of it is down. */
export function offerMorale(fallen: AnyActor): Promise<void> {
  return inTurn("morale offer", async () => {
    const { combat } = game;
    const side = combat?.combatants.find(({ actor }) => actor?.uuid === fallen.uuid)?.token?.disposition;
    if (!combat || side === undefined || fallen.type !== "npc" || !setting("moralePrompts")) return;
    const tokens = combat.combatants.contents.flatMap(({ token }) =>
      token?.disposition === side && token.actor?.type === "npc" ? [token] : [],
    );
    const standing = tokens.map(figureOf).filter(({ actor }) => !actor.system.condition);
    const offer = moraleTrigger(tokens.length - standing.length, tokens.length);
    const path = `flags.${SYSTEM_ID}.moraleOffers.side${side}`;
    const offered = foundry.utils.getProperty(combat, path);
    if (!offer || offer === offered || offered === "half") return;
    await write(combat, { [path]: offer });
    await postCard("morale", { offer, checks: [{ members: standing.map(subjectOf) }] }, { mode: "gm" });
  });
}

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

/** Gives a new unlinked token its own hit points, unless it is a copy of one that already has them. */
export async function rollTokenHp(token: TokenDocument.Implementation): Promise<void> {
  const actor: unknown = token.actor;
  if (token.actorLink || !isPerson(actor) || actor.type !== "npc" || !actor.system.rollsHp) return;
  const { amount } = await roll(DamageRoll, { dice: `${actor.system.hitDice}d${NPC_HIT_DIE}` }, "blind");
  await write(actor, { system: { rollsHp: false, hp: { value: amount, max: amount } } }, { diff: false });
}

/** Switches anti-laser particulates for the scene in view, and returns whether they are now on. */
export async function toggleParticulates(): Promise<boolean> {
  mustBeGm();
  const { scene } = canvas;
  if (!scene) throw new Refusal("noScene");
  await write(scene, { [PARTICULATES_FLAG]: !hasParticulates(scene) });
  return hasParticulates(scene);
}
