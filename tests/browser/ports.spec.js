import { button, expect, row, test, type } from "./table.js";

const LANE = `0101 Harrow, port A, TL4, farming, rich
0102 Tallow, port A, TL4, industrial, crowded
0103 Brine, port A, TL4, mining, harsh
0104 Gantry, port A, TL4, high-tech, frontier`;

const portOf = (client) => client.page.locator(".st-port");
const creditsOf = (client) => client.run(() => who("Kestrel").system.credits);
const marketOf = (client) => client.run(() => game.starthrow.market(who("Kestrel")));
const numberIn = (text) => Number(/([\d,]+) Cr/.exec(text)[1].replaceAll(",", ""));

test("two players trade along four worlds with freight, a passenger and a job, and the books are right at each step", async ({
  gm,
  ilse,
  bram,
}) => {
  await gm.run(async (text) => {
    const [api, ship] = [game.starthrow, who("Kestrel")];
    const { chart } = await api.importChart(text);
    await api.seat(ship, who("Ilse Varga"), "pilot");
    await api.seat(ship, who("Bram Okoro"));
    await api.place(ship, chart, "0101");
    await ship.update({ system: { credits: 20_000, "cargo.filters.amount": 0 } });
  }, LANE);
  let credits = 20_000;
  async function booked(change) {
    credits += change;
    for (const client of [gm, ilse, bram]) await expect.poll(() => creditsOf(client)).toBe(credits);
  }
  async function sail(to, people) {
    await ilse.say(`/jump ${to}`);
    await ilse.dice(6, 6);
    await button(ilse.dialog, "Jump").click();
    await booked(-people * 6 * 20);
    await button(gm.card, "Carry out what waits").click();
    await expect(portOf(bram).locator(".st-title")).toHaveText(to);
  }
  async function deal(client, orders, more = 0) {
    const market = await marketOf(client);
    let change = more;
    for (const [side, goods, tons] of orders) {
      await type(portOf(client).getByLabel(`Tons of ${goods} to ${side}`), `${tons}`);
      change += tons * market[goods.toLowerCase()][side] * (side === "buy" ? -1 : 1);
    }
    await button(portOf(client), /^(Pay|Sell for)/).click();
    await booked(change);
  }

  await test.step("Harrow: a job, a haggle, grain, freight and a passenger", async () => {
    for (const client of [ilse, bram]) await client.say("/port");
    const passenger = portOf(bram).locator("[data-action=book]:has(.fa-person)");
    await expect(row(portOf(bram), "Grain")).toContainText("fetches 117 at Tallow");
    while ((await passenger.count()) === 0) {
      await gm.run(() => game.time.advance(7 * 86_400));
      await gm.page.waitForTimeout(300);
    }
    await gm.say("/job");
    await expect(button(gm.card, "Offer")).toBeVisible();
    for (let text; !(text = await gm.card.textContent()).includes("Gantry");) {
      // A local job has no world, so the work is what is rolled again.
      await gm.card.locator("[data-card-action=reroll][data-key=work]").click();
      await expect.poll(() => gm.card.textContent()).not.toBe(text);
    }
    await button(gm.card, "Offer").click();
    await button(ilse.card, "Accept").click();
    // Of two changes to the books at once, one is refused.
    await expect(bram.cards.filter({ hasText: "Accepted: Kestrel" })).toHaveCount(1);
    await bram.dice(6, 6);
    await button(portOf(bram), /^Haggle/).click();
    await expect(portOf(ilse)).toContainText("haggled to a margin of");
    await passenger.first().click();
    await portOf(bram).locator("[data-action=book]:has(.fa-box)").first().click();
    await deal(bram, [["buy", "Grain", 40]]);
  });

  await test.step("Tallow: the freight and the fare, in one click", async () => {
    const freight = await gm.run(() => who("Kestrel").system.lots.reduce((sum, [, lot]) => sum + lot.freight, 0));
    await sail("Tallow", 3);
    await button(ilse.card, /^Collect/).click();
    await booked(freight + 400);
    await button(portOf(ilse), "Fill the tank").click();
    await deal(
      ilse,
      [
        ["sell", "Grain", 40],
        ["buy", "Machines", 20],
      ],
      -500,
    );
    await expect(ilse.card).toContainText("Profit");
  });

  await test.step("Brine: a deal is undone, and made again", async () => {
    await sail("Brine", 2);
    const before = credits;
    await deal(bram, [["sell", "Machines", 5]]);
    await button(bram.card, "Undo").click();
    await booked(before - credits);
    await expect(row(portOf(bram), "Machines")).toContainText("20 t aboard");
    await deal(bram, [
      ["sell", "Machines", 20],
      ["buy", "Metals", 10],
    ]);
  });

  await test.step("Gantry: the job is paid", async () => {
    await sail("Gantry", 2);
    await deal(ilse, [["sell", "Metals", 10]]);
    await ilse.closeWindows();
    const due = (await ilse.sheet("Kestrel")).locator(".st-lines li", { hasText: "Due:" });
    const pay = numberIn(await due.textContent());
    await button(due, /^Collect/).click();
    await booked(pay);
  });
});

test("a GM goes from nothing to a named NPC on the map in three clicks @v13", async ({ gm, ilse }) => {
  await button(gm.page, "Improvise").click();
  await button(gm.dialog, "An NPC").click();
  await button(gm.card, "Put on the map").click();
  const name = await gm.run(() => last().system.name);
  await expect(gm.token(name)).toBeVisible();
  expect(name).toMatch(/^\S+ \S/);
  await expect(ilse.cards).toHaveCount(0);
});
