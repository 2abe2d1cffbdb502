import { ImagePopout } from "./apps/viewers.js";
import { dataNamespaces } from "../common/model.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { DialogV2 } from "./apps/dialog.js";
import { FormDataExtended } from "./apps/form-data.js";
import { HandlebarsApplicationMixin } from "./apps/parts.js";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/sheets.js";
import { getTemplate, Handlebars, loadTemplates, renderTemplate } from "./apps/templates.js";
import { enrichers, enrichHTML } from "./apps/text-editor.js";
import { canvas } from "./canvas.js";
import { diceConfig, Roll } from "./dice.js";
import { Actor, Item, type Status, statuses } from "./documents/actor.js";
import { Combat, Combatant } from "./documents/combat.js";
import { currentUser } from "./documents/document.js";
import { ActiveEffect } from "./documents/effect.js";
import { ChatMessage } from "./documents/message.js";
import { configOf, worldOf } from "./documents/registry.js";
import { Scene, TokenDocument, Wall } from "./documents/scene.js";
import {
  Adventure,
  Folder,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Setting,
  TableResult,
} from "./documents/simple.js";
import { activeGM, User } from "./documents/user.js";
import { DELETION } from "./documents/writes.js";
import { Hooks } from "./hooks.js";
import { i18n } from "./i18n.js";
import { keybindings } from "./keybindings.js";
import { fromCompendium, fromUuid, fromUuidSync, packs } from "./packs.js";
import { settings } from "./settings.js";
import { isV14, welcome } from "./socket.js";
import { strict } from "./strict.js";
import { time, timeConfig } from "./time.js";
import { tooltip } from "./ui/tooltip.js";
import { chat } from "./ui/chat.js";
import { dragData } from "./ui/dom.js";
import { hotbar } from "./ui/hotbar.js";
import { notifications } from "./ui/notifications.js";
import { currentCombat } from "./ui/tracker.js";

// prettier-ignore
const DOCUMENTS = {
  ActiveEffect, Actor, Adventure, ChatMessage, Combat, Combatant, Folder, Item, JournalEntry, JournalEntryPage,
  Macro, RollTable, Scene, Setting, TableResult, TokenDocument, User, Wall, };

/** Makes every plain object in a tree of namespaces strict. */
function namespace(name: string, members: object): object {
  const entries = Object.entries(members).map(([key, member]: [string, unknown]) => {
    const nested = typeof member === "object" && member && Object.getPrototypeOf(member) === Object.prototype;
    return [key, nested ? namespace(`${name}.${key}`, member) : member];
  });
  return strict(name, Object.fromEntries(entries));
}

const foundry = namespace("foundry", {
  ...dataNamespaces,
  dice: { Roll },
  documents: DOCUMENTS,
  applications: {
    instances,
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, ImagePopout },
    sheets: { ActorSheetV2, ItemSheetV2 },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    ux: { FormDataExtended, TextEditor: { implementation: { enrichHTML, getDragEventData: dragData } } },
  },
});

const CONST = namespace("CONST", {
  DOCUMENT_OWNERSHIP_LEVELS: { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 },
  TOKEN_DISPLAY_MODES: { OWNER_HOVER: 20, OWNER: 40 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
});

const documentConfigs = Object.values(DOCUMENTS).map((Class) => {
  return [Class.documentName, Object.assign(configOf(Class.documentName), { documentClass: Class })];
});

const CONFIG = strict("CONFIG", {
  ...Object.fromEntries(documentConfigs),
  Dice: strict("CONFIG.Dice", diceConfig),
  TextEditor: strict("CONFIG.TextEditor", { enrichers }),
  time: timeConfig,
  sounds: { dice: "sounds/dice.wav" },
  get statusEffects(): Status[] {
    return statuses.configured;
  },
  set statusEffects(list: Status[]) {
    statuses.configured = list;
  },
});

const { id, title, version } = welcome.manifest;

/** Its world collections stay undefined until `revealWorld`, as they are during `init`. */
export const game = strict("game", {
  ready: false,
  release: { generation: welcome.generation },
  version: `${welcome.generation} (sandbox)`,
  system: { id, title, version },
  modules: new Map(),
  settings,
  keybindings,
  time,
  tooltip,
  i18n,
  get combat(): Combat | null {
    return currentCombat();
  },
  ...Object.fromEntries(
    [id, "dice3d", "itempiles", "user", "users", "actors", "messages", "packs"].map((name) => [name, undefined]),
  ),
});

export function revealWorld(): void {
  const importable = (name: "Actor" | "Item" | "JournalEntry" | "Macro") =>
    Object.assign(worldOf(name), { fromCompendium });
  Object.assign(game, {
    user: currentUser(),
    users: Object.defineProperty(worldOf("User"), "activeGM", { get: activeGM }),
    actors: importable("Actor"),
    items: importable("Item"),
    journal: importable("JournalEntry"),
    macros: importable("Macro"),
    messages: worldOf("ChatMessage"),
    scenes: worldOf("Scene"),
    combats: worldOf("Combat"),
    folders: worldOf("Folder"),
    packs,
  });
}

Object.assign(globalThis, DOCUMENTS, {
  foundry,
  CONST,
  CONFIG,
  game,
  canvas,
  ui: strict("ui", { notifications, chat, hotbar }),
  Hooks,
  Roll,
  Handlebars,
  fromUuid,
  fromUuidSync,
  ...(isV14 && { _del: DELETION }),
});
