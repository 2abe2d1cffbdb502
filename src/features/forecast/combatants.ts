/** An actor as the forecast knows it. Each weapon's numbers come from the plan of a real attack. */

import { type AnyActor, holderOf, isPerson, itemsOf, type WeaponItem, weaponsInHand } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { isArmedForMelee } from "../../foundry/map/situation.js";
import { markOf } from "../../foundry/status-effects.js";
import type { Arm, Combatant } from "../../rules/forecast/setup.js";
import { withBonus } from "../../rules/formula.js";
import { total } from "../../rules/modifiers.js";
import { FULL_SPEED, INITIATIVE_DIE, NPC_HIT_DIE } from "../../rules/people.js";
import { Refusal } from "../../rules/refusal.js";
import { BURST } from "../../rules/weapons.js";
import { attacksOf, bareHands, isRollable, planAttack, usualWeapons } from "../attacks/index.js";

function supplyOf(weapon: WeaponItem, burst: boolean): Pick<Arm, "loaded" | "reloads"> {
  const { system } = weapon;
  if (system.isExpendable) return { loaded: system.quantity, reloads: 0 };
  const attacksIn = (rounds: number) => Math.floor(rounds / (burst ? BURST.rounds : 1));
  if (system.tracking !== "counted") return { loaded: Infinity, reloads: 0 };
  const hasSpare = itemsOf(holderOf(weapon), "gear").some(
    ({ system: { role, quantity } }) => role === system.ammo.kind && quantity > 0,
  );
  return { loaded: attacksIn(system.rounds), reloads: hasSpare ? attacksIn(system.ammo.magazine) : 0 };
}

function armOf(weapon: WeaponItem, seat: string | undefined, rash = false): Arm[] {
  if (!isRollable(weapon)) throw new Refusal("badWeapon", { name: nameOf(holderOf(weapon)), weapon: weapon.name });
  const { card, grazeDice } = planAttack(weapon, {
    targets: [],
    seat,
    mayUse: () => false,
    ...(rash && { situation: { burst: true } }),
  });
  if (["noneLeft", "outOfAmmo", "attackerDown"].includes(card.overruled)) return [];
  const { burst } = card.aim.situation;
  return [
    {
      weapon: card.weapon,
      bonus: total(card.modifiers),
      damage: withBonus(card.weapon.dice, total(card.damageModifiers)),
      graze: grazeDice || "0",
      shock: card.shock,
      steadyAim: card.steadyAim,
      burst,
      ...supplyOf(weapon, burst),
      lastResort: weapon.id === null || weapon.system.isExpendable,
      rash,
    },
    ...(!burst && weapon.actor?.type === "npc" && card.weapon.traits.has("burst") ? armOf(weapon, seat, true) : []),
  ];
}

function weaponsOf(actor: AnyActor): WeaponItem[] {
  const stored = [...weaponsInHand(actor), ...usualWeapons(actor)].filter(({ id }) => id !== null);
  return [...new Set(stored), ...(isPerson(actor) ? [bareHands(actor)] : [])];
}

export function combatantOf(actor: AnyActor): Combatant {
  const character = actor.type === "character" && actor.system;
  const npc = actor.type === "npc" && actor.system;
  const person = character || npc;
  return {
    hp:
      npc && npc.rollsHp && !actor.isToken && !actor.prototypeToken.actorLink
        ? `${npc.hitDice}d${NPC_HIT_DIE}`
        : `${actor.system.hp.value}`,
    defence: actor.system.defence,
    initiative: person ? person.initiativeFormula : `1d${INITIATIVE_DIE}`,
    isCharacter: Boolean(character),
    speed: character ? character.load.speed : npc ? npc.move : FULL_SPEED,
    attacks: attacksOf(actor, weaponsOf(actor)).map(({ weapons, seat }) =>
      weapons.flatMap((weapon) => armOf(weapon, seat)),
    ),
    evasion: person ? total(person.saveModifiers("evasion")) : 0,
    morale: npc ? total(npc.moraleModifiers) : null,
    band: markOf(actor),
    warrior: character && character.class === "warrior" && !character.abilitySpent,
    engages: isArmedForMelee(actor),
    surprised: actor.statuses.has("surprised"),
  };
}
