/** The right-click menus of a sheet's rows. Each entry runs the handler of a button. */
import { mayDuplicate } from "../data/items/identity.js";
import { type AnyActor, isStack } from "../data/lookup.js";
import { EFFECT_HANDLERS, type Holder } from "../features/talents/index.js";
import { contextMenuEntry } from "../foundry/compat.js";
import { attempt } from "../foundry/notify.js";
import { isLocked, itemAt } from "../state/guards.js";
import { type Click, readClick } from "../ui/click.js";
import { ACTOR_HANDLERS } from "./actor-handlers.js";

interface Entry<Subject> {
  name: string;
  icon: string;
  run(subject: Subject, key: string, click: Click): unknown;
  shown?(subject: Subject, key: string): boolean;
}

export interface RowMenu<Subject> {
  /** The row's attribute that holds its key. */
  attribute: string;
  /** The hook through which a module can add entries. */
  hookName: string;
  entries: Entry<Subject>[];
}

const mayWrite = (subject: Holder): boolean => subject.isOwner && !isLocked(subject);

export const EFFECT_MENU: RowMenu<Holder> = {
  attribute: "data-effect-uuid",
  hookName: "getStarthrowEffectContextOptions",
  entries: [
    { name: "open", icon: "eye", run: EFFECT_HANDLERS.openEffect },
    { name: "duplicate", icon: "copy", run: EFFECT_HANDLERS.duplicateEffect, shown: mayWrite },
    { name: "delete", icon: "trash", run: EFFECT_HANDLERS.deleteEffect, shown: mayWrite },
  ],
};

export const ITEM_MENU: RowMenu<AnyActor> = {
  attribute: "data-item-id",
  hookName: "getStarthrowItemContextOptions",
  entries: [
    { name: "open", icon: "eye", run: ACTOR_HANDLERS.openItem },
    { name: "post", icon: "comment", run: ACTOR_HANDLERS.postItem },
    {
      name: "give",
      icon: "right-left",
      run: ACTOR_HANDLERS.give,
      shown: ({ pack, items }, id) => !pack && isStack(items.get(id)),
    },
    {
      name: "duplicate",
      icon: "copy",
      run: ACTOR_HANDLERS.duplicateItem,
      shown: (actor, id) => mayWrite(actor) && mayDuplicate(itemAt(actor, id)),
    },
    { name: "delete", icon: "trash", run: ACTOR_HANDLERS.deleteItem, shown: mayWrite },
  ],
};

export function menuEntries<Subject>({ attribute, entries }: RowMenu<Subject>, subject: () => Subject): object[] {
  const keyOf = (row: HTMLElement) => row.getAttribute(attribute) ?? "";
  return entries.map(({ name, icon, run, shown }) =>
    contextMenuEntry({
      label: `STARTHROW.Menu.${name}`,
      icon: `fa-solid fa-${icon}`,
      visible: (row) => shown?.(subject(), keyOf(row)) ?? true,
      run: (row) => attempt(() => run(subject(), keyOf(row), readClick())),
    }),
  );
}
