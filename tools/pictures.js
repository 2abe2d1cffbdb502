// Takes the manual's pictures from the sandbox.
import { button } from "../tests/browser/client.js";
import { postEveryCard, setUpAmbush, setUpVoyage } from "../tests/browser/showcase.js";
import { fromRoot } from "./paths.js";
import { onStage } from "./stage.js";

async function shoot(subject, name, page = subject.page()) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => [document.activeElement.blur(), document.fonts.ready][1].then(() => {}));
  await page.waitForTimeout(300);
  await subject.screenshot({ path: fromRoot("docs/pictures", `${name}.png`) });
}

/** Lays the first cards out side by side, in both themes. It runs in the page. */
function pinCards(columns) {
  const board = Object.assign(document.createElement("div"), { id: "board" });
  board.style.cssText = `position: fixed; inset: 0 auto auto 0; z-index: 999; width: ${columns * 305}px; padding: 10px; columns: ${columns}; column-gap: 10px; background: #05070a; outline: 2px solid #05070a`;
  for (const [index, card] of [...document.querySelectorAll(".st-card:not(.st-folded)")].slice(0, 9).entries()) {
    card.classList.add("themed", index % 2 ? "theme-light" : "theme-dark");
    card.style.cssText = "margin-bottom: 10px; break-inside: avoid";
    board.append(card);
  }
  document.body.append(board);
}

await onStage(async (join) => {
  let gm = await join("gm");
  await gm.target("Patrol car");
  const sheet = await gm.sheet("Ilse Varga");
  await gm.dice(6, 4, 15, 10);
  await button(sheet, "Shoot +1").click();
  await button(sheet, /^Attack with Laser/).click();
  await gm.cards.nth(1).waitFor();
  await gm.dice(2, 3);
  await gm.run(() => game.starthrow.morale([1, 2, 3, 4].map((number) => who(`Dock guard ${number}`))).then(() => {}));
  await shoot(gm.page, "table", gm.page);

  gm = await join("gm", "theme=light");
  await gm.target("Dock guard 1");
  await shoot(await gm.sheet("Bram Okoro"), "character");
  await gm.closeWindows();
  await gm.run(() => game.starthrow.seat(who("Kestrel"), who("Ilse Varga"), "pilot").then(() => {}));
  await gm.run(() => game.starthrow.seat(who("Kestrel"), who("Bram Okoro")).then(() => {}));
  await shoot(await gm.sheet("Kestrel"), "ship");
  await gm.closeWindows();
  await gm.run(() =>
    game.starthrow.importActors(
      "Dock Enforcer: HD 2, AC 13, Atk +3 x2, Dmg 1d8+1\nLt Mara Voss 7A8967 Age 34\nScout (4 terms) Cr12,500\nGun Combat-1, Piloting-2\nLaser pistol",
      { dialog: true },
    ),
  );
  await button(gm.page, "Preview").click();
  await shoot(gm.page.locator(".st-importer"), "import");

  gm = await join("gm");
  await button(gm.page, "New character").click();
  await gm.dice(4, 3, 5, 6, 3, 3, 4, 4, 5, 2, 1, 4);
  for (const name of [/^Something else/, /^Roll them/, /^CHA/, /^Criminal/, /^Quick skills/, /^Expert 1d6/])
    await button(gm.page, name).click();
  await shoot(gm.page.locator(".st-builder"), "builder");

  gm = await join("gm");
  await gm.run(setUpAmbush, 4);
  await button(gm.page, "Forecast").click();
  await gm.page.locator(".st-forecast [aria-busy=false] .st-shares").waitFor();
  await shoot(gm.page.locator(".st-forecast"), "forecast");
  await gm.dice(17, 3, 2, 9, 2, 2, 19, 1, 3, 4, 3, 3);
  await button(gm.page, "Volley").click();
  await gm.idle();
  await gm.run(async () => {
    const [grenade] = await who("Bram Okoro").createEmbeddedDocuments("Item", [
      (await entry("weapons", "grenade")).toObject(),
    ]);
    sandbox.dice(14, 4, 3);
    await game.starthrow.attack(grenade, { targets: [canvas.tokens.controlled[1]], area: true });
  });
  await gm.cards.nth(1).waitFor();
  await gm.run(pinCards, 2);
  await shoot(gm.page.locator("#board"), "volley");

  gm = await join("gm");
  await gm.run(async () => {
    const api = game.starthrow;
    const raider = await Actor.create((await entry("starships", "pirate-raider")).toObject());
    await who("Ilse Varga").update({ "system.skills.pilot.level": 1 });
    await api.seat(who("Kestrel"), who("Ilse Varga"), "pilot");
    await api.seat(who("Kestrel"), who("Bram Okoro"), "engineer");
    sandbox.dice(5, 4, 5, 5, 2, 3, 4, 4, 4, 5, 3, 3, 5, 4, 6, 6, 1, 2);
    const chase = await api.chase(who("Patrol car"), [who("Armoured car"), who("Gravtank")]);
    for (let turn = 0; turn < 3; turn++) await api.chaseTurn(chase);
    await api.chase(who("Kestrel"), raider, { dogfight: true });
  });
  await gm.cards.nth(1).waitFor();
  await gm.run(pinCards, 2);
  await shoot(gm.page.locator("#board"), "chase");

  gm = await join("gm");
  await gm.run(async () => {
    const [api, ilse, bram] = [game.starthrow, who("Ilse Varga"), who("Bram Okoro")];
    const heist = await api.task([ilse, bram], "Rob the customs shed", { skills: "Sneak, Exert" });
    sandbox.dice(5, 5, 2, 3, 4, 4, 6, 4, 1, 2);
    await api.taskThrow(heist, ilse, "Sneak # Past the night clerk");
    await api.taskThrow(heist, bram, "Exert # Force the side door");
    await api.taskThrow(heist, bram, "Notice # Find the ledger");
    await api.demand(
      ilse,
      [1, 2, 3].map((number) => who(`Dock guard ${number}`)),
      { purpose: "Guns down, now!" },
    );
  });
  await gm.cards.nth(2).waitFor();
  await gm.run(pinCards, 3);
  await shoot(gm.page.locator("#board"), "scenes");

  gm = await join("gm");
  await gm.run(async () => {
    const [api, ship] = [game.starthrow, who("Kestrel")];
    const raider = await Actor.create((await entry("starships", "pirate-raider")).toObject());
    await api.seat(ship, who("Ilse Varga"), "captain");
    await api.seat(ship, who("Bram Okoro"), "engineer");
    sandbox.dice(5, 5, 2, 3, 1, 6, 6, 2, 2);
    await api.chaseTurn(await api.chase(ship, raider, { dogfight: true }));
    await api.damage(raider, "7", { weaponClass: "", apply: true });
    await api.demand(who("Ilse Varga"), raider);
  });
  await button(gm.page, "Board Pirate Raider").click();
  await gm.token("Pirate Raider crew 1").waitFor();
  await shoot(gm.page, "boarding", gm.page);

  gm = await join("gm");
  await gm.run(async () => {
    const [api, ship] = [game.starthrow, who("Kestrel")];
    await who("Ilse Varga").update({ "system.skills.pilot.level": 1 });
    await api.seat(ship, who("Ilse Varga"), "pilot");
    await api.seat(ship, who("Bram Okoro"));
    await ship.update({ system: { credits: 12_000, bills: { mortgage: { name: "Mortgage", amount: 3230 } } } });
    await api.pay(who("Dock guard 1"), 140);
    await api.loot([1, 2, 3].map((number) => who(`Dock guard ${number}`)));
    sandbox.dice(5, 6);
    await api.jump(ship, { destination: "Harrow" });
    await api.openShop(who("Ilse Varga"));
  });
  await gm.page.getByLabel("Kind").selectOption("Weapons");
  await button(gm.page, "Buy Combat Rifle").click();
  await gm.run(pinCards, 1);
  await gm.run(() => {
    const [board, shop] = ["#board", ".st-shop"].map((selector) => document.querySelector(selector));
    Object.assign(board.style, { paddingLeft: "700px", boxSizing: "content-box" });
    Object.assign(shop.style, { left: "10px", top: "10px", height: `${board.clientHeight - 30}px`, zIndex: 1000 });
  });
  await shoot(gm.page.locator("#board"), "money");

  gm = await join("gm");
  await gm.run(setUpVoyage);
  const ilse = await join("player1", "", { beside: true });
  await ilse.say("/chart");
  await ilse.page.locator(".st-world b", { hasText: "Gasbag Roads" }).click();
  await shoot(ilse.page.locator(".st-chart"), "chart");
  await ilse.closeWindows();
  await ilse.say("/port");
  for (const action of ["book", "most"]) await ilse.page.locator(`.st-port [data-action=${action}]`).first().click();
  await shoot(ilse.page.locator(".st-port"), "port");

  gm = await join("gm");
  await gm.target("Dock guard 1");
  await button(await gm.sheet("Ilse Varga"), "Small sheet").click();
  await shoot(gm.page, "small", gm.page);

  gm = await join("gm");
  await gm.run(postEveryCard);
  await gm.run(pinCards, 4);
  await shoot(gm.page.locator("#board"), "cards");
});
