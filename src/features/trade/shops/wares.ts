/** What a shop has for a buyer, and what a seller has for it. */

import { entryKey } from "../../../data/items/identity.js";
import { type AnyActor, idOf, isCraft, isStack, type Stack } from "../../../data/lookup.js";
import { knownLocation, locationName, shipUnder } from "../../../foundry/charts.js";
import { t } from "../../../foundry/text/i18n.js";
import { type Facilities, facilitiesAt } from "../../../rules/charts/worlds.js";
import { USUAL_TERMS } from "../../../rules/money.js";
import { type CardOf, cardsOf } from "../../../state/card.js";
import { stacksOn } from "../piles/card.js";

/** A shop that a GM has posted. Null is the open market. */
export type Shop = CardOf<"shop"> | null;

export interface Ware {
  key: string;
  item: Stack;
  /** How many there are. */
  stock: number;
}

export const termsOf = (shop: Shop): { asks: number; pays: number } => shop?.system.terms ?? USUAL_TERMS;

/** Newest first. */
export function openShops(): CardOf<"shop">[] {
  return cardsOf("shop")
    .filter(({ author, isContentVisible, system }) => author?.isGM && isContentVisible && !system.closed)
    .reverse();
}

export const tlOf = (item: Stack): number | null => (item.type === "fitting" ? null : item.system.tl);

const STACK_TYPES = ["weapon", "armor", "gear", "fitting"];

/** Every item that this user can see. A world copy of a compendium entry takes its place. */
export async function readCatalogue(): Promise<Ware[]> {
  const packs = game.packs.filter(
    (pack) =>
      pack.visible &&
      pack.documentName === "Item" &&
      pack.index.some((entry) => STACK_TYPES.includes(String(Reflect.get(entry, "type")))),
  );
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const items: unknown[] = [...packed.flat(), ...game.items.filter(({ visible }) => visible)];
  const entries = new Map(items.filter(isStack).map((item) => [`${item.type} ${entryKey(item)}`, item]));
  return [...entries.values()].map((item) => ({ key: item.uuid, item, stock: Infinity }));
}

const isForSale = (item: Stack): boolean => item.type !== "weapon" || !item.system.natural;

const needsShip = (item: Stack): boolean =>
  item.type === "fitting" || (item.type === "weapon" && item.system.traits.has("shipGun") && item.system.mount.only);

/** The port that sets what the open market has for a buyer. A place that the user does not know has no port. */
export function portFor(buyer: AnyActor | null, shop: Shop): (Facilities & { name: string; tl: number }) | null {
  const ship = buyer && !shop && shipUnder(buyer);
  if (!ship) return null;
  const location = knownLocation(ship);
  return {
    ...facilitiesAt(location?.world),
    name: location ? locationName(location) : t("Chart.placeUnknown"),
    tl: location?.world?.tl ?? 0,
  };
}

/** With no buyer, a GM is stocking a shop, and sees it all. */
function suits(item: Stack, buyer: AnyActor | null): boolean {
  const needsCraft = item.type === "weapon" && item.system.mount.only;
  return !buyer || (needsShip(item) ? buyer.type === "starship" : !needsCraft || isCraft(buyer));
}

const stockedBy = (shop: CardOf<"shop">): Ware[] =>
  stacksOn(shop).map((item) => ({
    key: item.uuid,
    item,
    stock: shop.system.limited ? item.system.quantity : Infinity,
  }));

export function waresFor(
  buyer: AnyActor | null,
  shop: Shop,
  catalogue: readonly Ware[],
  port = portFor(buyer, shop),
): Ware[] {
  const maxTl = port?.tl ?? shop?.system.maxTl ?? Infinity;
  const isStocked = (item: Stack) => !port || (needsShip(item) ? port.fittings : port.shop);
  const wares = shop?.system.holder ? stockedBy(shop) : catalogue.filter(({ item }) => isForSale(item));
  return wares.filter(
    ({ item, stock }) => stock > 0 && suits(item, buyer) && isStocked(item) && (tlOf(item) ?? 0) <= maxTl,
  );
}

export function waresOf(seller: AnyActor | null): Ware[] {
  const items: unknown[] = seller?.items.contents ?? [];
  const sellable = items.filter(isStack).filter((item) => isForSale(item) && item.system.quantity > 0);
  return sellable.map((item) => ({ key: idOf(item), item, stock: item.system.quantity }));
}
