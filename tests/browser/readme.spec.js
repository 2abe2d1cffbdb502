import { button, expect, test } from "./table.js";

async function dragRound(client, names) {
  const boxes = await Promise.all(names.map((name) => client.token(name).boundingBox()));
  const [xs, ys] = [boxes.map(({ x }) => x), boxes.map(({ y }) => y)];
  await client.page.mouse.move(Math.min(...xs) - 5, Math.min(...ys) - 5);
  await client.page.mouse.down();
  await client.page.mouse.move(Math.max(...xs) + 45, Math.max(...ys) + 45, { steps: 3 });
  await client.page.mouse.up();
}

test("the README's walk-through does what it says @once @firefox", async ({ gm, ilse }) => {
  await ilse.token("Patrol car").click();
  // Playwright cannot make a double click in Firefox.
  await ilse.token("Ilse Varga").dispatchEvent("dblclick");
  const sheet = ilse.page.locator(".st-sheet");
  await ilse.dice(6, 4, 18, 10);
  await button(sheet, "Shoot +1").click();
  await expect(ilse.card).toContainText("Effect +3");
  await button(sheet, /^Attack with Laser/).click();
  await expect(ilse.card).toContainText(/Patrol car.*DR/s);

  const hull = await gm.hp("Patrol car");
  await button(gm.card, /^Apply/).click();
  await expect.poll(() => gm.hp("Patrol car")).toBeLessThan(hull);
  await button(gm.card, /^Undo/).click();
  await expect.poll(() => gm.hp("Patrol car")).toBe(hull);

  await dragRound(
    gm,
    [1, 2, 3, 4].map((number) => `Dock guard ${number}`),
  );
  await button(gm.page, "Forecast").click();
  await expect(gm.page.locator(".st-forecast [aria-busy=false] .st-shares")).toContainText("%");
  await button(gm.page, "Volley").click();
  await expect(ilse.card).toContainText("Volley");

  await gm.closeWindows();
  await gm.say("/chart");
  await gm.page.locator(".st-chart .st-world b").nth(10).click();
  await expect(gm.page.locator(".st-chart [data-section=world]")).toContainText("Put a ship here");
});
