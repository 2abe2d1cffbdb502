import { readFileSync } from "node:fs";
import { fromRoot } from "../../tools/paths.js";
import { expect, test } from "./table.js";

const page = (name) => readFileSync(fromRoot("docs", name), "utf8");

test("every example in the API reference runs, and every call is documented", async ({ gm }) => {
  const [preamble, ...examples] = [...page("api.md").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  expect(examples.length).toBeGreaterThan(4);
  // A failed console.assert is an error, which fails the test.
  gm.page.on("console", (message) => message.type() === "assert" && gm.errors.push("An example's assertion failed."));
  for (const example of examples)
    await gm.run(
      async (command) => (await Macro.create({ name: "Example", type: "script", command })).execute(),
      preamble + example,
    );
  const names = await gm.run(() => Object.keys(game.starthrow));
  expect(names.filter((name) => !page("api.md").includes(`\`${name}`))).toEqual([]);
});

test("every command in the manual posts a card", async ({ gm }) => {
  const commands = [...page("gm.md").matchAll(/^\| `(\/.*?)`/gm)]
    .map(([, command]) => command)
    .filter((command) => !/^\/(scenario|forecast|shop|jump|chart|port|session)/.test(command));
  expect(commands).toHaveLength(29);
  await gm.target("Dock guard 1");
  await gm.update("Dock guard 3", { "system.hp.value": 0 });
  for (const [index, command] of commands.entries()) {
    await gm.select(
      { "/morale": "Dock guard 2", "/battery": "Kestrel", "/loot": "Dock guard 3" }[command.split(" ")[0]] ??
        "Bram Okoro",
    );
    await gm.say(command);
    await expect(gm.cards, command).toHaveCount(index + 1);
  }
  await expect(gm.card).toContainText("/throw STR 8+");
  await expect(gm.notice).toHaveCount(0);
});
