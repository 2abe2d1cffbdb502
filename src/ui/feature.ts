/** What a feature's `index.ts` declares. Everything is optional. */

import type { AnyActor, Fight } from "../data/lookup.js";
import type { Card } from "../state/card.js";
import type { CardType } from "./cards/registry.js";
import type { Command } from "./chat/commands.js";
import type { MessageMenuEntry } from "./chat/menu.js";
import type { Click } from "./click.js";
import type { Handlers, Savers } from "./handlers.js";
import type { SettingsMenu, Tool } from "./tools.js";

export interface Feature {
  /** By the message's type. */
  cards?: { [Type in Card["type"]]?: CardType<Type> };
  /** For chat and for journal links, by name. */
  commands?: Record<string, Command>;
  /** The buttons of an actor's sheet, and its controls that are more than a plain field. */
  sheetActions?: Handlers<AnyActor>;
  sheetSavers?: Savers<AnyActor>;
  /** Calls for `game.starthrow`. Each is given a click before the macro's arguments, and runs the same action. */
  api?: Record<string, (click: Click, ...args: never[]) => unknown>;
  /** For Configure Controls, by name. They start with no key. */
  keys?: Record<string, (click: Click) => unknown>;
  /** For the context menu of a chat message. */
  menu?: MessageMenuEntry[];
  /** For the directories of actors and of items, the turn tracker, and by name for the token controls. */
  directory?: Tool[];
  itemDirectory?: Tool[];
  tracker?(viewed: Fight): Tool[];
  tokenTools?: Record<string, Tool>;
  settingsMenus?: Record<string, SettingsMenu>;
  /** Runs in Foundry's `init`. */
  init?(): void;
  /** Runs in Foundry's `setup`, to listen for changes to the world. */
  watch?(): void;
  /** Runs in Foundry's `ready`, after that of each earlier feature. False stops the later ones. */
  ready?(): Promise<boolean | void>;
  /** Runs soon after anything that a window might show has changed. */
  redraw?(): void;
}

type Table = "cards" | "commands" | "sheetActions" | "sheetSavers" | "api";

type AllOf<Union> = (Union extends unknown ? (part: Union) => void : never) extends (whole: infer Whole) => void
  ? Whole
  : never;

type TableOf<One, Key extends Table> = One extends Record<Key, infer Entries> ? Entries : never;

/** Joins one table of every feature. Each entry keeps its name and its type. */
export const gather = <One extends Feature, Key extends Table>(
  features: readonly One[],
  key: Key,
): AllOf<TableOf<One, Key>> => Object.assign({}, ...features.map((feature) => feature[key]));
