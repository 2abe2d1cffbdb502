import { expect } from "vitest";
import { clickSheet, sheetAction } from "./harness/sheet.js";
import { onBothGenerations } from "./harness/table.js";

const wallOff = (gm, more = {}) =>
  gm.canvas.scene.createEmbeddedDocuments("Wall", [{ c: [400, 0, 400, 1000], ...more }]);

async function offered(tab) {
  await tab.table.idle();
  await tab.command("/opposed Sneak vs Notice");
  const { choices } = tab.dialog;
  await tab.dialog.press("Close window");
  return choices.filter((name) => name.startsWith("Dock"));
}

onBothGenerations((test) => {
  test("a player is offered only the tokens that they can see", async ({ gm, p1 }) => {
    const [door] = await wallOff(gm, { door: 1 });
    expect(await offered(p1)).toEqual([]);
    await door.update({ ds: 1 });
    await gm.guard.toggleStatusEffect("invisible");
    expect(await offered(p1)).toEqual(["Dock guard 2", "Dock guard 3", "Dock guard 4"]);
  });

  test("a target that has gone out of sight keeps no live distance, and can still be shot at", async ({ gm, p1 }) => {
    p1.target("Dock guard 1");
    await wallOff(gm);
    await gm.table.idle();
    const { targetText } = await p1.load("sheets/context/weapons");
    expect(targetText(p1.ilse)).toBe("Target: Dock guard 1");
    expect((await p1.api.attack(p1.ilse.items.getName("Revolver"))).system.rows).toHaveLength(1);
  });

  test("an attack that is made while a token slides measures to where it is going", async ({ gm }) => {
    await gm.guard.token.update({ x: 1100, y: 200, elevation: 30 });
    expect(gm.guard.token.x).toBe(450);
    const card = await gm.api.attack(gm.ilse.items.getName("Revolver"), { targets: [gm.guard] });
    expect(card.system.rows[0].situation.distance).toBe(50);
  });

  test("tokens stay upright, and unlinked ones are numbered", async ({ gm }) => {
    const packed = async (path) => gm.Actor.create(gm.game.actors.fromCompendium(await gm.entry(path)));
    const actors = [
      await gm.Actor.create({ name: "Thug", type: "npc" }),
      await packed("cast/dock-guard"),
      await packed("cast/dock-sergeant"),
      await gm.Actor.create({ name: "Vik", type: "character" }),
    ];
    const tokens = [];
    for (const actor of actors) tokens.push(await gm.place(actor), await gm.place(actor));
    expect([...new Set(tokens.map(({ name }) => name))]).toEqual([
      "Thug (1)",
      "Thug (2)",
      "Dock guard (1)",
      "Dock guard (2)",
      "Sergeant Pruitt",
      "Vik",
    ]);
    expect(tokens.filter(({ lockRotation }) => !lockRotation)).toEqual([]);
  });

  test("a new portrait reaches each token that showed the old one", async ({ gm, p1, table }) => {
    const disguised = await gm.place(gm.ilse);
    await disguised.update({ "texture.src": "mask.png" });
    for (const img of ["first.png", "second.png"]) await p1.ilse.update({ img });
    await gm.guard.update({ img: "scar.png" });
    await table.idle();
    const { tokens } = gm.canvas.scene;
    const art = [gm.ilse.prototypeToken, tokens.getName("Ilse Varga"), disguised, gm.guard.token].map(
      ({ texture }) => texture.src,
    );
    expect(art).toEqual(["second.png", "second.png", "mask.png", "scar.png"]);
    expect(tokens.getName("Dock guard 2").texture.src).toMatch(/^systems/);
  });

  test("a token with art of its own keeps it", async ({ gm }) => {
    await gm.bram.update({ "prototypeToken.texture.src": "top-down.png" });
    await gm.bram.update({ img: "face.png" });
    expect(gm.bram.prototypeToken.texture.src).toBe("top-down.png");
  });

  test.for([
    ["Guard (Copy)", "Sniper", "Sniper"],
    ["Guard (Copy) (Copy)", "Sniper", "Sniper"],
    ["Guard (traitor)", "Guard (Vik in disguise)", "Guard"],
    ["Lord Vex", "Duke Vex", "Guard"],
  ])("%s, whose token is Guard, is renamed %s and speaks as %s", async ([before, after, spoken], { gm }) => {
    const actor = await (await gm.Actor.create({ name: "Guard", type: "npc" })).clone({ name: before }, { save: true });
    await actor.update({ name: after });
    expect((await gm.api.throw(actor, "Notice")).speaker.alias).toBe(spoken);
  });

  test("a character's new name reaches the token that is on the map", async ({ p1, table }) => {
    await p1.ilse.update({ name: "Ilse Kade" });
    await table.idle();
    expect((await p1.api.throw(p1.game.user.character, "Notice")).speaker.alias).toBe("Ilse Kade");
  });

  test("an unlinked token can remove the cargo, the skill and the Effort that it inherits", async ({ gm }) => {
    await gm.ship.update({ "prototypeToken.actorLink": false, "system.cargo.ore": { name: "Ore", amount: 5 } });
    await gm.ilse.update({
      "prototypeToken.actorLink": false,
      "system.skills.juggle": { label: "Juggle", level: null },
    });
    await gm.api.useTechnique(gm.ilse.items.getName("Move Object"));
    const [ship, double] = [(await gm.place(gm.ship)).actor, (await gm.place(gm.ilse)).actor];
    const read = ({ system }) => (system.lots ?? system.effort.commitments).length;
    const cargo = read(gm.ship);

    await clickSheet(gm, ship, "unload", "ore");
    await gm.dialog.press("Delete");
    await sheetAction(gm, double, "removeSkill", "juggle");
    const scene = await gm.api.endScene(double);
    expect(read(ship)).toEqual(cargo - 1);
    expect(read(gm.ship)).toEqual(cargo);
    expect(read(double)).toBe(0);
    expect(read(gm.ilse)).toBe(1);
    expect([double, gm.ilse].map(({ system }) => "juggle" in system.skills)).toEqual([false, true]);

    await gm.api.undo(scene);
    await (await gm.load("features/actors/editing")).addSkill(double, "Juggle", "dex");
    expect([read(double), double.system.skillLevel("juggle")]).toEqual([1, 0]);
  });

  test("numbered tokens follow their actor, and one that is given a name of its own loses its number", async ({
    gm,
    table,
  }) => {
    const thug = await gm.Actor.create({ name: "Thug", type: "npc" });
    const [first, second] = [await gm.place(thug), await gm.place(thug)];
    await first.actor.update({ name: "Boris", img: "boris.png" });
    await table.idle();
    await thug.update({ name: "Heavy", img: "heavy.png" });
    await table.idle();
    expect([first, second].map(({ name, texture }) => [name, texture.src])).toEqual([
      ["Boris", "boris.png"],
      ["Heavy (2)", "heavy.png"],
    ]);
  });
});
