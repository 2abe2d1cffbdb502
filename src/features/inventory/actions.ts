import { type AnyActor, type AnyItem, isCraft, isItem, isOurActor, isPhysical, itemsOf } from "../../data/lookup.js";
import { type Figure, figureOf, targetedFriends } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import { isMelee } from "../../rules/weapons.js";
import type { CardOf } from "../../state/card.js";
import { addItems, copyOf, inTurn, removeItems, write } from "../../state/documents.js";
import { mustOwn } from "../../state/guards.js";
import { keepingWounds } from "../../state/hit-points.js";
import type { ModeOption } from "../../state/post.js";
import { postPayload } from "../damage/actions.js";
import { mustBeTreatable } from "../medicine/actions.js";

const PERSONAL = ["focus", "technique", "background"];

/** Refuses an item that has no place on an actor. */
export function mustSuit(item: AnyItem, actor: AnyActor): void {
  const details = { item: item.name, name: actor.name };
  if (item.type === "fitting" && actor.type !== "starship") throw new Refusal("fittingNeedsShip", details);
  if (PERSONAL.includes(item.type) && actor.type !== "character") throw new Refusal("needsCharacter", details);
  if (item.type === "weapon" && item.system.mount.only && !isCraft(actor)) throw new Refusal("needsMount", details);
}

/** The data of the items in a kit. */
export async function unpack({ system }: Item.OfType<"kit">): Promise<object[]> {
  const copies = system.contents.map(async ({ uuid, name, quantity, readied }) => {
    const item: unknown = await fromUuid(uuid);
    if (!isPhysical(item)) throw new Refusal("deleted", { name });
    return copyOf(item, { quantity, readied });
  });
  return Promise.all(copies);
}

/** What the actor already has that came from the same entry, and so stacks or levels up instead. */
function twinOf(item: AnyItem, actor: AnyActor): AnyItem | undefined {
  const { slug } = item.system;
  const stacks =
    ["gear", "fitting", "focus", "technique"].includes(item.type) ||
    (item.type === "weapon" && item.system.traits.has("blast"));
  return stacks && slug
    ? itemsOf(actor, item.type).find((own) => own.system.slug === slug && own.name === item.name)
    : undefined;
}

async function receive(item: AnyItem, actor: AnyActor, amount: number | undefined): Promise<unknown> {
  if (item.type === "kit") {
    await addItems(actor, await unpack(item));
    return write(actor, { system: { credits: actor.system.credits + item.system.credits } });
  }
  const twin = twinOf(item, actor);
  if (isItem(twin, "focus") && item.type === "focus" && twin.system.perks.length < item.system.perks.length) {
    // An imported focus is only text, and takes on the automation of ours.
    return write(twin, { system: { ...item.system.toObject(), level: twin.system.level } });
  }
  if (isItem(twin, "focus") && twin.system.level < 2) return write(twin, { system: { level: 2 } });
  if (twin && "quantity" in twin.system && "quantity" in item.system) {
    return write(twin, { system: { quantity: twin.system.quantity + (amount ?? item.system.quantity) } });
  }
  if (twin) throw new Refusal("alreadyKnown", { item: item.name, name: actor.name });
  const replaced = item.type === "background" ? itemsOf(actor, "background") : [];
  const changes = {
    ...(amount && { quantity: amount }),
    ...(item.type === "weapon" && { mount: { stored: isMelee(item.system) } }),
  };
  if ((await addItems(actor, [copyOf(item, changes)])).length === 0) throw new Refusal("notSaved");
  return removeItems(
    actor,
    replaced.map(({ id }) => id),
  );
}

export const priceOf = (item: AnyItem): number =>
  isPhysical(item) ? Math.ceil(item.system.price * item.system.quantity) : 0;

/** Gives an actor a copy of an item, free or for its price. */
export function acquire(
  item: AnyItem,
  actor: AnyActor,
  { buy = false, amount }: { buy?: boolean; amount?: number } = {},
): Promise<void> {
  mustOwn(actor);
  mustSuit(item, actor);
  return inTurn(`items ${actor.uuid}`, async () => {
    const price = buy ? priceOf(item) : 0;
    if (price > actor.system.credits)
      throw new Refusal("cannotAfford", { name: actor.name, price, credits: actor.system.credits });
    await keepingWounds(actor, () => receive(item, actor, amount));
    if (price > 0) await write(actor, { system: { credits: actor.system.credits - price } });
  });
}

export function changeCredits(actor: AnyActor, value: number, relative: boolean): Promise<unknown> {
  mustOwn(actor);
  return inTurn(`items ${actor.uuid}`, () => {
    const { credits } = actor.system;
    if (relative && credits + value < 0)
      throw new Refusal("cannotAfford", { name: actor.name, price: -value, credits });
    return write(actor, { system: { credits: relative ? credits + value : value } });
  });
}

const speakerOf = ({ actor }: AnyItem): Figure | undefined => (isOurActor(actor) ? figureOf(actor) : undefined);

/** An item's description as everyone may read it, without its secrets. */
export const publicDescription = (item: AnyItem): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(item.system.description, { secrets: false });

export async function postItem(item: AnyItem, { mode }: ModeOption = {}): Promise<CardOf<"effect">> {
  const description = await publicDescription(item);
  const speaker = item.isOwner ? speakerOf(item) : undefined;
  return postPayload({ occasion: "item", name: item.name, description, speaker, targets: [], payload: {}, mode });
}

/** Spends one of a consumable, on the user's targets or else on its holder. */
export function consume(item: Item.OfType<"gear">, { mode }: ModeOption = {}): Promise<CardOf<"effect">> {
  mustOwn(item);
  const speaker = speakerOf(item);
  if (!speaker) throw new Refusal("notHeld", { name: item.name });
  const targeted = targetedFriends(speaker.actor);
  return inTurn(`items ${speaker.actor.uuid}`, async () => {
    const { quantity, use } = item.system;
    if (quantity === 0) throw new Refusal("noneLeft", { weapon: item.name });
    const payload = {
      deals: use.healing ? ("healing" as const) : ("nothing" as const),
      formula: use.healing,
      strain: use.strain,
      status: use.status,
    };
    const acts = Boolean(use.healing || use.strain || use.status);
    const targets = !acts ? [] : targeted.length > 0 ? targeted.slice(0, 1) : [speaker];
    if (use.healing) targets.forEach(mustBeTreatable);
    const card = await postPayload({
      occasion: "use",
      name: item.name,
      description: await publicDescription(item),
      speaker,
      targets,
      payload,
      mode,
    });
    await write(item, { system: { quantity: quantity - 1 } });
    return card;
  });
}
