import { expect } from "vitest";
import { hpOf } from "./harness/reading.js";
import { onOneGeneration } from "./harness/table.js";

async function answer(tab, card, button, ...dice) {
  await tab.table.idle();
  tab.dice(...dice);
  await tab.press(card, button);
  return tab.card();
}

async function remove(card, table) {
  await card.delete();
  await table.idle();
}

onOneGeneration((test) => {
  test("a request keeps an answer that has been deleted", async ({ table, gm, p1 }) => {
    const request = await gm.api.request(gm.ilse, "Notice 8+");
    await remove(await answer(p1, request, "Roll for Ilse Varga", 1, 2), table);
    expect(await p1.read(request)).toContain("Ilse Varga Effect −6 2");
    expect(await p1.buttons(request)).not.toContain("Roll for Ilse Varga");
  });

  test("a battery run goes on, and still hurts, when a round is deleted", async ({ table, gm, p1 }) => {
    await gm.api.seat(gm.ship, gm.ilse, "pilot");
    const run = await gm.api.batteryRun(gm.ship);
    const first = await answer(p1, run, "Roll for Round 1", 1, 1, 3, 4);
    await answer(p1, run, "Roll for Round 2", 6, 6);
    await remove(first, table);
    await answer(p1, run, "Roll for Round 3", 6, 6);
    await gm.press(run, "Apply 7 damage");
    expect([hpOf(gm.ship), await gm.read(run)]).toEqual(["13/20", expect.stringContaining("Clear")]);
  });

  test("an answer that was corrected is marked on the request", async ({ table, gm, p1 }) => {
    const request = await gm.api.request(gm.ilse, "Notice 8+");
    const thrown = await answer(p1, request, "Roll for Ilse Varga", 3, 3);
    const { correctThrow } = await p1.load("features/throws/actions");
    await correctThrow(thrown, 8, [{ key: "dm", label: "", value: 4 }]);
    await table.idle();
    expect(await gm.read(request)).toMatch(/Ilse Varga \(changed\): Effect \+2 10/);
  });

  test("an answer for an actor that its author does not own does not count", async ({ table, gm, p1 }) => {
    const request = await gm.api.request(gm.bram, "Notice 8+");
    const [{ id, face: _face, ...subject }] = request.system.rows;
    await p1.ChatMessage.create({ type: "throw", system: { subject, answers: { card: request.id, row: id } } });
    await table.idle();
    expect(await gm.buttons(request)).toContain("Roll for Bram Okoro");
  });

  test("the request's target judges an answer that brings its own", async ({ table, gm, p1 }) => {
    const request = await gm.api.request(gm.ilse, "Notice 12+");
    const [{ id, face: _face, ...subject }] = request.system.rows;
    p1.dice(2, 2);
    await p1.ChatMessage.create({
      type: "throw",
      rolls: [await new p1.api.rolls.ThrowRoll("2d6").evaluate()],
      system: { subject, test: { skill: "notice", target: 2 }, answers: { card: request.id, row: id } },
    });
    await table.idle();
    expect(await gm.read(request)).toContain("Ilse Varga: Effect −8 4");
  });
});
