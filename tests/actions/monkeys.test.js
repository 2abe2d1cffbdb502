// A GM in two tabs and two players take random actions, with delays, double clicks and lost connections.
// MONKEY_ACTIONS sets how many are taken, and SEED which.
import { expect } from "vitest";
import { SEED } from "./harness/random.js";
import { sheetAction } from "./harness/sheet.js";
import { onOneGeneration, Table } from "./harness/table.js";
import { expectWithinBounds, worldOf } from "./monkeys/books.js";
import { play, pressEverywhere, setUp } from "./monkeys/game.js";
import { LASTING, NOT_PLAYED, UNDOABLE, UPSETS } from "./monkeys/moves.js";
import { expectTradeToAddUp, TRADING } from "./monkeys/trading.js";

/** Few enough that no actor drops a receipt that an Undo needs. */
const ACTIONS_IN_A_GAME = 100;
const GAMES = Number(process.env.MONKEY_ACTIONS ?? 200) / ACTIONS_IN_A_GAME;
const EVERY_MOVE = { ...UNDOABLE, ...LASTING, ...TRADING };
const { undo, pressApply, complete } = UNDOABLE;
/** Games take turns to keep to what has an Undo, to trade, and to do everything. */
const KINDS_OF_GAME = [UNDOABLE, EVERY_MOVE, { ...TRADING, ...UPSETS, undo, pressApply, complete }, EVERY_MOVE];

/** Cards by id, as a reload puts them in the order of their authors' clocks. */
const seenBy = async (tab) => [
  worldOf(tab),
  Object.fromEntries(await Promise.all(tab.cards.map(async (card) => [card.id, await tab.read(card)]))),
];

async function expectSound(table, { tabs, gm, books }) {
  await books.expectToAddUp(gm);
  await expectTradeToAddUp(gm);
  books.expectEveryoneSeated(gm);
  expectWithinBounds(gm);
  for (const tab of tabs) {
    const [seen, fresh] = [await seenBy(tab), await table.join(tab.user)];
    expect(await seenBy(fresh)).toEqual(seen);
    fresh.close();
  }
}

onOneGeneration((test, generation) => {
  test("the monkeys know every call of the API", ({ gm }) => {
    expect(Object.keys(gm.api).filter((name) => !(name in EVERY_MOVE) && !NOT_PLAYED.includes(name))).toEqual([]);
  });

  const seeds = Array.from({ length: GAMES }, (_, game) => SEED + generation * 1000 + game);

  test.for(seeds)("the game of seed %i holds", async (seed) => {
    const table = new Table(generation, { seed });
    const game = await setUp(table);
    const { gm } = game;
    const moves = KINDS_OF_GAME[seed % KINDS_OF_GAME.length];
    const start = worldOf(gm);

    const done = await play(table, game, moves, ACTIONS_IN_A_GAME);
    expect(new Set(done).size).toBeGreaterThan(Math.min(12, Object.keys(moves).length / 2));
    await pressEverywhere(gm, /^Finish$/);
    await sheetAction(gm, gm.who("Trader"), "carryOut");
    await table.idle();
    await game.secrets.expectKeptFrom(await table.join("player3"));
    await expectSound(table, game);

    await pressEverywhere(gm, /^Undo$/);
    await game.books.expectToAddUp(gm);
    await expectTradeToAddUp(gm);
    expectWithinBounds(gm);
    if (moves === UNDOABLE) expect(worldOf(gm)).toEqual(start);
    table.close();
  });
});
