// Each of these runs in the page. A time is the median of several repeats, after one to warm up.

/** Puts the measuring tools into the page. */
export function prepare() {
  globalThis.median = async (runs, timed, between = async () => {}) => {
    const times = [];
    for (let run = 0; run <= runs; run++) {
      const start = performance.now();
      await timed();
      // Reading a size makes the browser lay the page out.
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      await between();
      await pause(40);
    }
    return times.slice(1).sort((a, b) => a - b)[Math.floor(runs / 2)];
  };
  globalThis.characterWith = async (count) => {
    const [weapons, gear] = await Promise.all(
      ["weapons", "gear"].map((pack) => game.packs.get(`starthrow.${pack}`).getDocuments()),
    );
    const items = Array.from({ length: count }, (_, index) => ({
      ...(index % 10 ? gear : weapons)[index % 40].toObject(),
      _id: null,
    }));
    return Actor.create({ name: "Bench", type: "character", items });
  };
  globalThis.addWalls = async (count) => {
    const spread = (index, step) => (index * step) % 1000;
    await canvas.scene.createEmbeddedDocuments(
      "Wall",
      Array.from({ length: count }, (_, index) => {
        const [x, y] = [spread(index, 379), spread(index, 613) + Math.floor(index / 1000)];
        return { c: [x, y, x + 3, y + 1] };
      }),
    );
    await sandbox.idle();
  };
  globalThis.pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  globalThis.nextCard = () =>
    new Promise((resolve) => Hooks.once("createChatMessage", () => setTimeout(resolve))).then(() => sandbox.drawn());
}

export const openSheet = async (count) => {
  const { sheet } = await characterWith(count);
  return median(
    21,
    () => sheet.render({ force: true }),
    () => sheet.close(),
  );
};

export const openFirstSheet = async () => {
  const { sheet } = await characterWith(50);
  // The time that it takes to find the character.
  await pause(1000);
  const start = performance.now();
  await sheet.render({ force: true });
  document.body.getBoundingClientRect();
  return performance.now() - start;
};

export const clickToCard = async (action) => {
  const { element } = await (await characterWith(50)).sheet.render({ force: true });
  canvas.tokens.placeables[2].setTarget(true);
  await game.settings.set("starthrow", "ammoMode", "off");
  return median(21, () => Promise.all([nextCard(), element.querySelector(`[data-action=${action}]`).click()]));
};

export const attackTargets = async (count) => {
  const targets = await Actor.create(Array.from({ length: count }, () => ({ name: "Foe", type: "npc" })));
  return median(7, () =>
    Promise.all([
      nextCard(),
      game.starthrow.attack(
        who("Dock guard 1").items.contents.find(({ type }) => type === "weapon"),
        { targets },
      ),
    ]),
  );
};

export const importActors = (count) =>
  median(
    5,
    () => game.starthrow.importActors("Enforcer: HD 2, AC 13, Atk +3, Dmg 1d8\n".repeat(count)),
    () => Actor.deleteDocuments(game.actors.filter(({ name }) => name === "Enforcer").map(({ id }) => id)),
  );

export const applyInLog = async (count) => {
  const { _id: _, ...old } = (await game.starthrow.throw(who("Bram Okoro"), "STR")).toObject();
  for (let made = 0; made < count; made += 50) await ChatMessage.create(Array.from({ length: 50 }, () => old));
  const card = await game.starthrow.damage(who("Ilse Varga"), "1");
  await sandbox.idle();
  return median(
    21,
    () => game.starthrow.applyDamage(card),
    () => game.starthrow.undoDamage(card),
  );
};

/** Eight pirates against four ready characters. */
export const forecast = async () => {
  const party = await Promise.all(
    ["warrior", "expert", "warrior-expert", "warrior-psychic"].map((key) => entry("characters", key)),
  );
  const foes = Array(8).fill(await entry("npcs", "pirate"));
  const play = () => game.starthrow.forecast(party, foes, { runs: 5000, distance: 20 });
  await play();
  let [longest, last] = [0, performance.now()];
  const pulse = setInterval(() => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  });
  const time = await median(7, play);
  clearInterval(pulse);
  return [time, longest];
};

export const partsRebuilt = async () => {
  const sheets = ["Ilse Varga", "Bram Okoro", "Dock guard 1", "Kestrel"].map((name) => who(name).sheet);
  for (const sheet of sheets) await sheet.render({ force: true });
  await pause(200);
  const parts = sheets.flatMap(({ element }) => [...element.querySelectorAll("[data-application-part]")]);
  if (parts.length === 0) throw new Error("The sheets have no parts.");
  await canvas.scene.tokens.getName("Gravtank").update({ x: 600, y: 600 });
  await pause(500);
  return parts.filter(({ isConnected }) => !isConnected).length;
};

/** Four sheets show their odds against a target, among so many walls. */
export const aimAmongWalls = async (count) => {
  await addWalls(count);
  canvas.scene.tokens.getName("Dock guard 1").object.setTarget(true);
  for (const name of ["Ilse Varga", "Bram Okoro", "Dock guard 2", "Kestrel"])
    await who(name).sheet.render({ force: true });
  await pause(500);
};

/** The target moves five times. Each slide lasts 400 ms in the sandbox, and the next follows at once. The sheets then catch up. */
export const slide = async () => {
  for (let step = 1; step <= 5; step++) {
    await canvas.scene.tokens.getName("Dock guard 1").update({ x: 450 - step * 50 });
    await pause(400);
  }
  await pause(300);
};

export const partyRedraws = async () => {
  const foes = await Actor.create(
    Array.from({ length: 30 }, () => ({ name: "Foe", type: "npc", system: { hp: { max: 3 } } })),
  );
  await game.starthrow.openParty();
  let redraws = 0;
  Hooks.on("renderApplicationV2", ({ id }) => (redraws += Number(id === "starthrow-party")));
  await game.starthrow.damage(foes, "4", { apply: true });
  await pause(500);
  const counted = redraws;
  await game.starthrow.pay(who("Ilse Varga"), 1);
  await pause(500);
  if (redraws === counted) throw new Error("A redraw would not have been seen.");
  return counted;
};

/** An attack on 20 targets, up to its dice. */
export const cover = async (count) => {
  const { scene } = canvas;
  const tokens = await scene.createEmbeddedDocuments(
    "Token",
    Array.from({ length: 20 }, (_, index) => ({
      ...sandbox.tokenDataOf(game.actors.getName("Dock guard"), scene),
      x: 700,
      y: index * 50,
    })),
  );
  await addWalls(count);
  Hooks.on("starthrow.preRoll", () => false);
  const rifle = who("Bram Okoro").items.getName("Combat Rifle");
  const isVeto = ({ cause }) => cause?.reason === "vetoed" || Promise.reject(cause);
  return median(21, () => game.starthrow.attack(rifle, { targets: tokens, force: true }).catch(isVeto));
};

export const openShop = async (count) => {
  await Item.create(
    Array.from({ length: count }, (_, index) => ({ name: `Ware ${index}`, type: "gear", system: { price: index } })),
  );
  const shop = () => [...foundry.applications.instances.values()].find(({ element }) => element.matches(".st-shop"));
  return median(
    5,
    () => game.starthrow.openShop(who("Ilse Varga")),
    () => shop().close(),
  );
};

/** A chart of so many worlds, with the Kestrel in one corner: opening it, the longest frame of a pan, and a route across it. */
export const chart = async (count) => {
  const rows = Math.round(Math.sqrt((count * 1600) / 1100));
  const columns = Math.round(rows * 0.8);
  const hexAt = (index) => `${(1 + Math.floor(index / rows)) * 100 + 1 + (index % rows)}`.padStart(4, "0");
  const worlds = Array.from({ length: count }, (_, index) => [
    hexAt(Math.floor((index * columns * rows) / count)),
    { name: `World ${index}`, port: "ABCDEX"[index % 6], traits: ["farming"], gasGiant: index % 3 > 0 },
  ]);
  const item = await Item.create({
    name: "Bench",
    type: "chart",
    system: { columns, rows, worlds: Object.fromEntries(worlds) },
  });
  const [{ sheet }, ship, far] = [item, who("Kestrel"), worlds.at(-1)[0]];
  await game.starthrow.place(ship, item, "0101");
  if (!(await game.starthrow.route(ship, far))) throw new Error("There is no route.");
  const routing = await median(11, () => game.starthrow.route(ship, far));
  const frame = () => new Promise(requestAnimationFrame);
  const opening = await median(
    7,
    () => sheet.render({ force: true }).then(frame).then(frame),
    () => sheet.close(),
  );

  const map = (await sheet.render({ force: true })).element.querySelector(".st-map");
  await pause(300);
  const mouse = (type, step) =>
    map.dispatchEvent(
      new MouseEvent(type, { bubbles: true, view: window, clientX: 900 - step * 12, clientY: 700 - step * 12 }),
    );
  mouse("mousedown", 0);
  let [longest, last] = [0, await frame()];
  for (let step = 1; step <= 90; step++) {
    mouse("mousemove", step);
    const now = await frame();
    [longest, last] = [Math.max(longest, now - last), now];
  }
  mouse("mouseup", 90);
  return [opening, longest, routing];
};
