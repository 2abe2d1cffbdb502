import { type AnyActor, type AnyItem, idOf, isCraft, isItem, isPhysical, isStack, itemsOf } from "../../data/lookup.js";
import { Refusal } from "../../rules/refusal.js";
import { isMelee } from "../../rules/weapons.js";
import { change } from "../../state/change.js";
import { copyOf, type Draft, type ItemData } from "../../state/draft.js";
import { itemAt, mustOwn } from "../../state/guards.js";
import { addCredits } from "./credits.js";

const PERSONAL = ["focus", "technique", "background"];

const AUTOMATION = ["description", "combat", "openTo", "bonusSkill", "first", "second", "perks"] as const;

/** Refuses an item that has no place on an actor. */
export function mustSuit(item: AnyItem, actor: AnyActor): void {
  const details = { item: item.name, name: actor.name };
  if (item.type === "fitting" && actor.type !== "starship") throw new Refusal("fittingNeedsShip", details);
  if (PERSONAL.includes(item.type) && actor.type !== "character") throw new Refusal("needsCharacter", details);
  if (item.type === "weapon" && item.system.mount.only && !isCraft(actor)) throw new Refusal("needsMount", details);
}

/** The data of the items in a kit. */
export async function unpack({ system }: Item.OfType<"kit">): Promise<ItemData[]> {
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

function receive(draft: Draft, item: AnyItem, amount: number | undefined): void {
  const { actor } = draft;
  const twin = twinOf(item, actor);
  if (isItem(twin, "focus") && item.type === "focus" && twin.system.perks.length < item.system.perks.length) {
    // An imported focus is only text, and takes on the automation of ours.
    for (const key of AUTOMATION) draft.setOn(twin, key, item.system._source[key]);
  } else if (isItem(twin, "focus") && twin.system.level < 2) {
    draft.setOn(twin, "level", 2);
  } else if (isStack(twin) && isStack(item)) {
    draft.addTo(twin, amount ?? item.system.quantity);
  } else if (twin) {
    throw new Refusal("alreadyKnown", { item: item.name, name: actor.name });
  } else {
    const stored = item.type === "weapon" && { mount: { stored: isMelee(item.system) } };
    draft.addItem(copyOf(item, { ...(amount && { quantity: amount }), ...stored }));
    for (const replaced of item.type === "background" ? itemsOf(actor, "background") : [])
      draft.removeItem(idOf(replaced));
  }
}

export const priceOf = (item: AnyItem): number =>
  isPhysical(item) ? Math.ceil(item.system.price * item.system.quantity) : 0;

/** Gives an actor a copy of an item, free or for its price. */
export async function acquire(
  item: AnyItem,
  actor: AnyActor,
  { buy = false, amount }: { buy?: boolean; amount?: number } = {},
): Promise<void> {
  mustOwn(actor);
  mustSuit(item, actor);
  const contents = item.type === "kit" ? await unpack(item) : [];
  await change(actor, (draft) => {
    if (buy) addCredits(draft, -priceOf(item));
    if (item.type !== "kit") return receive(draft, item, amount);
    for (const data of contents) draft.addItem(data);
    addCredits(draft, item.system.credits);
  });
}

/** Adds an empty item, to be filled in. */
export async function addBlankItem(actor: AnyActor, type: string): Promise<AnyItem> {
  const id = foundry.utils.randomID();
  await change(actor, (draft) => void draft.addItem({ type, name: game.i18n.localize(`TYPES.Item.${type}`) }, id));
  return itemAt(actor, id);
}
