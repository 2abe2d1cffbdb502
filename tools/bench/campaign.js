// Evenings of trade, fights and jumps, a week apart, in a world whose chat is never cleared.

const WEEK = 7 * 24 * 60 * 60 * 1000;

/** Runs in the page. Two worlds to trade between, and a ship that can pay its way. */
async function setOut() {
  const [api, ship] = [game.starthrow, who("Kestrel")];
  const chart = await api.createChart({ seed: "bench" });
  const worldOf = (name, trait) => ({ name, port: "A", tl: 4, traits: [trait], hidden: false });
  await chart.update({
    "system.worlds": { "0101": worldOf("Farm", "farming"), "0102": worldOf("Mill", "industrial") },
  });
  await api.seat(ship, who("Bram Okoro"), "pilot");
  await api.place(ship, chart, "0101");
  await api.pay(ship, 5_000_000);
}

/** Runs in the page. Resolves to the mean time of an action, until its card is drawn. */
async function playEvening(elapsed) {
  const now = Date.now;
  Date.now = () => now() + elapsed;
  const [api, hero, ship] = [game.starthrow, who("Bram Okoro"), who("Kestrel")];
  const times = [];
  const timed = async (action) => {
    const start = performance.now();
    await action();
    await sandbox.drawn();
    times.push(performance.now() - start);
    // What is redrawn afterwards is not put down to the next action.
    await new Promise((resolve) => setTimeout(resolve, 60));
  };
  const owned = new Set(hero.items.map(({ id }) => id));
  const foes = await Actor.create([0, 1].map(() => game.actors.getName("Dock guard").toObject()));
  await hero.sheet.render({ force: true });
  for (const foe of foes) {
    await api.pay(foe, 40);
    for (let round = 0; round < 3; round++) {
      await timed(() => api.throw(hero, "Notice", { target: 8 }));
      await timed(() => api.attack(hero.items.getName("Combat Rifle"), { targets: [foe], force: true }));
      await timed(() => api.damage(hero, "1", { apply: true }));
    }
    await timed(() => api.damage(foe, "30", { apply: true }));
    await timed(() => api.heal(hero, "3", { apply: true }));
  }
  await timed(() => api.loot(foes, hero));
  // The loot changes hands again, and leaves the campaign with its buyer.
  for (const item of hero.items.filter(({ id }) => !owned.has(id)))
    await timed(() => api.transfer(hero, foes[0], item.system.quantity, item));
  await Actor.deleteDocuments(foes.map(({ id }) => id));
  for (const [to, basket] of [
    ["0102", { buy: { grain: 1 } }],
    ["0101", { sell: { grain: 1 } }],
  ]) {
    await timed(() => api.trade(ship, basket));
    await timed(() => api.transfer(ship, hero, 100));
    await timed(() => api.transfer(hero, ship, 20));
    await ship.update({ "system.fuel.value": 2 });
    sandbox.dice(5, 5);
    await timed(() => api.jump(ship, { to }));
  }
  await timed(() => api.rest(hero));
  await timed(() => api.awardXp(hero, 3));
  await api.endSession();
  await sandbox.idle();
  return times.reduce((total, time) => total + time) / times.length;
}

/** The kB of the character and of the ship at the end, and the time of an action on the first evening and on the last. */
export async function playEvenings(gm, evenings) {
  await gm.run(setOut);
  const costs = [];
  const now = Date.now;
  for (let evening = 0; evening < evenings; evening++) {
    // The server is in this process, and its calendar moves with the page's.
    Date.now = () => now() + evening * WEEK;
    await gm.reload();
    costs.push(await gm.run(playEvening, evening * WEEK));
  }
  Date.now = now;
  const sizes = await gm.run(() => ["Bram Okoro", "Kestrel"].map((name) => JSON.stringify(who(name)).length / 1000));
  return [...sizes, costs[0], costs.at(-1)];
}
