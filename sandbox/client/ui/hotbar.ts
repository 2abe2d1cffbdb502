import { asText, type Data } from "../../common/objects.js";
import { currentUser } from "../documents/document.js";
import { worldOf } from "../documents/registry.js";
import { Macro } from "../documents/simple.js";
import type { User } from "../documents/user.js";
import { Hooks } from "../hooks.js";
import { fromCompendium, fromUuid } from "../packs.js";
import { dropZone, h, region } from "./dom.js";

export const hotbar = { locked: false };

async function onDrop(data: Data, slot: number): Promise<void> {
  if (!Hooks.call("hotbarDrop", hotbar, data, slot) || hotbar.locked) return;
  const dropped = await fromUuid(asText(data.uuid));
  if (!(dropped instanceof Macro)) return;
  const macro = dropped.pack
    ? ((await Macro.create({ ...fromCompendium(dropped), author: currentUser().id })) as Macro)
    : dropped;
  await currentUser<User>().assignHotbarMacro(macro, slot);
}

export function drawHotbar(): void {
  const user = currentUser<User>();
  const slots = Array.from({ length: 10 }, (_, index) => {
    const slot = index + 1;
    const macro = worldOf<Macro>("Macro").get(user.hotbar[slot] ?? "");
    const label = macro?.name ?? `Empty slot ${slot}`;
    const element = h(
      "button",
      { type: "button", "aria-label": label, title: label, onclick: (event) => macro?.execute({ event }) },
      macro && h("img", { src: macro.img, alt: "" }),
    );
    element.oncontextmenu = (event) => {
      event.preventDefault();
      void user.assignHotbarMacro(null, slot);
    };
    return dropZone(element, (data) => onDrop(data, slot));
  });
  const lock = h("input", {
    type: "checkbox",
    checked: hotbar.locked,
    onchange: () => (hotbar.locked = !hotbar.locked),
  });
  region("hotbar").replaceChildren(...slots, h("label", {}, lock, "Lock"));
}
