// A click takes the roll mode and the targets as they are at that moment.
import { expect } from "vitest";
import { setRollMode } from "./harness/reading.js";
import { viewOf } from "./harness/sheet.js";
import { onBothGenerations } from "./harness/table.js";
import { fitOut, jump } from "./harness/voyage.js";

const GLARE = { name: "Glare", type: "ability", system: { deals: "damage", dice: "1d4", save: "mental" } };
const giveGlare = async (gm) => (await gm.guard.createEmbeddedDocuments("Item", [GLARE]))[0];

const ACTIONS = {
  ability: (gm) => gm.api.click(gm.guard.items.getName("Glare")),
  technique: (gm) => gm.api.click(gm.ilse.items.getName("Move Object")),
  execution: (gm) => gm.api.execute(gm.ilse.items.getName("Revolver"), { situation: { distance: 1 } }),
  resupply: (gm) => gm.CONFIG.STARTHROW.commands.ammo.run("resupply", "typed"),
};

onBothGenerations((test) => {
  test.for(Object.keys(ACTIONS))(
    "%s stays blind and keeps its target, whatever is picked next",
    async (name, { gm }) => {
      await giveGlare(gm);
      await setRollMode(gm, "blind");
      gm.select("Bram Okoro");
      gm.target(name === "ability" ? "Ilse Varga" : "Dock guard 2");
      const acting = ACTIONS[name](gm);
      gm.target("Dock guard 3");
      await Promise.all([setRollMode(gm, "public"), acting]);
      expect(gm.card().blind).toBe(true);
      expect(JSON.stringify(gm.card().system.targets ?? [])).not.toContain("Dock guard 3");
    },
  );

  test.for(["blind", "gm", "self"])(
    "saves that are rolled on %s from a public card are secret",
    async (mode, { gm, p1, table }) => {
      const glare = await giveGlare(gm);
      const guards = [2, 3].map((number) => gm.who(`Dock guard ${number}`));
      const one = await gm.api.useAbility(glare, { targets: guards[0] });
      const two = await gm.api.useAbility(glare, { targets: guards });
      await setRollMode(gm, mode);
      await gm.press(one, "Mental save");
      await gm.press(two, "Roll 2 saves");
      await table.idle();
      expect(p1.cards.slice(2).map((card) => card.isContentVisible)).toEqual([false, false, false]);
      expect(`${await p1.read(one)} ${await p1.read(two)}`).not.toMatch(/Saved|Failed|Made/);
    },
  );

  test("an answer to a request is as secret as its roller has asked, and the GM still sees it", async ({
    gm,
    p1,
    p2,
  }) => {
    const card = await gm.api.request(gm.ilse, "Notice 8+");
    await setRollMode(p1, "self");
    await p1.table.idle();
    await p1.press(card, /^Roll for/);
    expect({ gm: gm.card().isContentVisible, other: p2.card().isContentVisible }).toEqual({ gm: true, other: false });
  });

  test("the account does not name the destination of a blind jump", async ({ gm, p1 }) => {
    await fitOut(gm);
    await jump(gm, [2, 2], { destination: "Secret Base", mode: "blind" });
    const view = await viewOf(p1, p1.ship);
    expect(view.account.receipts[0].name).toMatch(/^Jump: Life support/);
    expect(JSON.stringify([view.account, view.header.pending, p1.ship.toObject()])).not.toContain("Secret Base");
  });

  test("the tables, which hold twists, are the GM's", ({ gm, p1 }) => {
    const sees = ({ game }) => game.packs.get("starthrow.tables").visible;
    expect({ gm: sees(gm), player: sees(p1) }).toEqual({ gm: true, player: false });
  });
});
