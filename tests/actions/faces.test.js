import { expect } from "vitest";
import { onOneGeneration } from "./harness/table.js";

onOneGeneration((test) => {
  test("an actor keeps its hue through a picture of its own and any new name", async ({ gm }) => {
    const { faceOf, facePath, HUES } = await gm.load("foundry/faces");
    const actor = gm.ilse;
    for (const hue of HUES) {
      await actor.update({ img: facePath(hue, "spy") });
      for (const changes of [{ img: "portraits/ilse.webp" }, { name: `Captain ${hue}` }]) {
        await actor.update(changes);
        expect(faceOf(actor).hue).toBe(hue);
      }
    }
  });
});
