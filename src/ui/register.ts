import type { Fight } from "../data/lookup.js";
import { registerDocuments } from "../foundry/documents/register.js";
import { hooks } from "../foundry/hooks.js";
import { attempt } from "../foundry/notify.js";
import { registerSettings, SETTING_HOOK } from "../foundry/settings.js";
import { StarthrowActor } from "../state/actor.js";
import { watchWrites } from "../state/watchers.js";
import { StarthrowMessage } from "./cards/message.js";
import { registerCards } from "./cards/registry.js";
import { redrawCards, renderCard } from "./cards/render.js";
import { registerCommands } from "./chat/commands.js";
import { onChatInput } from "./chat/input.js";
import { linkEnricher } from "./chat/links.js";
import { messageMenuEntry } from "./chat/menu.js";
import type { Feature } from "./feature.js";
import { registerKeys } from "./keyboard.js";
import { watchMainPage } from "./open.js";
import { watchForRedraws } from "./redraw.js";
import { addHeaderButtons, addTokenTools, registerSettingsMenus } from "./tools.js";

/** Connects what the features declare to Foundry's hooks. */
export function registerFeatures(features: readonly Feature[]): void {
  function redrawWindows(): void {
    for (const feature of features) feature.redraw?.();
  }

  hooks.on("init", () => {
    registerDocuments();
    Object.assign(CONFIG.Actor, { documentClass: StarthrowActor });
    Object.assign(CONFIG.ChatMessage, { documentClass: StarthrowMessage });
    registerSettings();
    hooks.on(SETTING_HOOK, () => [redrawCards(), redrawWindows()]);
    for (const feature of features) {
      registerCards(feature.cards ?? {});
      registerCommands(feature.commands ?? {});
      registerKeys(feature.keys ?? {});
      registerSettingsMenus(feature.settingsMenus ?? {});
      feature.init?.();
    }
    CONFIG.TextEditor.enrichers.push(linkEnricher());
  });

  hooks.on("setup", () => {
    watchWrites();
    watchMainPage();
    watchForRedraws(redrawWindows);
    for (const feature of features) feature.watch?.();
  });

  hooks.on("ready", () =>
    attempt(async () => {
      for (const feature of features) if ((await feature.ready?.()) === false) return;
    }),
  );

  hooks.on("renderChatMessageHTML", renderCard);
  hooks.on("chatMessage", onChatInput);
  hooks.on("getChatMessageContextOptions", (_log: unknown, entries: object[]) => {
    entries.push(...features.flatMap(({ menu = [] }) => menu.map(messageMenuEntry)));
  });
  for (const [hook, key] of [
    ["renderActorDirectory", "directory"],
    ["renderItemDirectory", "itemDirectory"],
  ] as const)
    hooks.on(hook, (_directory: unknown, element: HTMLElement) =>
      addHeaderButtons(
        element,
        ".directory-header",
        features.flatMap((feature) => feature[key] ?? []),
      ),
    );
  hooks.on("renderCombatTracker", ({ viewed }: { viewed: Fight | null }, element: HTMLElement) =>
    addHeaderButtons(
      element,
      ".combat-tracker-header",
      features.flatMap(({ tracker }) => (viewed && tracker?.(viewed)) ?? []),
    ),
  );
  hooks.on("getSceneControlButtons", (controls: object) => {
    for (const { tokenTools = {} } of features) addTokenTools(controls, tokenTools);
  });
}
