import { button } from "./client.js";

/** Posts at least one card of every type, most in several states. It runs in the GM's page. */
export async function postEveryCard() {
  const api = game.starthrow;
  const [ilse, bram, ship, car] = ["Ilse Varga", "Bram Okoro", "Kestrel", "Patrol car"].map(who);
  const guards = [1, 2, 3, 4].map((number) => who(`Dock guard ${number}`));
  const rolled = (dice, post) => {
    sandbox.dice(...dice);
    return post();
  };
  await api.setFlight(ship, "low");
  await api.seat(ship, ilse);
  const [laser] = await bram.createEmbeddedDocuments("Item", [
    (await entry("weapons", "anti-vehicle-laser")).toObject(),
  ]);
  await rolled([14, 7, 7, 7], () => api.attack(laser, { targets: [ship] }));
  await laser.delete();
  await api.applyDamage(
    await rolled([11, 10], () => api.attack(ilse.items.getName("Laser Rifle"), { targets: [car] })),
  );
  await rolled([2, 4], () => api.morale(guards, { dm: -1 }));
  const request = await api.request(api.party(), "Notice 8+");
  await rolled([4, 5, 3, 4, 6, 6, 3, 3], () => api.opposed(ilse, "Sneak", guards[0], "Notice"));
  await rolled([6, 4], () => api.throw(ilse, "DEX 8+"));
  await rolled([3], () => api.save(bram, "evasion"));
  await rolled([12, 3], () =>
    api.attack(bram.items.getName("Combat Rifle"), { targets: [guards[0], guards[1], who("Gravtank")] }),
  );
  await rolled([17, 5, 9, 2, 4, 3, 19, 6], () => api.volley(guards));
  await rolled([1, 2], () => api.ammoCheck(bram));
  await api.useTechnique(ilse.items.getName("Move Object"));
  await api.hazard(ship, "2d6");
  await api.batteryRun(ship, { target: 9 });
  const task = await api.task([ilse, bram], "Rations", { skills: "sneak" });
  await rolled([2, 2], () => api.taskThrow(task, ilse, "STR"));
  await rolled([6, 6, 2, 3], () => api.demand(ilse, guards[2]));
  await api.seat(ship, bram, "captain");
  const chase = await api.chase(ship, [car, guards[3]]);
  await rolled([3, 3, 5, 5, 2, 3], () => api.chaseTurn(chase));
  await api.loot([guards[2], guards[3]]);
  await api.pay(ship, 5000);
  await ship.update({ "system.bills.mortgage": { name: ship.name, amount: 3230 } });
  await rolled([5, 5], () => api.jump(ship));
  const subject = { uuid: ilse.uuid, name: ilse.name };
  await ChatMessage.create([
    { type: "trade", system: { subject, charges: [{ name: laser.name, quantity: -2, credits: 900 }], profit: 100 } },
    { type: "shop", system: { terms: { asks: 120, pays: 40 }, maxTl: 3 } },
    { type: "claim", system: { to: subject, ending: "declined", refusal: laser.name } },
  ]);
  await api.reaction();
  await api.rest(api.party());
  await ChatMessage.create({
    type: "seat",
    system: {
      craft: { uuid: ship.uuid, name: ship.name },
      person: { uuid: bram.uuid, name: bram.name },
      seat: "passenger",
    },
  });
  await ChatMessage.create({
    type: "transfer",
    system: { from: { uuid: ilse.uuid, name: ilse.name }, to: { uuid: ship.uuid, name: ship.name }, credits: 100 },
  });
  for (const kind of ["npc", "job"]) await api.improvise(kind);
  sandbox.dice(6, 5);
  (await request.renderHTML()).querySelector("[data-card-action=answer]").click();
  await sandbox.idle();
  await sandbox.idle();
}

/** Clears the dock for three characters and some selected pirates, behind a row of pillars. It runs in the GM's page. */
export async function setUpAmbush(count) {
  const { scene } = canvas;
  await scene.deleteEmbeddedDocuments(
    "Token",
    scene.tokens.filter(({ disposition }) => disposition < 1).map(({ id }) => id),
  );
  const place = async (actor, column, row) =>
    (
      await scene.createEmbeddedDocuments("Token", [
        { ...sandbox.tokenDataOf(actor, scene), x: column * 50, y: row * 50 },
      ])
    )[0];
  const ownership = { default: 0, [game.users.getName("Player 2").id]: 3 };
  await place(await Actor.create({ ...(await entry("characters", "expert")).toObject(), ownership }), 2, 2);
  const pirate = await Actor.create({ ...(await entry("npcs", "pirate")).toObject(), "system.rollsHp": false });
  const rows = Array.from({ length: count }, (_, index) => index + 1);
  await scene.createEmbeddedDocuments(
    "Wall",
    [...rows, count + 1].filter((row) => row % 2).map((row) => ({ c: [495, row * 50 - 20, 495, row * 50 + 20] })),
  );
  for (const row of rows) (await place(pirate, 10, row)).object.control({ releaseOthers: false });
}

const DIALOGS = {
  throw: () => game.starthrow.throw(who("Ilse Varga"), "Notice", { dialog: true }),
  attack: () =>
    game.starthrow.attack(who("Ilse Varga").items.getName("Knife"), {
      dialog: true,
      targets: [who("Dock guard 1"), who("Kestrel")],
    }),
  request: () => game.starthrow.request(game.starthrow.party(), "Evasion save", { dialog: true }),
  opposed: () => game.starthrow.opposed(who("Ilse Varga"), "Sneak", who("Dock guard 1"), "Notice", { dialog: true }),
  morale: () => game.starthrow.morale([who("Dock guard 1"), who("Dock guard 2")], { dialog: true }),
  damage: () => game.starthrow.damage(who("Kestrel"), "2d6", { dialog: true }),
  sustainedFire: () => game.starthrow.sustainedFire(who("Kestrel"), { dialog: true }),
  battery: () => game.starthrow.batteryRun(who("Kestrel"), { dialog: true }),
  rest: () => game.starthrow.rest(game.starthrow.party(), { dialog: true }),
  volley: () => game.starthrow.volley([who("Dock guard 1"), who("Dock guard 2")], { dialog: true }),
  chase: () => game.starthrow.chase(who("Kestrel"), who("Gravtank"), { dialog: true }),
  task: () => game.starthrow.task(game.starthrow.party(), "", { dialog: true }),
  jump: () => game.starthrow.jump(who("Kestrel"), { dialog: true }),
  shop: () => game.starthrow.openShop(who("Kestrel")),
  party: () => game.starthrow.openParty(),
};

/** Puts a crewed Kestrel at Lowtide, with mail for Gasbag Roads. It runs in the GM's page. */
export async function setUpVoyage() {
  const [api, ship] = [game.starthrow, who("Kestrel")];
  const chart = await Item.create((await entry("charts", "the-shallows")).toObject());
  await who("Ilse Varga").update({ "system.skills.pilot.level": 3 });
  await api.seat(ship, who("Ilse Varga"), "pilot");
  await api.seat(ship, who("Bram Okoro"));
  await ship.update({
    system: { credits: 12_000, "cargo.mail": { name: "Mail", amount: 20, freight: 3000, destination: "Gasbag Roads" } },
  });
  await api.place(ship, chart, "0405");
}

/** Opens each sheet, tab, mode, dialog and window in turn. It finds nothing by its text, so it works in any language. */
export async function* everyWindow(gm) {
  const open = gm.page.locator(".st-window");
  const act = (action) => open.locator(`[data-action=${action}]`).first().click();
  async function* modes(name) {
    for (const tab of await open.locator("[data-action=tab]").all()) {
      await tab.click();
      yield `${name} ${await tab.getAttribute("data-tab")}`;
    }
    if ((await open.locator("[data-action=tab]").count()) > 0) await act("tab");
    else yield name;
    await act("switchMode");
    await open.locator("input.st-title").waitFor();
    yield `${name} in edit mode`;
    await act("switchMode");
    await gm.closeWindows();
  }

  for (const name of ["Ilse Varga", "Dock guard 1", "Armoured car", "Kestrel"]) {
    await gm.sheet(name);
    yield* modes(name);
  }
  for (const name of ["Ilse Varga", "Dock guard 1"]) {
    await gm.sheet(name);
    await act("switchSize");
    await open.locator(".st-brief").waitFor();
    yield `${name}, small`;
    await act("switchSize");
    await gm.idle();
    await gm.closeWindows();
  }
  for (const item of [
    "weapons/laser-rifle",
    "armour/shield",
    "gear/healing-stim",
    "fittings/workshop",
    "foci/gunslinger",
    "techniques/stun-mind",
    "backgrounds/soldier",
    "kits/medic",
  ]) {
    await gm.run(
      async (path) =>
        (await (await Item.create((await entry(...path.split("/"))).toObject())).sheet.render({ force: true })).id,
      item,
    );
    yield* modes(item);
  }
  for (const [name, show] of Object.entries(DIALOGS)) {
    await gm.run(`void (${show})()`);
    await open.locator(".st-button").first().waitFor();
    yield name;
    await gm.closeWindows();
  }

  await gm.run(setUpVoyage);
  await gm.say("/chart");
  await open.locator(".st-world b").nth(5).click();
  yield "chart";
  await act("switchView");
  await act("switchMode");
  await open.locator("textarea").first().waitFor();
  yield "chart's list, in edit mode";
  await gm.closeWindows();
  await gm.select("Kestrel");
  await gm.say("/port");
  await act("most");
  await act("book");
  yield "port";
  await gm.closeWindows();
  await gm.select("Dock guard 1");
  await gm.run(() => game.starthrow.openForecast());
  yield "forecast";
  await gm.closeWindows();

  await gm.run(() => game.starthrow.createCharacter({ dialog: true, name: "Mara Voss" }));
  for (const action of ["answer", "answer", "answer", "rollTheRest"]) {
    yield `builder before ${action}`;
    await act(action);
    await gm.idle();
  }
  await open.locator("[data-action=finish]").waitFor();
  yield "builder";
  await gm.closeWindows();

  await gm.run(() =>
    game.starthrow.importActors("Lt Mara Voss 7A8967 Age 34\nGun Combat-1\nLaser pistol", { dialog: true }),
  );
  yield "importer";
  await act("preview");
  await open.locator("[data-action=create]").waitFor();
  yield "import preview";
  await gm.closeWindows();

  await gm.sidebar("Settings");
  for (const [index, name] of ["skill list", "self-check"].entries()) {
    await button(gm.page.locator(".settings"), /./).nth(index).click();
    await open.waitFor();
    yield name;
    await gm.closeWindows();
  }
}
