/** Item Piles calls these with items, with their data, and with an empty object to see that they work. */
import { type AnyActor, everyActor, isStack } from "../../data/lookup.js";
import { ITEM_MODELS } from "../../data/models.js";
import { hooks } from "../../foundry/hooks.js";
import { arrivalData } from "./arrival.js";

interface ItemLike {
  _id?: string | null;
  type?: string;
  system?: { price?: number; cost?: number; quantity?: number };
}

/** Credits are whole. A fitting is sold at its cost on a fighter's hull. */
const pileCost = ({ system }: ItemLike): number => Math.ceil(system?.price ?? system?.cost ?? 0);

/** The opened box stays with the giver for as long as they keep any. A move gives the quantity as a negative change. */
function takesOpenedBox({ _id, system }: ItemLike): boolean {
  const quantity = system?.quantity ?? 1;
  const keepsSome = ({ items }: AnyActor) => {
    const stack: unknown = items.get(_id ?? "");
    return isStack(stack) && stack.system.quantity > Math.abs(quantity);
  };
  return quantity <= 1 && !everyActor().some(keepsSome);
}

/** An item arrives as it does from a handover. */
function pileArrival(data: ItemLike): object {
  if (!(String(data.type) in ITEM_MODELS) || !data.system) return data;
  const { quantity = 1 } = data.system;
  const source: object = { ...data, system: { ...data.system, quantity: Math.abs(quantity) } };
  const item: unknown = new Item.implementation(source as Item.CreateData);
  if (!isStack(item)) return data;
  const { system } = arrivalData(item, { ready: false, unopened: !takesOpenedBox(data) });
  return { ...data, system: { ...system, quantity } };
}

interface ItemPiles {
  API: { addSystemIntegration(data: object): unknown };
}

const ITEM_PILES = {
  // Item Piles keeps a world's old settings until this rises.
  VERSION: "1.1.0",
  ACTOR_CLASS_TYPE: "npc",
  ITEM_CLASS_LOOT_TYPE: "gear",
  ITEM_CLASS_WEAPON_TYPE: "weapon",
  ITEM_CLASS_EQUIPMENT_TYPE: "armor",
  ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
  ITEM_PRICE_ATTRIBUTE: "system.price",
  ITEM_COST_TRANSFORMER: pileCost,
  ITEM_TRANSFORMER: pileArrival,
  UNSTACKABLE_ITEM_TYPES: ["weapon", "armor"],
  // It is the smallest step of a price, so that both sides of a sale round alike.
  CURRENCY_DECIMAL_DIGITS: 1,
  ITEM_FILTERS: [
    { path: "type", filters: "focus,technique,ability,background,kit" },
    { path: "system.mount.only", filters: "true" },
    { path: "system.natural", filters: "true" },
  ],
  ITEM_SIMILARITIES: ["name", "type"],
  CURRENCIES: [
    {
      type: "attribute",
      name: "STARTHROW.Sheet.credits",
      img: "icons/svg/coins.svg",
      abbreviation: "{#}Cr",
      data: { path: "system.credits" },
      primary: true,
      exchangeRate: 1,
    },
  ],
};

/** Dice So Nice and Automated Animations read our cards, and need no call. */
export function registerWithItemPiles(): void {
  hooks.on("item-piles-ready", () => {
    const itemPiles: ItemPiles | undefined = Reflect.get(game, "itempiles");
    itemPiles?.API.addSystemIntegration(ITEM_PILES);
  });
}
