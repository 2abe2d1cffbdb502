// What must hold after any game, kept apart from the system's own bookkeeping.
import { expect } from "vitest";
import { countOf, statusesOf } from "../harness/reading.js";
import { LEAVER, PURSES } from "./moves.js";

const CAST = [...PURSES, "Dock guard 1", "Dock guard 2", "Dock guard 3", "Patrol car", "Gravtank", "Spare"];
const GOODS = ["weapon", "armor", "gear"];
/** Bought, or used up by reloading or by stabilising. */
const UNCOUNTED = /^(Shotgun|Healing Stim|Trauma Patch)$|Cell/;

const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const byName = (entries) => Object.fromEntries(entries.sort(([a], [b]) => a.localeCompare(b)));

const goodsOf = (...actors) =>
  byName(
    [
      ...new Set(
        actors.flatMap(({ items }) => items.filter(({ type }) => GOODS.includes(type)).map(({ name }) => name)),
      ),
    ].map((name) => [name, sum(actors.map((actor) => countOf(actor, name)))]),
  );

/** Everything about an actor that play changes. */
function stateOf(actor) {
  const { hp, credits, strain, xp, level, effortPool, abilitySpent, careNights, ammo, crew, attitude } = actor.system;
  const guns = actor.items.filter(({ type }) => type === "weapon").map(({ name, system }) => [name, system.ammo]);
  return JSON.parse(
    JSON.stringify({
      hp: [hp.value, hp.max],
      numbers: { credits, strain, xp, level, effortPool, abilitySpent, careNights, fights: ammo?.fights },
      crew: crew && [crew.pilot, crew.gunners, crew.passengers.toSorted()],
      statuses: statusesOf(actor),
      attitude,
      goods: goodsOf(actor),
      guns: byName(guns),
    }),
  );
}

export const worldOf = (tab) => Object.fromEntries(CAST.map((name) => [name, stateOf(tab.who(name))]));

export class Books {
  boarded = new Set();
  #payments = [];
  /** The id of every stack that a stim has been used from. */
  stimIds = new Set();

  constructor(gm, shotgunPrice) {
    this.shotgunPrice = shotgunPrice;
    this.opening = this.#holdings(gm);
  }

  /** Notes how a payment ends. One that is cut short never does. */
  async payment(amount, pay) {
    const payment = { amount, note: `payment ${this.#payments.length}`, landed: null };
    this.#payments.push(payment);
    payment.landed = await pay(payment.note).then(
      () => true,
      (error) => (error.cause ? false : Promise.reject(error)),
    );
  }

  #holdings(gm) {
    const purses = PURSES.map((name) => gm.who(name));
    const goods = goodsOf(...purses);
    return {
      wealth: sum(purses.map(({ system }) => system.credits)) + this.shotgunPrice * (goods.Shotgun ?? 0),
      stims: goods["Healing Stim"] ?? 0,
      goods: byName(Object.entries(goods).filter(([name]) => !UNCOUNTED.test(name))),
    };
  }

  async expectToAddUp(gm) {
    const ledgers = PURSES.map((name) => gm.who(name).system.receipts);
    const hasReceipt = (note) =>
      ledgers.some((receipts) => receipts.all.some((one) => one.note === note && receipts.stands(one)));
    const paid = sum(this.#payments.map(({ amount, note, landed }) => ((landed ?? hasReceipt(note)) ? amount : 0)));
    const spendsStim = (actor) => (receipt) =>
      !receipt.receiver &&
      receipt.items.length === 0 &&
      !receipt.note &&
      actor.system.receipts.stands(receipt) &&
      receipt.amounts.some(({ tally, amount }) => amount < 0 && this.stimIds.has(tally));
    const used = sum(
      PURSES.map((name) => gm.who(name)).map((actor) => actor.system.receipts.all.filter(spendsStim(actor)).length),
    );
    const { wealth, stims, goods } = this.opening;
    expect(this.#holdings(gm)).toEqual({ wealth: wealth + paid, stims: stims - used, goods });
  }

  expectEveryoneSeated({ ship, game }) {
    const { pilot, captain, engineer, sensors, gunners, passengers } = ship.system.crew;
    const crew = [pilot, captain, engineer, sensors, ...Object.values(gunners)];
    expect(passengers.filter((uuid) => crew.includes(uuid))).toEqual([]);
    const stayers = [...this.boarded].filter((uuid) => uuid !== game.actors.getName(LEAVER).uuid);
    expect([...crew, ...passengers]).toEqual(expect.arrayContaining(stayers));
  }
}

const CONDITIONS = ["dead", "dying", "unconscious", "wrecked", "crippled"];

export function expectWithinBounds(tab) {
  for (const actor of CAST.map((name) => tab.who(name))) {
    const { hp, credits, strain, maxStrain, xp, condition, level, levels } = actor.system;
    const stored = actor.toObject();
    const faults = {
      hp: hp.value < 0 || hp.value > hp.max,
      credits: credits < 0 || stored.system.credits !== credits,
      strain: strain?.value < 0 || strain?.value > maxStrain,
      xp: xp < 0 || stored.system.xp !== xp,
      levels: levels && levels.length !== level - 1,
      quantities: actor.items.some(
        ({ system }) => system.stock?.value < 0 || system._source.quantity !== system.quantity,
      ),
      statuses: CONDITIONS.some((status) => actor.statuses.has(status) !== (status === condition)),
      unfinished: Object.keys(stored.system.ledger.open).length > 0,
    };
    expect(
      Object.keys(faults).filter((name) => faults[name]),
      actor.name,
    ).toEqual([]);
  }
}
