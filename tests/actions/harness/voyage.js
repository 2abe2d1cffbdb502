import { everyoneOwns } from "./reading.js";

export const DAY = 86_400;

/** Ilse flies at +0 with Bram aboard and hurt, 10,000 credits, and a mortgage that is due on the fifth day. */
export async function fitOut(gm) {
  await gm.ilse.update({ "system.skills.pilot.level": 1 });
  await gm.bram.update({ "system.hp.value": 1 });
  await gm.api.seat(gm.ship, gm.ilse, "pilot");
  await gm.api.seat(gm.ship, gm.bram, "passenger");
  await gm.ship.update({
    system: { credits: 10_000, bills: { mortgage: { name: "Mortgage", amount: 3000, due: 5 * DAY } } },
  });
  await everyoneOwns(gm, gm.ship);
}

export const booksOf = ({ ship, bram, game }) => [
  ship.system.fuel.value,
  ship.system.credits,
  bram.system.hp.value,
  game.time.worldTime / DAY,
];

export async function jump(tab, dice = [4, 4], options) {
  tab.dice(...dice);
  const card = await tab.api.jump(tab.ship, options);
  await tab.table.idle();
  return card;
}
