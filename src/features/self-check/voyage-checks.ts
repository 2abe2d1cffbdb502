import type { AnyActor, ChartItem, Starship } from "../../data/lookup.js";
import { locationAt } from "../../foundry/charts.js";
import { undoWhole } from "../../state/card-plans.js";
import { change } from "../../state/change.js";
import { tidyUp } from "../../state/lock.js";
import { jump, moveTo, showPort } from "../craft/index.js";
import { eventually, expect, type Scratch, SELF } from "./scratch.js";
import { withSheet } from "./sheet-checks.js";

/** The checks of a chart, and of a port on it. */

const WORLDS = {
  "0101": { name: "A", port: "A", traits: ["farming"] },
  "0102": { name: "B", port: "A", traits: ["industrial"] },
};

async function shipInPort(scratch: Scratch, cargo = {}): Promise<{ ship: Starship; chart: ChartItem }> {
  const chart = await scratch.chart({ worlds: WORLDS });
  const ship = await scratch.actor("starship", { credits: 10_000, cargo });
  await change<AnyActor>(ship, (draft) => moveTo(draft, locationAt(chart, "0101")));
  return { ship, chart };
}

export async function charts(scratch: Scratch): Promise<void> {
  const { ship, chart } = await shipInPort(scratch);
  await withSheet(chart, "play", (frame) => {
    expect("worlds drawn", frame.querySelectorAll(".st-world").length, 2);
    expect("room for the map", Number(frame.querySelector(".st-map")?.clientHeight) > 100);
  });
  const card = await jump(ship, { ...SELF, to: "0102", passTime: false });
  expect("arrived", ship.system.place.hex, "0102");
  await undoWhole(card);
  expect("jump undone", ship.system.place.hex, "0101");
}

export async function ports(scratch: Scratch): Promise<void> {
  const { ship } = await shipInPort(scratch, { grain: { goods: "grain", amount: 1 } });
  const port = await showPort(ship);
  try {
    const press = async (selector: string) => {
      await eventually(selector, () => port.element.querySelector(selector));
      port.element.querySelector<HTMLElement>(selector)?.click();
    };
    await press('[data-action=most][data-key="sell grain"]');
    await press("[data-action=pay]");
    await eventually("sold", () => ship.system.lots.length === 0);
    await tidyUp(ship);
  } finally {
    await port.close();
  }
}
