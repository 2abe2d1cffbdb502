import "../styles/index.css";
import { api } from "./api.js";
import { ACTOR_MODELS, CARD_MODELS, ITEM_MODELS } from "./data/models.js";
import { menuEntries } from "./features/damage/menu.js";
import { onHotbarDrop } from "./features/hotbar/macros.js";
import { registerIntegrations } from "./features/item-piles/index.js";
import { registerSelfCheck } from "./features/self-check/index.js";
import { upgradeWorld } from "./features/upgrade/upgrade.js";
import { ROLL_CLASSES } from "./foundry/dice/rolls.js";
import {
  StarthrowActor,
  StarthrowCombat,
  StarthrowCombatant,
  StarthrowEffect,
  StarthrowItem,
  StarthrowMessage,
} from "./foundry/documents/documents.js";
import { hooks } from "./foundry/hooks.js";
import { attempt } from "./foundry/notify.js";
import { registerSettings, setting } from "./foundry/settings.js";
import { statusEffects } from "./foundry/status-effects.js";
import { SYSTEM_ID } from "./foundry/system.js";
import { byKey } from "./rules/keys.js";
import { ACTOR_SHEETS, refreshSheets } from "./sheets/actor-sheets.js";
import { StarthrowItemSheet } from "./sheets/item-sheet.js";
import { redrawCards, renderCard } from "./ui/cards/render.js";
import { onChatInput } from "./ui/chat/input.js";
import { linkEnricher } from "./ui/chat/links.js";
import { addDirectoryButtons } from "./ui/directory.js";
import { scenario } from "./ui/on-demand.js";
import { finishInterrupted, watchWorld } from "./watchers.js";

interface SheetRegistry {
  registerSheet(documentClass: unknown, scope: string, sheet: unknown, options: object): void;
}

function registerDocuments(): void {
  Object.assign(CONFIG.Actor, {
    documentClass: StarthrowActor,
    trackableAttributes: byKey(Object.keys(ACTOR_MODELS), () => ({ bar: ["hp"], value: ["credits"] })),
  });
  Object.assign(CONFIG.Item, { documentClass: StarthrowItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: StarthrowEffect });
  Object.assign(CONFIG.ChatMessage, { documentClass: StarthrowMessage });
  Object.assign(CONFIG.Combat, { documentClass: StarthrowCombat });
  Object.assign(CONFIG.Combatant, { documentClass: StarthrowCombatant });
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, CARD_MODELS);
}

function registerSheets(): void {
  const sheets: SheetRegistry = foundry.applications.apps.DocumentSheetConfig;
  const options = { makeDefault: true, label: "STARTHROW.Sheet.label" };
  for (const [type, sheet] of Object.entries(ACTOR_SHEETS))
    sheets.registerSheet(Actor, SYSTEM_ID, sheet, { ...options, types: [type] });
  sheets.registerSheet(Item, SYSTEM_ID, StarthrowItemSheet, { ...options, types: Object.keys(ITEM_MODELS) });
}

hooks.on("init", () => {
  registerDocuments();
  registerSheets();
  registerSettings(() => [redrawCards(), refreshSheets()]);
  registerSelfCheck();
  CONFIG.Dice.rolls.push(...(Object.values(ROLL_CLASSES) as typeof CONFIG.Dice.rolls));
  CONFIG.statusEffects = statusEffects();
  CONFIG.TextEditor.enrichers.push(linkEnricher);
  Object.assign(game, { [SYSTEM_ID]: api });
});

hooks.on("setup", watchWorld);

hooks.on("ready", () =>
  attempt(async () => {
    if (!(await upgradeWorld())) return;
    await finishInterrupted();
    if (game.user.isActiveGM && !setting("welcomed")) await (await scenario()).welcome();
  }),
);

hooks.on("renderChatMessageHTML", renderCard);
hooks.on("chatMessage", onChatInput);
hooks.on("getChatMessageContextOptions", (_log: unknown, entries: object[]) => void entries.push(...menuEntries()));
hooks.on("hotbarDrop", (_bar: unknown, data: object, slot: number) => onHotbarDrop(data, slot));
hooks.on("renderActorDirectory", (_directory: unknown, element: HTMLElement) => addDirectoryButtons(element));
registerIntegrations();
