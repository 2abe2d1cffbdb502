import axeCore from "axe-core";
import { readFileSync } from "node:fs";
import { fromRoot } from "../../tools/paths.js";
import { everyWindow, postEveryCard } from "./showcase.js";
import { button, expect, test } from "./table.js";

test("no sheet, dialog or card has an axe violation in either theme @once @long", async ({ gm }) => {
  test.setTimeout(240_000);
  const violations = [];
  await gm.page.addScriptTag({ content: axeCore.source });
  const scan = async (name, scope) => {
    const found = await gm.run(async (selector) => {
      const seen = [];
      // Only colours differ between the themes.
      for (const [theme, options] of [
        ["dark", {}],
        ["light", { runOnly: ["color-contrast", "link-in-text-block"] }],
      ]) {
        document.body.className = `theme-${theme}`;
        const results = await axe.run(selector, { ...options, resultTypes: ["violations"] });
        seen.push(...results.violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html.slice(0, 150)}`));
      }
      return seen;
    }, scope);
    violations.push(...found.map((text) => `${name}: ${text}`));
  };
  for await (const name of everyWindow(gm)) await scan(name, ".st-window .window-content");
  await gm.run(postEveryCard);
  await gm.page.setViewportSize({ width: 1600, height: 5000 });
  await scan("cards", ".st-card");
  expect(violations).toEqual([]);
});

test("with text 40% longer, nothing is clipped or untranslated @once @long", async ({ gm }) => {
  const stretch = (value) =>
    typeof value === "string"
      ? `⟦${value.replace(/(\{\w+\})|[^\s{]+/g, (word, placeholder) => placeholder ?? word + "ĕ".repeat(Math.round(word.length * 0.4)))}⟧`
      : Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, stretch(inner)]));
  await gm.page.route("**/lang/en.json", (route) =>
    route.fulfill({ json: stretch(JSON.parse(readFileSync(fromRoot("lang/en.json"), "utf8"))) }),
  );
  await gm.reload();
  await gm.page.addStyleTag({ content: "#chat .st-card { width: 270px; }" });
  await gm.run(async () => {
    const packed = await Promise.all(
      game.packs
        .filter(({ documentName }) => ["Item", "RollTable"].includes(documentName))
        .map((pack) => pack.getDocuments()),
    );
    globalThis.content = JSON.stringify([
      packed,
      game.actors.contents,
      canvas.scene,
      game.actors.map(({ name }) => name.toUpperCase()),
      "Lt Mara Voss Age 34 Gun Combat Laser pistol LASER PISTOL",
    ]);
    // A table's text is shown without its markup.
    globalThis.content += content
      .replace(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1")
      .replace(/<[^>]*>|\[\[\/(?:throw )?|\]\]/g, "");
  });

  const faults = [];
  const inspect = async (name, scope) => {
    const found = await gm.run((selector) => {
      const seen = [];
      for (const root of document.querySelectorAll(selector)) {
        const edge = root.getBoundingClientRect().right + 1;
        for (const element of [
          root,
          ...root.querySelectorAll(":not(input, select, option, textarea, .st-unseen, i)"),
        ].filter((one) => one.checkVisibility() && one.clientWidth > 1)) {
          const bleeds = element.querySelector(":scope > :is(.st-tabs, .st-verdict)");
          if (
            (element.scrollWidth > element.clientWidth + 1 && !bleeds) ||
            element.getBoundingClientRect().right > edge
          )
            seen.push(`clipped: ${element.className} ${element.textContent.trim().slice(0, 40)}`);
        }
        const words = [
          root.innerText,
          ...[...root.querySelectorAll("[aria-label]")].map(({ ariaLabel }) => ariaLabel),
          ...[...root.querySelectorAll("[data-tooltip]:not([data-tooltip^=STARTHROW])")].map(
            ({ dataset }) => new DOMParser().parseFromString(dataset.tooltip, "text/html").body.textContent,
          ),
        ].join("\n");
        let rest = words;
        while (/⟦[^⟦⟧]*⟧/.test(rest)) rest = rest.replace(/⟦[^⟦⟧]*⟧/g, "\n");
        const phrases = rest.match(/[A-Za-z][A-Za-z' -]{2,}[A-Za-z]/g) ?? [];
        seen.push(
          ...phrases
            .filter(
              (phrase) =>
                !content.includes(phrase.replaceAll("'", "&#39;")) &&
                !content.includes(phrase) &&
                !/^(Edit|Save) text$/.test(phrase),
            )
            .map((phrase) => `untranslated: ${phrase}`),
        );
      }
      return seen;
    }, scope);
    faults.push(...found.map((text) => `${name}: ${text}`));
  };
  for await (const name of everyWindow(gm)) await inspect(name, ".st-window .window-content");
  await gm.run(postEveryCard);
  await inspect("cards", "#chat .st-card");
  expect(faults).toEqual([]);
});

test("a whole attack works from the keyboard, and a clicked card gives the keys back", async ({ gm }) => {
  const { keyboard } = gm.page;
  const focused = gm.page.locator(":focus");
  const tabTo = async (target) => {
    for (let presses = 0; presses < 60 && (await target.and(focused).count()) === 0; presses++)
      await keyboard.press("Tab");
    await expect(target).toBeFocused();
  };
  await gm.target("Dock guard 1");
  const sheet = await gm.sheet("Bram Okoro");
  await sheet.getByLabel("Hit points").focus();
  await tabTo(button(sheet, "Options for Combat Rifle"));
  await keyboard.press("Space");
  await expect(button(gm.dialog, "Roll attack")).toBeFocused();
  await gm.dice(19, 1);
  await keyboard.press("Enter");
  await button(gm.card, "Apply 3 damage").focus();
  await keyboard.press("Space");
  await expect(button(gm.card, "Undo")).toBeFocused();
  expect(await gm.hp("Dock guard 1")).toBe(1);
  await tabTo(button(gm.card, "Correct this card"));
  await expect(gm.page.locator("#paused")).toBeHidden();

  await button(gm.card, "Undo").click();
  await expect(button(gm.card, "Apply 3 damage")).toBeVisible();
  await keyboard.press("Space");
  await expect(gm.page.locator("#paused")).toBeVisible();
  expect(await gm.hp("Dock guard 1")).toBe(4);
});
