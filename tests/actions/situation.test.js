import { expect } from "vitest";
import { onOneGeneration } from "./harness/table.js";

const token = (gm, name) => gm.canvas.scene.tokens.getName(name);

/** Ilse's shot at the first guard: its distance, what forbids it, and its modifiers. */
async function shot(gm, weapon) {
  const { system } = await gm.api.attack(gm.ilse.items.getName(weapon), {
    targets: [token(gm, "Dock guard 1")],
    force: true,
  });
  const [{ situation, obstacle, modifiers }] = system.rows;
  return [situation.distance, obstacle, ...modifiers.map(({ key }) => key)].filter(Boolean).join(" ");
}

onOneGeneration((test) => {
  test("range follows position, elevation, size and the scene's units", async ({ gm }) => {
    const [ilse, guard, { scene }] = [token(gm, "Ilse Varga"), token(gm, "Dock guard 1"), gm.canvas];
    await guard.update({ x: 850, y: 200 });
    expect(await shot(gm, "Revolver")).toBe("30");
    await guard.update({ elevation: 40 });
    expect(await shot(gm, "Revolver")).toBe("50 longRange");
    await Promise.all([guard.update({ elevation: 0 }), ilse.update({ width: 3 })]);
    expect(await shot(gm, "Revolver")).toBe("26");
    await Promise.all([ilse.update({ width: 1 }), scene.update({ grid: { distance: 5, units: "ft" } })]);
    expect(await shot(gm, "Revolver")).toBe("22.9");
    await Promise.all([scene.update({ grid: { distance: 12, units: "m" } }), gm.api.toggleParticulates()]);
    expect(await shot(gm, "Laser Rifle")).toBe("180 longRange particulates");
    await Promise.all([scene.update({ grid: { distance: 2, type: 0 } }), guard.update({ x: 250, y: 400 })]);
    expect(await shot(gm, "Knife")).toBe("10");
  });

  test("a foe in reach engages, unless it is hidden, and the prone are marked", async ({ gm }) => {
    const guard = token(gm, "Dock guard 1");
    await Promise.all([gm.canvas.scene.update({ grid: { type: 0 } }), guard.update({ x: 150, y: 250 })]);
    expect([await shot(gm, "Revolver"), await shot(gm, "Laser Rifle")]).toEqual([
      "2.8 engaged",
      "2.8 engagedTwoHanded engaged",
    ]);
    for (const actor of [gm.guard, gm.ilse]) await actor.toggleStatusEffect("prone");
    expect(await shot(gm, "Knife")).toBe("2.8 targetProne attackerProne");
    await guard.update({ hidden: true });
    expect(await shot(gm, "Revolver")).toBe("2.8 targetProne");
  });
});
