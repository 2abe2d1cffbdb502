// Rules that turn on exactly reaching a number.
import { expect } from "vitest";
import { statusesOf } from "./harness/reading.js";
import { onOneGeneration, refusal } from "./harness/table.js";

onOneGeneration((test) => {
  test("the seventh night of care ends Frail", async ({ gm }) => {
    await gm.ilse.toggleStatusEffect("frail");
    await gm.api.rest(gm.ilse, { nights: 6 });
    expect(statusesOf(gm.ilse)).toEqual(["frail"]);
    await gm.api.rest(gm.ilse);
    expect(statusesOf(gm.ilse)).toEqual([]);
  });

  test("Strain may reach its limit, and not pass it", async ({ gm }) => {
    await gm.ilse.update({ "system.strain.value": gm.ilse.system.maxStrain - 1 });
    const aid = () => refusal(async () => gm.api.applyDamage(await gm.api.firstAid(gm.bram, gm.ilse)));
    expect([await aid(), await aid()]).toEqual(["not refused", "tooMuchStrain"]);
  });

  test("a resupply starts the count of fights again", async ({ gm }) => {
    await gm.bram.update({ "system.ammo.fights": 3 });
    await gm.api.resupply(gm.bram);
    expect(gm.bram.system.ammo.fights).toBe(0);
  });
});
