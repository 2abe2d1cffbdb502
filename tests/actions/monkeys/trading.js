// The monkeys' trade between fights. It has a cast of its own, so that its books can be kept from the cards alone.
import { expect } from "vitest";
import { countOf } from "../harness/reading.js";
import { sheetAction } from "../harness/sheet.js";

const DAY = 86_400;
const [STAKE, PURSE, GEMS] = [1_000_000, 50, 3];
const BANDITS = ["Bandit 1", "Bandit 2", "Bandit 3"];
const TRADERS = ["Trader", "Broker"];

export const isTradersCard = ({ type, system }) =>
  ["loot", "shop", "voyage"].includes(type) || (type === "trade" && TRADERS.includes(system.subject.name));

export async function setUpTrade(gm) {
  const everyone = { ownership: { default: 3 } };
  const gem = { name: "Gem", type: "gear", system: { quantity: GEMS } };
  const bills = { rent: { name: "Rent", amount: 700, days: 5, due: DAY } };
  await gm.Actor.create([
    {
      ...(await gm.entry("starships/kestrel")).toObject(),
      ...everyone,
      name: "Trader",
      "prototypeToken.name": "Trader",
      "system.credits": STAKE,
      "system.bills": bills,
    },
    { ...everyone, name: "Broker", type: "npc", system: { credits: STAKE } },
    ...BANDITS.map((name) => ({ name, type: "npc", system: { credits: PURSE }, items: [gem] })),
  ]);
  await gm.api.seat(gm.who("Trader"), gm.who("Broker"), "pilot");
  const stock = [{ item: await gm.entry("weapons/shotgun"), quantity: 4 }];
  await (
    await gm.load("features/trade/shops/actions")
  ).postShop({ name: "", asks: 100, pays: 50, maxTl: null, stock, limited: true });
}

const onTrader =
  (action, key) =>
  ({ tab }) =>
  () =>
    sheetAction(tab, tab.who("Trader"), action, key);

export const TRADING = {
  jump:
    ({ tab }) =>
    () =>
      tab.api.jump(tab.who("Trader")),
  refuel: onTrader("refuel"),
  scoop: onTrader("scoop"),
  payBill: onTrader("payBill", "rent"),
  loot({ tab, random }) {
    const [from, to] = [tab.who(random.pick(BANDITS)), random() < 0.3 ? TRADERS.map((name) => tab.who(name)) : []];
    return () => tab.api.loot(from, to);
  },
  claim({ tab, random }) {
    const card = random.pick(tab.cards.filter(({ type }) => type === "loot" || type === "shop"));
    const actor = tab.who(random.pick(TRADERS));
    return async () =>
      (await tab.load("features/trade/offers/claims")).claim(card, actor, () => ({
        takes: [{ good: "g0", quantity: 1 }],
      }));
  },
  async shop({ tab, random }) {
    const [buyer, item] = [tab.who(random.pick(TRADERS)), await tab.entry("weapons/revolver")];
    const sales = (await tab.load("features/trade/shops/wares"))
      .waresOf(buyer)
      .filter((ware) => ware.item.name === item.name);
    const basket = {
      buys: [{ item, stock: Infinity, quantity: 1 }],
      sales: sales.slice(0, random.below(2)).map((ware) => ({ ...ware, quantity: 1 })),
    };
    return async () => (await tab.load("features/trade/shops/actions")).checkOut(buyer, basket, null);
  },
  async cargo({ tab, random }) {
    const [{ loadCargo, sellLot }, ship] = [await tab.load("features/craft/cargo/actions"), tab.who("Trader")];
    const [id] = random.pick([...ship.system.lots, []]);
    return () =>
      id ? sellLot(ship, id, { tons: 10, price: 900 }) : loadCargo(ship, { name: "Ore", amount: 20, paid: 1000 });
  },
};

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

export async function expectTradeToAddUp(gm) {
  const [{ progressOf }, { isOpen }] = [await gm.load("state/progress"), await gm.load("features/trade/offers/moves")];
  const [cards, cast] = [gm.cards.filter(isTradersCard), [...TRADERS, ...BANDITS].map((name) => gm.who(name))];
  const charges = cards
    .filter((card) => card.system.charges && progressOf(card) === "done")
    .flatMap(({ system }) => system.charges);
  const piles = cards.filter((card) => card.type === "loot" && progressOf(card) === "done");
  const shop = cards.find((card) => card.type === "shop" && isOpen(card));
  const held = (name) => sum(cast.map((actor) => countOf(actor, name)));
  const charged = (name) => sum(charges.filter((one) => one.name === name).map(({ quantity }) => quantity));
  const { system: ship } = gm.who("Trader");
  expect({
    credits: sum([...cast.map(({ system }) => system.credits), ...piles.map(({ system }) => system.creditsLeft)]),
    gems: held("Gem") + sum(piles.map(({ system }) => system.left.get("g0") ?? 0)),
    shotguns: held("Shotgun") + shop.system.left.get("g0"),
    revolvers: held("Revolver"),
    rentDue: ship.bills.rent.due / DAY,
    tons: sum(ship.lots.map(([, { amount }]) => amount)),
  }).toEqual({
    credits: 2 * STAKE + BANDITS.length * PURSE + sum(charges.map(({ credits }) => credits)) - 50 * held("Shotgun"),
    gems: BANDITS.length * GEMS,
    shotguns: 4,
    revolvers: charged("Revolver"),
    rentDue: 1 + 5 * charged("Rent"),
    tons: 20 * charged("Ore, 20 t") - 10 * charged("Ore, 10 t"),
  });
}
