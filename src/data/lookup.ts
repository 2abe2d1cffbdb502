import { SYSTEM_ID } from "../foundry/system.js";
import { Refusal } from "../rules/refusal.js";

export type AnyActor = Actor.Known;
export type Character = Actor.OfType<"character">;
export type Npc = Actor.OfType<"npc">;
export type Person = Character | Npc;
export type Starship = Actor.OfType<"starship">;
export type Craft = Actor.OfType<"vehicle"> | Starship;
export type AnyItem = Item.Known;
export type ChartItem = Item.OfType<"chart">;
export type WeaponItem = Item.OfType<"weapon">;
export type PhysicalItem = WeaponItem | Item.OfType<"armor"> | Item.OfType<"gear">;
export type Stack = PhysicalItem | Item.OfType<"fitting">;
/** An item whose uses may be counted. */
export type Talent = Item.OfType<"ability"> | Item.OfType<"technique"> | Item.OfType<"focus">;
export type Fight = Combat.Implementation;

const hasType = (document: { type: string }, types: readonly string[]): boolean => types.includes(document.type);

export const isPerson = (value: unknown): value is Person =>
  value instanceof Actor && hasType(value, ["character", "npc"]);

export const isCraft = (value: unknown): value is Craft =>
  value instanceof Actor && hasType(value, ["vehicle", "starship"]);

/** Modules can add actor types of their own, which our rules know nothing about. */
export const isOurActor = (value: unknown): value is AnyActor => isPerson(value) || isCraft(value);

export const isCharacter = (value: unknown): value is Character => isPerson(value) && value.type === "character";
export const isNpc = (value: unknown): value is Npc => isPerson(value) && value.type === "npc";

export const isItem = <Type extends AnyItem["type"]>(value: unknown, type: Type): value is Item.OfType<Type> =>
  value instanceof Item && hasType(value, [type]);

export const isPhysical = (value: unknown): value is PhysicalItem =>
  value instanceof Item && hasType(value, ["weapon", "armor", "gear"]);

export const isStack = (item: unknown): item is Stack => isPhysical(item) || isItem(item, "fitting");

export const isTalent = (value: unknown): value is Talent =>
  value instanceof Item && hasType(value, ["ability", "technique", "focus"]);

export function itemsOf<Type extends AnyItem["type"]>(actor: Actor.Implementation, type: Type): Item.OfType<Type>[] {
  const items: unknown[] = actor.items.contents.sort((a, b) => a.sort - b.sort);
  return items.filter((item) => isItem(item, type));
}

/** A craft's weapons, without those that are only stored aboard. */
export const mountedGuns = (craft: Actor.Implementation): WeaponItem[] =>
  itemsOf(craft, "weapon").filter(({ system }) => !system.mount.stored);

/** The weapons that an actor can attack with now. An NPC has all of its own to hand. */
export const weaponsInHand = (actor: AnyActor): WeaponItem[] =>
  isCraft(actor)
    ? mountedGuns(actor)
    : itemsOf(actor, "weapon").filter(({ system }) => system.readied || actor.type === "npc");

export const physicalItems = (actor: Actor.Implementation): PhysicalItem[] => [
  ...itemsOf(actor, "weapon"),
  ...itemsOf(actor, "armor"),
  ...itemsOf(actor, "gear"),
];

export function holderOf(weapon: WeaponItem): AnyActor {
  const holder: unknown = weapon.actor;
  if (!isOurActor(holder)) throw new Refusal("notHeld", { name: weapon.name });
  return holder;
}

/** A document in the world. A deleted one, or one in a compendium, is null. */
export const worldDocument = (uuid: string): unknown =>
  uuid === "" || uuid.startsWith("Compendium.") ? null : fromUuidSync(uuid, { strict: false });

export function actorAt(uuid: string): AnyActor | null {
  const found = worldDocument(uuid);
  return isOurActor(found) ? found : null;
}

/** False once an actor has been deleted from the world. */
export const exists = (actor: AnyActor): boolean => actor.pack !== null || actorAt(actor.uuid) !== null;

/** The actors of our types in the world's directory. */
export function listedActors(): AnyActor[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter(isOurActor);
}

/** Every actor in the world, with those of unlinked tokens that differ from the directory's. */
export function everyActor(): AnyActor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const differs = (delta: object, part: string) => Object.keys(Object(Reflect.get(delta, part))).length > 0;
  // Reading a token's actor builds it, so the stored difference is looked at first.
  const changed = tokens.filter(
    ({ actorLink, _source: { delta } }) =>
      !actorLink && ["system", "items", "effects"].some((part) => differs(delta ?? {}, part)),
  );
  const actors: unknown[] = [...game.actors.contents, ...changed.map(({ actor }) => actor)];
  return actors.filter(isOurActor);
}

/** The documents of one of our compendiums. */
export const packDocuments = async (name: string): Promise<{ id: string | null }[]> =>
  (await game.packs.get(`${SYSTEM_ID}.${name}`)?.getDocuments()) ?? [];

/** The id of a stored document. */
export function idOf(document: { id: string | null; name?: string | null | undefined }): string {
  if (!document.id) throw new Refusal("notStored", { name: document.name ?? "" });
  return document.id;
}

/** The users who own any of these actors, which includes every GM. */
export const ownersOf = (...actors: AnyActor[]): User.Implementation[] =>
  game.users.filter((user) => actors.some((actor) => actor.testUserPermission(user, "OWNER")));

export const gmIds = (): string[] => game.users.filter(({ isGM }) => isGM).map(idOf);

/** By hit points, or marked so by hand. */
export const isDead = ({ system, statuses }: AnyActor): boolean => system.condition === "dead" || statuses.has("dead");

/** At 0 hit points, or marked as dead or unconscious by hand. */
export const isDown = ({ system, statuses }: AnyActor): boolean =>
  system.condition !== null || statuses.has("dead") || statuses.has("unconscious");

/** An effect's credits are only lent, and cannot be spent. */
export const creditsOf = ({ system }: AnyActor): number => system.tallies.of("credits").value;

export const actorsIn = (combat: Fight): unknown[] => [...new Set(combat.combatants.map(({ actor }) => actor))];

export const charactersIn = (combat: Fight): Character[] => actorsIn(combat).filter(isCharacter);

/** The combats that an actor is in, begun ones first. `game.combat` is only the one that this user is looking at. */
export const fightsOf = ({ uuid }: AnyActor): Fight[] =>
  game.combats
    .filter(({ combatants }) => combatants.some(({ actor }) => actor?.uuid === uuid))
    .sort((a, b) => Number(b.started) - Number(a.started));

export const fightUnderWay = (actor: AnyActor): Fight | undefined => fightsOf(actor).find(({ started }) => started);

/** On an actor that holds loot or a shop's stock. */
export const PILE_FLAG = `flags.${SYSTEM_ID}.pile`;

export const isPile = (actor: object): boolean => foundry.utils.hasProperty(actor, PILE_FLAG);

export const stacksOf = (actor: AnyActor): Stack[] => [...physicalItems(actor), ...itemsOf(actor, "fitting")];

/** Dead, wrecked or crippled, so that there is nothing left to attack. */
export const isDestroyed = (actor: AnyActor): boolean =>
  isDead(actor) || ["wrecked", "crippled"].some((status) => actor.statuses.has(status));

export const shipCarrying = (uuid: string): AnyActor | undefined =>
  everyActor().find((ship) => ship.type === "starship" && ship.system.lots.some(([, lot]) => lot.uuid === uuid));

/** The actor that an effect applies to. An effect may have no parent, and its `target` is then not safe to read. */
export function actorAffectedBy(effect: ActiveEffect.Implementation): AnyActor | null {
  const target: unknown = effect.parent && effect.target;
  return isOurActor(target) ? target : null;
}

export const isStarship = (actor: unknown): actor is Starship => isCraft(actor) && actor.type === "starship";

/** The key that the build gives each compendium entry and page. It survives a translation. */
export const keyOf = (document: object): unknown => foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.key`);

/** Nobody has built this character yet. */
export const isUnbuilt = ({ items, system }: Character): boolean =>
  items.size === 0 && system.level === 1 && Object.values(system.skills).every(({ level }) => level === null);
