// What Item Piles and Dice So Nice are given and ask for, and what other modules can extend. No module itself is run.
import { expect } from "vitest";
import { hpOf } from "./harness/reading.js";
import { viewOf } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";

function itemPilesOf(tab) {
  let given;
  tab.game.itempiles = { API: { addSystemIntegration: (data) => (given = data) } };
  tab.Hooks.callAll("item-piles-ready");
  return given;
}

/** Moves some of a stack with the plain writes that Item Piles makes. Its transformer is given the change in quantity. */
async function pileMove(gm, item, to, quantity = 1) {
  const data = item.toObject();
  const left = data.system.quantity - quantity;
  const arriving = itemPilesOf(gm).ITEM_TRANSFORMER({ ...data, system: { ...data.system, quantity: -quantity } });
  await (left > 0 ? item.update({ ...data, system: { ...data.system, quantity: left } }) : item.delete());
  return (await to.createEmbeddedDocuments("Item", [{ ...arriving, system: { ...arriving.system, quantity } }]))[0];
}

function animateDice(tab, milliseconds) {
  tab.game.dice3d = { waitFor3DAnimationByMessageID: () => tab.table.clock.wait(milliseconds) };
}

onOneGeneration((test) => {
  test("Item Piles gets whole prices, unstacked guns, and a version that replaces its old settings", async ({ gm }) => {
    const piles = itemPilesOf(gm);
    const [workshop, shotgun] = [await gm.entry("fittings/workshop"), await gm.entry("weapons/shotgun")];
    const prices = [workshop, shotgun.toObject(), { system: { price: 0.5 } }, {}].map((item) =>
      piles.ITEM_COST_TRANSFORMER(item),
    );
    expect(prices).toEqual([workshop.system.cost, shotgun.system.price, 1, 0]);
    expect(piles).toMatchObject({
      VERSION: "1.1.0",
      UNSTACKABLE_ITEM_TYPES: ["weapon", "armor"],
      CURRENCY_DECIMAL_DIGITS: 1,
    });
    expect(piles.ITEM_TRANSFORMER({})).toEqual({});
    expect(gm.bram.system).toHaveProperty(piles.CURRENCIES[0].data.path.replace("system.", ""));
  });

  test("what Item Piles moves arrives stowed, and a ship's gun or a beast's claws cannot be looted", async ({ gm }) => {
    const armour = await pileMove(gm, await gm.give(gm.guard, "armour/shield"), gm.bram);
    const rifle = await pileMove(gm, gm.bram.items.getName("Combat Rifle"), gm.who("Patrol car"));
    expect([armour.system.readied, rifle.system.mount.stored]).toEqual([false, true]);

    const isFiltered = (item) =>
      itemPilesOf(gm).ITEM_FILTERS.some(({ path, filters }) =>
        filters.split(",").includes(`${gm.foundry.utils.getProperty(item, path)}`),
      );
    const [claws] = (await gm.entry("npcs/lone-predator")).items;
    const shipGun = (await gm.game.packs.get("starthrow.fittings").getDocuments()).find(
      ({ type }) => type === "weapon",
    );
    expect([claws, shipGun, rifle].map(isFiltered)).toEqual([true, true, false]);
  });

  test.for([1, 2])("31 rounds are still 31 once Item Piles has moved %i of their two boxes", async (boxes, { gm }) => {
    const [own] = await gm.bram.createEmbeddedDocuments("Item", [
      { name: "Box", type: "gear", system: { role: "bullets", rounds: 20, used: 9, quantity: 2 } },
    ]);
    await pileMove(gm, own, gm.ilse, boxes);
    const stacks = [gm.bram, gm.ilse].flatMap(({ items }) => items.getName("Box")?.system ?? []);
    expect(stacks.reduce((sum, { quantity, rounds, used }) => sum + quantity * rounds - used, 0)).toBe(31);
  });

  test("hit points wait for 3D dice", async ({ gm, table }) => {
    animateDice(gm, 2000);
    gm.dice(3);
    const applied = gm.api.damage(gm.bram, "1d6", { apply: true });
    await table.clock.wait(1000);
    const rolling = hpOf(gm.bram);
    await applied;
    expect([rolling, hpOf(gm.bram)]).toEqual(["9/9", "6/9"]);
  });

  test("a request shows no answer until its 3D dice have landed", async ({ gm, p1, table }) => {
    animateDice(gm, 2000);
    const request = await gm.api.request(gm.ilse, "Notice 8+");
    await table.idle();
    await gm.read(request);
    await p1.click(request, "Roll for Ilse Varga");
    await table.clock.wait(1000);
    expect(await gm.read(request)).not.toContain("Effect");
    await table.idle();
    expect(await gm.read(request)).toContain("Effect");
  });

  test("a module can add a command, a unit of distance and a status for the sheet", async ({ gm }) => {
    const heard = [];
    const { commands, distanceUnits, sheetStatuses } = gm.CONFIG.STARTHROW;
    commands.hail = {
      label: "Hail",
      hint: "Calls a ship.",
      examples: ["/hail <ship>"],
      run: (text) => heard.push(text),
    };
    distanceUnits.Paces = 0.5;
    gm.CONFIG.statusEffects.push({ id: "stunned", name: "Stunned", img: "" });
    sheetStatuses.push("stunned");

    await gm.start(() => gm.ui.chat.processMessage("/hail Kestrel"));
    await gm.command("/starthrow");
    const link = await gm.foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/hail port]] [[/unknown]]");
    expect(heard).toEqual(["Kestrel"]);
    expect(gm.card().content).toEqual(expect.stringContaining("Calls a ship."));
    expect(link).toEqual(expect.stringMatching(/Hail port.*\[\[\/unknown/));

    await gm.canvas.scene.update({ "grid.units": "paces" });
    const card = await gm.api.attack(gm.ilse.items.getName("Revolver"), { targets: [gm.guard] });
    expect(card.system.rows[0].situation.distance).toBe(7);
    expect(JSON.stringify(await viewOf(gm, gm.ilse))).toContain('"Stunned"');
  });

  test("the sheet and model classes are offered in both places", async ({ gm }) => {
    for (const { sheets, models } of [gm.api, gm.CONFIG.STARTHROW]) {
      expect([gm.ilse.sheet.constructor, gm.ilse.items.contents[0].sheet.constructor]).toEqual([
        sheets.CharacterSheet,
        sheets.StarthrowItemSheet,
      ]);
      expect([models.Actor.npc, models.Item.weapon, models.ChatMessage.attack]).toEqual(
        ["Actor.npc", "Item.weapon", "ChatMessage.attack"].map((path) =>
          gm.foundry.utils.getProperty(gm.CONFIG, path.replace(".", ".dataModels.")),
        ),
      );
    }
  });
});
