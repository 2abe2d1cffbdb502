// The monkeys' trade between fights. It has a cast of its own, whose books must add up whatever becomes of the cards.
import { expect } from "vitest";
import { countOf } from "../harness/reading.js";
import { sheetAction } from "../harness/sheet.js";
import { checkOut } from "../harness/trade.js";
import { HIDEOUT } from "./secrets.js";

const DAY = 86_400;
const [STAKE, PURSE, GEMS] = [1_000_000, 50, 3];
const BANDITS = ["Bandit 1", "Bandit 2", "Bandit 3"];
const TRADERS = ["Trader", "Broker"];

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
  const chart = await gm.api.createChart({ seed: gm.table.random.below(1000) });
  await gm.api.place(
    gm.who("Trader"),
    chart,
    Object.keys(chart.system.worlds).find((hex) => chart.system.worlds[hex].port === "A"),
  );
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

const chartOf = ({ game }) => game.items.find(({ type }) => type === "chart");
const anyHex = ({ tab, random }) => random.pick(Object.keys(chartOf(tab).system.worlds));

export const TRADING = {
  place(choices) {
    const hex = anyHex(choices);
    return () => choices.api.place(choices.tab.who("Trader"), chartOf(choices.tab), hex);
  },
  market:
    ({ tab }) =>
    () =>
      tab.api.market(tab.who("Trader")),
  haggle:
    ({ tab }) =>
    () =>
      tab.api.haggle(tab.who("Trader"), tab.who("Broker")),
  async trade({ tab, random }) {
    const ship = tab.who("Trader");
    const stalls = Object.entries(await tab.api.market(ship));
    const [goods = "grain", { onSale = 1 } = {}] = random.pick(stalls.filter(([, { buy }]) => buy !== null)) ?? [];
    const held = ship.system.lots.find(([, lot]) => lot.goods)?.[1];
    return () =>
      tab.api.trade(ship, {
        buy: { [goods]: 1 + random.below(Math.min(onSale, 60)) },
        sell: held && { [held.goods]: held.amount },
      });
  },
  async book({ tab, random }) {
    const [{ trade, emptyDeal }, { Market }] = [
      await tab.load("features/craft/ports/deal"),
      await tab.load("features/craft/ports/market"),
    ];
    const booking = random.pick(new Market(tab.who("Trader")).bookings);
    return () => trade(tab.who("Trader"), { ...emptyDeal(), take: [booking?.key ?? ""] });
  },
  collect: onTrader("collect"),
  async takeIdea({ tab, random }) {
    const card = random.pick(
      tab.cards.filter(({ type, isContentVisible }) => isContentVisible && (type === "job" || type === "stranger")),
    );
    const name = card && random.pick((await tab.buttons(card)).filter((one) => /^(Offer|Keep|Roll again)/.test(one)));
    return async () => name && (await tab.buttons(card)).includes(name) && tab.click(card, name);
  },
  async due({ tab, random }) {
    const [{ takeOnDue }, id] = [await tab.load("features/trade/bills/dues"), `job-${random.below(3)}`];
    const ship = tab.who("Trader");
    return () =>
      ship.system.bills[id]
        ? sheetAction(tab, ship, "payBill", id)
        : takeOnDue(ship, id, { name: "Errand", amount: 300 });
  },
  improvise:
    ({ api, random }) =>
    () =>
      api.improvise(random.pick(["npc", "job"])),
  route(choices) {
    const [{ tab, api }, hex] = [choices, anyHex(choices)];
    return async () => {
      const [to] = (await api.route(tab.who("Trader"), hex))?.hexes ?? [];
      return to && api.jump(tab.who("Trader"), { to });
    };
  },
  jump:
    ({ tab }) =>
    () =>
      tab.api.jump(tab.who("Trader"), { destination: tab.secretSince ? HIDEOUT : "" }),
  refuel: onTrader("refuel"),
  scoop: onTrader("scoop"),
  payBill: onTrader("payBill", "rent"),
  loot({ tab, random }) {
    const [from, to] = [tab.who(random.pick(BANDITS)), random() < 0.3 ? TRADERS.map((name) => tab.who(name)) : []];
    return () => tab.api.loot(from, to);
  },
  async claim({ tab, random }) {
    const card = random.pick(tab.cards.filter(({ type }) => type === "loot" || type === "shop"));
    const actor = tab.who(random.pick(TRADERS));
    const item = card && tab.fromUuidSync(card.system.holder)?.items.contents[0];
    if (!item) return () => {};
    if (card.type === "shop") return () => checkOut(tab, actor, { Shotgun: 1 }, { shop: card, catalogue: [] });
    const { takeLoot } = await tab.load("features/trade/loot/actions");
    return () => takeLoot(card, actor, () => ({ goods: [{ id: item.id, name: item.name, quantity: 1 }] }));
  },

  carryOut: onTrader("carryOut"),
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
    const [id] = random.pick([...ship.system.lots.filter(([, { name }]) => name === "Scrap"), []]);
    return () =>
      id ? sellLot(ship, id, { tons: 10, price: 900 }) : loadCargo(ship, { name: "Scrap", amount: 20, paid: 1000 });
  },
};

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

/** Reads the accounts: the credits of the lines whose notes match, and how many of something they name. */
function bookedBy(actors, accountOf) {
  const lines = actors.flatMap((actor) => accountOf(actor).lines).filter(({ undone }) => !undone);
  const total = (note) => sum(lines.map((line) => (note.test(line.note) ? line.credits : 0)));
  const times = (name) =>
    sum(
      lines
        .flatMap(({ note }) => [...note.matchAll(new RegExp(`(Sold: )?(?:(\\d+) × )?${name}`, "g"))])
        .map(([, sold, count = 1]) => (sold ? -count : +count)),
    );
  return { total, times };
}

export async function expectTradeToAddUp(gm) {
  const { accountOf } = await gm.load("data/ledger/account");
  const { waitingPlans } = await gm.load("state/waiting");
  const traders = TRADERS.map((name) => gm.who(name));
  const piles = gm.game.actors.filter(({ flags }) => flags.starthrow?.pile);
  const cast = [...traders, ...BANDITS.map((name) => gm.who(name)), ...piles];
  const held = (name) => sum(cast.map((actor) => countOf(actor, name)));
  const { total, times } = bookedBy(traders, accountOf);
  const { system: ship } = gm.who("Trader");

  expect({
    credits: sum(cast.map(({ system }) => system.credits)),
    gems: held("Gem"),
    shotguns: held("Shotgun"),
    paidForShotguns: -total(/Shotgun/) + 0,
    revolvers: held("Revolver"),
    rentDue: ship.bills.rent.due / DAY,
    tons: sum(ship.lots.map(([, { name, amount }]) => (name === "Scrap" ? amount : 0))),
    isWithinLimits: ship.hold.value - ship.gearTons <= ship.hold.max && Object.keys(ship.fares).length < ship.crew.max,
    unfinished: cast.filter(({ system }) => Object.keys(system._source.ledger.open).length > 0).map(({ name }) => name),
    waiting: waitingPlans(gm.who("Trader")).length,
  }).toEqual({
    credits: 2 * STAKE + BANDITS.length * PURSE + total(/^(?!Loot)/),
    gems: BANDITS.length * GEMS,
    shotguns: 4,
    paidForShotguns: 50 * sum(traders.map((actor) => countOf(actor, "Shotgun"))),
    revolvers: times("Revolver"),
    rentDue: 1 + 5 * times("Rent"),
    tons: 20 * times("Scrap, 20 t") - 10 * times("Scrap, 10 t"),
    isWithinLimits: true,
    unfinished: [],
    waiting: 0,
  });
}
