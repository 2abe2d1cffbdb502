import { expect, test as plainTest } from "vitest";
import { packs } from "./harness/tab.js";
import { onBothGenerations } from "./harness/table.js";

/** How many results each has. */
const SIZES = {
  cargoes: 36,
  complications: 36,
  jobs: 36,
  motives: 36,
  passengers: 36,
  "people-names": 36,
  "given-names": 100,
  "family-names": 100,
  "pocket-loot": 36,
  ports: 36,
  rumours: 36,
  "ship-names": 36,
  "ship-trouble": 36,
  trades: 36,
  worlds: 160,
  landings: 72,
  warnings: 30,
};
const KEYS = Object.keys(SIZES);

const keyOf = ({ flags }) => flags.starthrow.key;
const tableOf = (key) => packs.tables.find((table) => keyOf(table) === key);
const texts = KEYS.map(tableOf).flatMap((table) => [table, ...table.results].map(({ description }) => description));

plainTest("these are all the tables that are filed in a folder", () => {
  expect(packs.tables.filter(({ folder }) => folder).map(keyOf)).toEqual(KEYS);
});

plainTest.each(KEYS)("%s has a different result for each face of its die", (key) => {
  const { formula, results } = tableOf(key);
  expect(formula).toBe(`1d${SIZES[key]}`);
  expect(results.map(({ range }) => range)).toEqual(
    Array.from({ length: SIZES[key] }, (_, index) => [index + 1, index + 1]),
  );
  const said = results.map(({ name, description }) => description || name);
  for (const values of [results.map(({ _id }) => _id), results.map(({ name }) => name), said])
    expect(new Set(values).size).toBe(SIZES[key]);
});

plainTest.each([
  ["jobs", /\d credits/],
  ["cargoes", /\d tons?\b.* \d[\d,]* credits a ton/],
])("each of the %s gives its numbers", (key, numbers) => {
  for (const { description } of tableOf(key).results) expect(description).toMatch(numbers);
});

onBothGenerations((test) => {
  async function shown(gm) {
    const page = gm.document.createElement("div");
    page.innerHTML = await gm.foundry.applications.ux.TextEditor.implementation.enrichHTML(texts.join(""));
    return page;
  }

  test("every link in the preparation tables leads to a document, and no markup is left over", async ({ gm }) => {
    const page = await shown(gm);
    expect(page.querySelectorAll("a.content-link").length).toBeGreaterThan(20);
    expect([...page.querySelectorAll("a.broken")].map(({ textContent }) => textContent)).toEqual([]);
    expect(page.textContent.match(/.{0,20}[@[\]{}].{0,20}/g)).toBeNull();
  });

  test("every command in the preparation tables posts a card", async ({ gm }) => {
    const links = [...(await shown(gm)).querySelectorAll("[data-st-command]")];
    const commands = new Set(links.map(({ dataset }) => `/${dataset.stCommand} ${dataset.text}`));
    expect(commands.size).toBeGreaterThan(10);
    gm.select("Ilse Varga");
    gm.target("Dock guard 1");
    for (const command of commands) {
      const before = gm.cards.length;
      await gm.command(command, "link");
      expect([gm.cards.length > before, gm.notices], command).toEqual([true, []]);
    }
  });
});
