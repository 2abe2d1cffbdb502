/** The macros that a GM starts with. */

import { create } from "../../state/documents.js";
import { keyOf } from "../../ui/open.js";
import { missingFrom } from "./scenario.js";

const HOTBAR = [
  "request-throw",
  "request-save",
  "opposed-throw",
  "squad-morale",
  "damage-or-heal",
  "reaction",
  "end-scene",
  "rest",
  "award-xp",
  "party",
];

/** Puts the GM's macros into the free slots of the hotbar's first page. */
export async function fillHotbar(): Promise<void> {
  const wanted = (await missingFrom(game.macros, "macros")).filter((data) => HOTBAR.includes(String(keyOf(data))));
  await create(
    Macro.implementation,
    wanted.map((data) => ({ ...data, author: game.user.id })),
    { keepId: true },
  );
  const placed: unknown[] = Object.values(game.user.hotbar);
  const macros = HOTBAR.flatMap((key) => game.macros.find((macro) => keyOf(macro) === key) ?? []).filter(
    ({ id }) => !placed.includes(id),
  );
  const free = HOTBAR.map((_, index) => index + 1).filter((slot) => !game.user.hotbar[slot]);
  for (const [index, macro] of macros.slice(0, free.length).entries())
    await game.user.assignHotbarMacro(macro, free[index] ?? 1);
}
