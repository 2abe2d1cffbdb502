import { hooks } from "../../foundry/hooks.js";
import type { Feature } from "../../ui/feature.js";
import { pileArrival, pileCost } from "./item-piles.js";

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
function registerWithItemPiles(): void {
  hooks.on("item-piles-ready", () => {
    const itemPiles: ItemPiles | undefined = Reflect.get(game, "itempiles");
    itemPiles?.API.addSystemIntegration(ITEM_PILES);
  });
}

export const itemPilesFeature = { init: registerWithItemPiles } satisfies Feature;
