import { type DocumentName, WORLD_PACK } from "../common/protocol.js";
import { scriptDice } from "./dice.js";
import { addToWorld, land } from "./documents/landing.js";
import { tokenDataOf } from "./documents/placing.js";
import { configOf } from "./documents/registry.js";
import { presence } from "./documents/user.js";
import { game, revealWorld } from "./globals.js";
import { hookCount, Hooks } from "./hooks.js";
import { loadTranslations, localizeModel } from "./i18n.js";
import { loadPacks } from "./packs.js";
import { listen, traffic, welcome, writesInFlight } from "./socket.js";
import { chatDrawn } from "./ui/chat.js";

const LOAD_ORDER: DocumentName[] = [
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
];

/** Messages load in the order of their authors' clocks. No other document has a timestamp. */
const build = (name: DocumentName) =>
  welcome.world[name]
    ?.toSorted((a, b) => Number(a.timestamp ?? 0) - Number(b.timestamp ?? 0))
    .forEach((source) => addToWorld(name, source));

const sandbox = {
  dice: scriptDice,
  delay: (seed: number, longest: number) => traffic.delay(seed, longest),
  hold: () => traffic.hold(),
  release: () => traffic.release(),
  hookCount,
  tokenDataOf,
  drawn: chatDrawn,
  /** Resolves once this client has no write in flight and has drawn its chat. */
  async idle(): Promise<void> {
    do await new Promise((resolve) => setTimeout(resolve, 5));
    while (writesInFlight() > 0);
    await chatDrawn();
  },
};
Object.assign(globalThis, { sandbox });

/** Starts the game in Foundry's order. The system must have been loaded. */
export async function boot(mountPage?: () => Promise<void>): Promise<void> {
  build("Setting");
  Hooks.callAll("init");
  await Promise.all([loadTranslations(), loadPacks()]);
  for (const name of LOAD_ORDER) Object.values(configOf(name).dataModels).forEach(localizeModel);
  Hooks.callAll("i18nInit");
  LOAD_ORDER.forEach(build);
  for (const source of welcome.world[WORLD_PACK] ?? []) addToWorld("Actor", source, WORLD_PACK);
  revealWorld();
  Hooks.callAll("setup");
  await mountPage?.();
  listen({ landed: land, online: (userIds) => (presence.online = userIds) });
  game.ready = true;
  Hooks.callAll("ready");
}
