/** The checks that work a sheet as a user would. */

import type { AnyActor, AnyItem } from "../../data/lookup.js";
import { ACTOR_MODELS, ITEM_MODELS } from "../../data/models.js";
import { eventually, expect, GUN, Mismatch, pause, type Scratch } from "./scratch.js";

interface Sheet {
  render(options: object): Promise<unknown>;
  close(): Promise<unknown>;
  element: HTMLElement;
}

type Shown = AnyActor | AnyItem;

type Look = "play" | "edit" | "small";

export async function withSheet(shown: Shown, look: Look, use: (frame: HTMLElement) => unknown): Promise<void> {
  const { sheet }: { sheet: unknown } = shown;
  const opened = Object.assign(sheet as Sheet, { editing: look === "edit", opensSmall: look === "small" });
  try {
    await opened.render({ force: true });
    await use(opened.element);
  } finally {
    await opened.close();
  }
}

function find<Found extends HTMLElement>(frame: HTMLElement, selector: string): Found {
  const found = frame.querySelector<Found>(selector);
  if (!found) throw new Mismatch(`missing: ${selector}`);
  return found;
}

/** Opens the sheet of each type of actor and item, in both modes. */
async function onEverySheet(scratch: Scratch, use: (frame: HTMLElement, type: string) => unknown): Promise<void> {
  const holder = await scratch.actor(
    "character",
    {},
    Object.keys(ITEM_MODELS).map((type) => ({ type })),
  );
  const everyType: Shown[] = [...(holder.items.contents as AnyItem[])];
  for (const type of Object.keys(ACTOR_MODELS) as AnyActor["type"][])
    everyType.push((await scratch.actor(type, {}, [GUN])) as AnyActor);
  for (const shown of everyType)
    for (const look of ["play", "edit"] as const) await withSheet(shown, look, (frame) => use(frame, shown.type));
}

const WIDEST_SMALL = 320;

export async function sheets(scratch: Scratch): Promise<void> {
  await onEverySheet(scratch, (frame, type) => {
    expect(`${type} sheet`, frame.querySelector(".st-section") !== null);
    expect(`${type} mode switch`, frame.querySelector(".st-mode") !== null);
  });
  for (const type of ["character", "npc"] as const)
    await withSheet(await scratch.actor(type, {}, [GUN]), "small", (frame) =>
      eventually(`small ${type} sheet`, () => frame.offsetWidth < WIDEST_SMALL),
    );
}

export async function forms(scratch: Scratch): Promise<void> {
  const hero = await scratch.actor("character");
  const [technique] = (await scratch.actor("character", {}, [{ type: "technique" }])).items;
  await withSheet(hero, "edit", async (frame) => {
    const level = Object.assign(find<HTMLInputElement>(frame, '[name="system.level"]'), { value: "3" });
    level.dispatchEvent(new Event("change", { bubbles: true }));
    await eventually("form submitted", () => hero.system.level === 3);

    find(frame, "[data-action=tab][data-tab=gear]").click();
    await eventually("tab changed", () => frame.querySelector(".st-panel[data-tab=gear]")?.checkVisibility());

    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(technique?.toDragData()));
    find(frame, ".st-panel[data-tab=gear]").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    await eventually("item dropped", () => hero.items.size === 1);
  });
}

export async function editor(scratch: Scratch): Promise<void> {
  const npc = await scratch.actor("npc");
  await withSheet(npc, "play", async (frame) => {
    find(frame, "prose-mirror button").click();
    await eventually("editor opened", () => frame.querySelector("prose-mirror [contenteditable=true]"));
    find(frame, "prose-mirror [contenteditable=true]").innerHTML = "<p>probe</p>";
    await pause();
  });
  await eventually("saved by closing", () => npc.system.notes.includes("probe"));
}

/** Rounding, and letters that overhang their line, account for this many pixels. */
const SLACK = 3;

function isClipped(control: HTMLElement): boolean {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = control;
  const spills =
    control.matches("button") && (scrollWidth > clientWidth + SLACK || scrollHeight > clientHeight + SLACK);
  return spills || clientWidth === 0 || clientHeight + SLACK < parseFloat(getComputedStyle(control).fontSize);
}

/** Finds the controls that Foundry's own styles have squeezed. */
export async function layout(scratch: Scratch): Promise<void> {
  const clipped = new Set<string>();
  await onEverySheet(scratch, async (frame, type) => {
    const tabs = [...frame.querySelectorAll<HTMLElement>("[data-action=tab]")].map(({ dataset }) => dataset.tab);
    for (const tab of tabs.length > 0 ? tabs : [""]) {
      if (tab) find(frame, `[data-action=tab][data-tab=${tab}]`).click();
      await pause();
      for (const control of frame.querySelectorAll<HTMLElement>(
        ".window-content :is(button, input, select):not(prose-mirror *)",
      )) {
        const { action, change } = control.dataset;
        if (control.checkVisibility() && isClipped(control))
          clipped.add(`${type} ${action ?? change ?? control.getAttribute("name")}`);
      }
    }
  });
  expect("clipped", [...clipped].slice(0, 12).join(", "), "");
}
