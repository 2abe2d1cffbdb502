import {
  type Character,
  type Fight,
  fightsOf,
  fightUnderWay,
  idOf,
  isCharacter,
  itemsOf,
  type WeaponItem,
} from "../../../data/lookup.js";
import { roll, throwDice } from "../../../foundry/dice/rolling.js";
import { ThrowRoll } from "../../../foundry/dice/rolls.js";
import { announceBefore } from "../../../foundry/hooks.js";
import { nameOf, subjectOf } from "../../../foundry/map/names.js";
import { actorsOf, figureOf } from "../../../foundry/map/tokens.js";
import { setting } from "../../../foundry/settings.js";
import { keywords } from "../../../foundry/text/vocabulary.js";
import { ammoTarget, BURST_CHECK_DM } from "../../../rules/ammo.js";
import { type Modifier, modifier } from "../../../rules/modifiers.js";
import { parseOptions } from "../../../rules/phrases.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import type { Draft } from "../../../state/draft.js";
import { mustOwn, ownedCharacter } from "../../../state/guards.js";
import { type NewCard, newCard, type Posting } from "../../../state/messages.js";
import type { ModeOption } from "../../../state/modes.js";
import { postChange } from "../../../state/post.js";
import type { Click } from "../../../ui/click.js";
import { acting } from "../../../ui/whom.js";

export const checkedGuns = (character: Character): WeaponItem[] =>
  itemsOf(character, "weapon").filter(({ system }) => system.tracking === "checked");

export const hasFired = (character: Character): boolean =>
  checkedGuns(character).some(({ system }) => system.ammo.fired);

/** A check in the middle of a combat and another at its end are one fight. */
export const isCounted = ({ system }: Character, combat: Fight | undefined): boolean =>
  combat?.id === system.ammo.lastCombat;

/** The fights before this one. */
export const earlierFights = (character: Character, combat = fightUnderWay(character)): number =>
  Math.max(0, character.system.ammo.fights - Number(isCounted(character, combat)));

const FULL = { spent: 0, fired: false, burstFired: false, out: false };

export function countFight(draft: Draft<Character>, combat: Fight | undefined): void {
  draft.bringTo("fights", earlierFights(draft.actor, combat) + 1);
  // A check that comes just before a combat begins is part of it.
  draft.set("ammo.lastCombat", (combat ?? fightsOf(draft.actor)[0])?.id ?? "");
}

interface GunChange {
  gun: WeaponItem;
  modifiers: Modifier[];
  ammo: Partial<typeof FULL>;
}

/** Changes the guns and the count of fights, and notes the card's id: only the latest card can be undone. */
function conclude(
  draft: Draft<Character>,
  kind: "check" | "resupply",
  changes: GunChange[],
  posting: Posting,
  combat?: Fight,
): NewCard<"ammo"> {
  const id = foundry.utils.randomID();
  const fights = earlierFights(draft.actor, combat);
  const guns = changes.map(({ gun, modifiers, ammo }) => {
    const after = { ...gun.system.ammo, ...ammo };
    draft.setOn(gun, "ammo.spent", after.spent);
    for (const key of ["fired", "burstFired", "out"] as const) draft.setOn(gun, `ammo.${key}`, after[key]);
    return { id: idOf(gun), name: gun.name, modifiers };
  });
  draft.exclusive("ammo");
  if (kind === "check") countFight(draft, combat);
  else {
    draft.bringTo("fights", 0);
    draft.set("ammo.lastCombat", "");
  }
  draft.set("ammo.lastCard", id);
  const speaker = figureOf(draft.actor);
  const system = {
    subject: subjectOf(speaker),
    kind,
    guns,
    target: ammoTarget(fights),
    fightsBefore: fights,
  };
  return newCard("ammo", system, { ...posting, id, speaker });
}

/** Throws for each bullet gun fired in this fight. `after` is the combat that has just ended. */
export async function ammoCheck(
  character: Character,
  options: ModeOption & { after?: Fight },
): Promise<CardOf<"ammo">> {
  mustOwn(character);
  if (setting("ammoMode") !== "check") throw new Refusal("noAmmoChecks");
  const { system, uuid } = character;
  const fired = checkedGuns(character).filter((gun) => gun.system.ammo.fired);
  if (fired.length === 0) throw new Refusal("nothingFired", { name: nameOf(character) });
  const combat = options.after ?? fightUnderWay(character);
  const fights = earlierFights(character, combat);
  const { lastCard } = system.ammo;
  const { mode } = options;
  const dice = throwDice(system.extraDice("shoot").count);

  const changes: GunChange[] = [];
  const rolls: ThrowRoll[] = [];
  for (const gun of fired) {
    const modifiers = system.throwModifiers({ skill: "shoot", characteristic: "wis" });
    if (gun.system.ammo.burstFired) modifiers.push(modifier("burst", BURST_CHECK_DM));
    announceBefore("preRoll", { type: "ammo", actor: character, item: gun, modifiers });
    const thrown = await roll(ThrowRoll, { dice, modifiers, target: ammoTarget(fights) }, mode);
    rolls.push(thrown);
    changes.push({ gun, modifiers, ammo: { fired: false, burstFired: false, ...(!thrown.success && { out: true }) } });
  }
  return postChange(character, (draft) => {
    if (character.system.ammo.lastCard !== lastCard) throw new Refusal("alreadyPosted");
    return conclude(
      draft,
      "check",
      changes,
      {
        mode,
        rolls,
        onceKey: options.after && `ammo ${options.after.id} ${uuid}`,
      },
      combat,
    );
  });
}

export function resupply(character: Character, options: ModeOption): Promise<CardOf<"ammo">> {
  mustOwn(character);
  const { mode } = options;
  return postChange(character, (draft) => {
    const guns = itemsOf(character, "weapon").filter(({ system }) => system.ammo.kind !== "none");
    return conclude(
      draft,
      "resupply",
      guns.map((gun) => ({ gun, modifiers: [], ammo: FULL })),
      { mode },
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
export function ammoChecks(characters: readonly Character[], options: ModeOption): Promise<CardOf<"ammo">[]> {
  const fired = characters.filter(hasFired);
  return forEach(fired.length > 0 ? fired : characters, (character) => ammoCheck(character, options));
}

export const resupplies = (characters: readonly Character[], options: ModeOption): Promise<CardOf<"ammo">[]> =>
  forEach(characters, (character) => resupply(character, options));

export async function ammoTyped(text: string, click: Click): Promise<void> {
  const refills = parseOptions(text, keywords("resupply")).has("resupply");
  await (refills ? resupplies : ammoChecks)(
    actorsOf(await acting(click, { suits: isCharacter })).map(ownedCharacter),
    click,
  );
}
