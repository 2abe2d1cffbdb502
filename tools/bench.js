// Measures the built system in the sandbox. Each time is the median of several runs, after one to warm up.
// An argument picks the rows whose names contain it.
import { cpus } from "node:os";
import { onStage } from "./stage.js";

/** Puts the measuring tools into the page. */
function prepare() {
  globalThis.median = async (runs, timed, between = async () => {}) => {
    const times = [];
    for (let run = 0; run <= runs; run++) {
      const start = performance.now();
      await timed();
      // Reading a size makes the browser lay the page out.
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
      await between();
      await new Promise((resolve) => setTimeout(resolve, 40));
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
  globalThis.nextCard = () =>
    new Promise((resolve) => Hooks.once("createChatMessage", () => setTimeout(resolve))).then(() => sandbox.drawn());
}

const openSheet = async (count) => {
  const { sheet } = await characterWith(count);
  return median(
    21,
    () => sheet.render({ force: true }),
    () => sheet.close(),
  );
};

const openFirstSheet = async () => {
  const { sheet } = await characterWith(50);
  const start = performance.now();
  await sheet.render({ force: true });
  return performance.now() - start;
};

const clickToCard = async (action) => {
  const { element } = await (await characterWith(50)).sheet.render({ force: true });
  canvas.tokens.placeables[2].setTarget(true);
  await game.settings.set("starthrow", "ammoMode", "off");
  return median(21, () => Promise.all([nextCard(), element.querySelector(`[data-action=${action}]`).click()]));
};

const attackTargets = async (count) => {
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

const importActors = (count) =>
  median(
    5,
    () => game.starthrow.importActors("Enforcer: HD 2, AC 13, Atk +3, Dmg 1d8\n".repeat(count)),
    () => Actor.deleteDocuments(game.actors.filter(({ name }) => name === "Enforcer").map(({ id }) => id)),
  );

const applyInLog = async (count) => {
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
const forecast = async () => {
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
  return `${time.toFixed(0)} ms, longest pause ${longest.toFixed(0)} ms`;
};

async function leaks(gm) {
  const session = await gm.page.context().newCDPSession(gm.page);
  const counts = async (cycles) => {
    const hooks = await gm.run(async (times) => {
      for (let cycle = 0; cycle < times; cycle++) await (await who("Ilse Varga").sheet.render({ force: true })).close();
      await new Promise((resolve) => setTimeout(resolve, 500));
      return sandbox.hookCount();
    }, cycles);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return [nodes, jsEventListeners, hooks];
  };
  const [before, after] = [await counts(5), await counts(200)];
  return ["nodes", "listeners", "hooks"].map((name, index) => `${after[index] - before[index]} ${name}`).join(", ");
}

await onStage(async (join) => {
  const measure = async (script, size) => {
    const gm = await join("gm");
    await gm.run(prepare);
    return gm.run(script, size);
  };
  const ms = (time) => `${time.toFixed(1)} ms`;
  const growth = async (script, small, large) => {
    const times = [await measure(script, small), await measure(script, large)];
    return `${times.map(ms).join(" to ")}, ×${(times[1] / times[0]).toFixed(1)}`;
  };
  const loaded = (ending) =>
    performance
      .getEntriesByType("resource")
      .filter(({ name }) => name.includes("/systems/") && name.endsWith(ending))
      .reduce((bytes, entry) => bytes + entry.decodedBodySize, 0) / 1000;
  const rows = {
    "Script loaded at start": async () => `${(await measure(loaded, ".js")).toFixed(1)} kB`,
    "CSS loaded at start": async () => `${(await measure(loaded, ".css")).toFixed(1)} kB`,
    "Open a character with 50 items": async () => ms(await measure(openSheet, 50)),
    "The first sheet after loading": async () => ms(await measure(openFirstSheet)),
    "Click to card: a throw": async () => ms(await measure(clickToCard, "roll")),
    "Click to card: an attack": async () => ms(await measure(clickToCard, "attack")),
    "Forecast: 5,000 fights, 4 against 8": () => measure(forecast),
    "Open a sheet: 50 to 500 items": () => growth(openSheet, 50, 500),
    "Attack: 10 to 100 targets": () => growth(attackTargets, 10, 100),
    "Import: 50 to 500 actors": () => growth(importActors, 50, 500),
    "Apply a card: 50 to 5,000 messages": () => growth(applyInLog, 50, 5000),
    "Growth after 200 openings of a sheet": async () => leaks(await join("gm")),
  };
  console.log(`${cpus().length} × ${cpus()[0].model}`);
  for (const [name, figure] of Object.entries(rows))
    if (name.includes(process.argv[2] ?? "")) console.log(`${name.padEnd(40)}${await figure()}`);
});
