/**
 * Runs in the page. Plays evenings of trade, fights and jumps in one world, whose chat is never cleared. Resolves to the
 * kB of the character and of the ship at the end, and the mean time of an action on the first evening and on the last.
 */
export async function playEvenings(evenings) {
  const api = game.starthrow;
  const chart = await api.createChart({ seed: "bench" });
  const worlds = { "0101": ["farming"], "0102": ["industrial"] };
  await chart.update({
    "system.worlds": Object.fromEntries(
      Object.entries(worlds).map(([hex, traits]) => [hex, { name: hex, port: "A", tl: 4, traits, hidden: false }]),
    ),
  });
  const copyOf = (name) => Actor.create({ ...game.actors.getName(name).toObject(), name: `${name} again` });

  async function newCrew() {
    const [hero, ship] = [await copyOf("Bram Okoro"), await copyOf("Kestrel")];
    await api.seat(ship, hero, "pilot");
    await api.place(ship, chart, "0101");
    await api.pay(ship, 5_000_000);
    return { hero, ship };
  }

  async function evening({ hero, ship }) {
    const times = [];
    const timed = async (action) => {
      const start = performance.now();
      const result = await action();
      await sandbox.drawn();
      times.push(performance.now() - start);
      // What is redrawn afterwards is not put down to the next action.
      await pause(15);
      return result;
    };
    const foes = [await copyOf("Dock guard"), await copyOf("Dock guard")];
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
    await Actor.deleteDocuments(foes.map(({ id }) => id));
    await timed(() => api.transfer(hero, ship, 2, hero.items.getName("Semi-Auto Pistol")));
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
    return times.reduce((total, time) => total + time) / times.length;
  }

  // Another crew warms the browser up, so that the first evening is not slow for that reason.
  for (let warming = 0; warming < 2; warming++) await evening(await newCrew());
  await Promise.all([...foundry.applications.instances.values()].map((app) => app.close()));
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));

  const crew = await newCrew();
  const costs = [];
  while (costs.length < evenings) costs.push(await evening(crew));
  globalThis.lastEvening = () => evening(crew);
  return [
    ...Object.values(crew).map((actor) => JSON.stringify(actor.toObject()).length / 1000),
    costs[0],
    costs.at(-1),
  ];
}
