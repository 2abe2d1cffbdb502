import { type Character, holderOf, itemsOf, type WeaponItem } from "../../data/lookup.js";
import { roll, throwDice } from "../../foundry/dice/rolling.js";
import { ThrowRoll } from "../../foundry/dice/rolls.js";
import { announceBefore } from "../../foundry/hooks.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { ammoTarget, BURST_CHECK_DM, drawRounds } from "../../rules/ammo.js";
import { modifier, type Modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { inTurn, updateItems, write } from "../../state/documents.js";
import { mustOwn, ownedActorAt, ownedCharacter } from "../../state/guards.js";
import { modeFrom, type ModeOption, postCard } from "../../state/post.js";

const FULL = { spent: 0, fired: false, burstFired: false, out: false };
const REMEMBERED_UNDOS = 20;

export const checkedGuns = (character: Character): WeaponItem[] =>
  itemsOf(character, "weapon").filter(({ system }) => system.tracking === "checked");

export const hasFired = (character: Character): boolean =>
  checkedGuns(character).some(({ system }) => system.ammo.fired);

interface Outcome {
  gun: WeaponItem;
  modifiers: Modifier[];
  ammo: Partial<typeof FULL>;
}

/** Stores the outcome, and the card's id with it: only the latest card can be undone. */
async function conclude(
  character: Character,
  kind: "check" | "resupply",
  outcomes: Outcome[],
  rolls: ThrowRoll[],
  options: ModeOption,
): Promise<CardOf<"ammo">> {
  const { fights, lastCard } = character.system.ammo;
  const speaker = figureOf(character);
  const guns = outcomes.map(({ gun: { id, name, system }, modifiers }) => {
    const { spent, fired, burstFired, out } = system.ammo;
    return { id, name, modifiers, before: { spent, fired, burstFired, out } };
  });
  const system = {
    subject: subjectOf(speaker),
    kind,
    guns,
    target: ammoTarget(fights),
    fightsBefore: fights,
    previousCard: lastCard,
  };
  const card = await postCard("ammo", system, { mode: modeFrom(options), speaker, rolls });
  await updateItems(
    character,
    outcomes.map(({ gun, ammo }) => ({ _id: gun.id, system: { ammo } })),
  );
  await write(character, { system: { ammo: { fights: kind === "check" ? fights + 1 : 0, lastCard: card.id } } });
  return card;
}

/** Throws for each bullet gun fired in this fight. A tracked combat counts as a fight even if none was fired. */
export function ammoCheck(
  character: Character,
  options: ModeOption & { afterCombat?: boolean } = {},
): Promise<CardOf<"ammo">> {
  mustOwn(character);
  if (setting("ammoMode") !== "check") throw new Refusal("noAmmoChecks");
  return inTurn(`items ${character.uuid}`, async () => {
    const fired = checkedGuns(character).filter(({ system }) => system.ammo.fired);
    if (fired.length === 0 && !options.afterCombat) throw new Refusal("nothingFired", { name: character.name });
    const { system } = character;
    const [target, dice] = [ammoTarget(system.ammo.fights), throwDice(system.extraDice("shoot").count)];
    const [outcomes, rolls]: [Outcome[], ThrowRoll[]] = [[], []];
    for (const gun of fired) {
      const modifiers = system.throwModifiers({ skill: "shoot", characteristic: "wis" });
      if (gun.system.ammo.burstFired) modifiers.push(modifier("burst", BURST_CHECK_DM));
      announceBefore("preRoll", { type: "ammo", actor: character, item: gun, modifiers });
      const thrown = await roll(ThrowRoll, { dice, modifiers, target }, modeFrom(options));
      rolls.push(thrown);
      outcomes.push({
        gun,
        modifiers,
        ammo: { fired: false, burstFired: false, out: gun.system.ammo.out || !thrown.success },
      });
    }
    return conclude(character, "check", outcomes, rolls, options);
  });
}

export function resupply(character: Character, options: ModeOption = {}): Promise<CardOf<"ammo">> {
  mustOwn(character);
  return inTurn(`items ${character.uuid}`, () => {
    const guns = itemsOf(character, "weapon").filter(({ system }) => system.ammo.kind !== "none");
    return conclude(
      character,
      "resupply",
      guns.map((gun) => ({ gun, modifiers: [], ammo: FULL })),
      [],
      options,
    );
  });
}

async function forEach(
  characters: readonly Character[],
  act: (character: Character) => Promise<CardOf<"ammo">>,
): Promise<CardOf<"ammo">[]> {
  if (characters.length === 0) throw new Refusal("noCharacters");
  const cards = [];
  for (const character of characters) cards.push(await act(character));
  return cards;
}

/** A card for each character who has fired. It is refused only if none has. */
export function ammoChecks(characters: readonly Character[], options: ModeOption = {}): Promise<CardOf<"ammo">[]> {
  const fired = characters.filter(hasFired);
  return forEach(fired.length > 0 ? fired : characters, (character) => ammoCheck(character, options));
}

export const resupplies = (characters: readonly Character[], options: ModeOption = {}): Promise<CardOf<"ammo">[]> =>
  forEach(characters, (character) => resupply(character, options));

export function undoAmmo(card: CardOf<"ammo">): Promise<void> {
  const { subject, kind, guns, fightsBefore, previousCard } = card.system;
  const character = ownedCharacter(ownedActorAt(subject));
  return inTurn(`items ${character.uuid}`, async () => {
    const { lastCard, undoneCards } = character.system.ammo;
    if (undoneCards.includes(card.id ?? "")) return;
    if (lastCard !== card.id) throw new Refusal("notLatest");
    // Whatever has been fired since stays fired.
    const restored = itemsOf(character, "weapon").flatMap(({ id, system: { ammo: now } }) => {
      const { before } = guns.find((gun) => gun.id === id) ?? {};
      if (!before) return [];
      const spent = Math.min(now.magazine, now.spent + (kind === "resupply" ? before.spent : 0));
      return [
        {
          _id: id,
          system: {
            ammo: {
              spent,
              out: before.out,
              fired: before.fired || now.fired,
              burstFired: before.burstFired || now.burstFired,
            },
          },
        },
      ];
    });
    await updateItems(character, restored);
    const ammo = {
      fights: fightsBefore,
      lastCard: previousCard,
      undoneCards: [...undoneCards, card.id].slice(-REMEMBERED_UNDOS),
    };
    await write(character, { system: { ammo } });
  });
}

/** Fills a magazine from the ammunition that the character carries, in one write. */
export function reload(weapon: WeaponItem): Promise<void> {
  const character = ownedCharacter(holderOf(weapon));
  return inTurn(`items ${character.uuid}`, async () => {
    const { kind, magazine } = weapon.system.ammo;
    if (weapon.system.tracking !== "counted") throw new Refusal("notCounted", { weapon: weapon.name });
    let wanted = magazine - weapon.system.rounds;
    if (wanted === 0) throw new Refusal("alreadyFull", { weapon: weapon.name });
    const updates = itemsOf(character, "gear").flatMap(({ id, system }) => {
      if (system.role !== kind) return [];
      const { drawn, left } = drawRounds(kind, system, wanted);
      wanted -= drawn;
      return drawn > 0 ? [{ _id: id, system: { quantity: left.quantity, used: left.used } }] : [];
    });
    if (updates.length === 0) throw new Refusal(`noSupply.${kind}`, { name: character.name });
    await updateItems(character, [...updates, { _id: weapon.id, system: { ammo: { spent: wanted } } }]);
  });
}
