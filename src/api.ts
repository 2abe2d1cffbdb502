/** `game.starthrow`: every feature's calls, and a few helpers that are not async. */

import { ACTOR_MODELS, ITEM_MODELS } from "./data/models.js";
import { bareHands } from "./features/attacks/index.js";
import { FEATURES } from "./features/index.js";
import { CONFIGURATION } from "./foundry/config.js";
import { ROLL_CLASSES } from "./foundry/dice/rolls.js";
import { type Figure, party } from "./foundry/map/tokens.js";
import { warn } from "./foundry/notify.js";
import { SYSTEM_ID } from "./foundry/system.js";
import { explain } from "./foundry/text/i18n.js";
import { Refusal } from "./rules/refusal.js";
import { ACTOR_SHEETS } from "./sheets/actor-sheets.js";
import { ChartSheet } from "./sheets/chart/sheet.js";
import { StarthrowItemSheet } from "./sheets/item-sheet.js";
import { actorOf, cardOf } from "./state/arguments.js";
import { asPerson } from "./state/guards.js";
import { undoCard } from "./ui/cards/registry.js";
import { commands } from "./ui/chat/commands.js";
import { actingFigures, type Click, currentTargets, readClick, selectedOrParty } from "./ui/click.js";
import { type Feature, gather } from "./ui/feature.js";

type Call = (click: Click, ...args: never[]) => unknown;

type Published<Calls extends Record<string, Call>> = {
  [Name in keyof Calls]: Calls[Name] extends (click: Click, ...args: infer Given) => infer Result
    ? (...args: Given) => Promise<Awaited<Result>>
    : never;
};

/** Makes each call async, and puts a refusal into the user's language. Its `cause.reason` is a stable key. */
function published<Calls extends Record<string, Call>>(calls: Calls): Published<Calls> {
  const entries = Object.entries(calls).map(([name, call]) => [
    name,
    async (...args: never[]) => {
      try {
        // A macro may change its options while the call is under way. An argument of null is one left out.
        const given = foundry.utils.deepClone(args).map((arg) => arg ?? undefined);
        return await call(readClick(), ...(given as never[]));
      } catch (error) {
        throw error instanceof Refusal ? new Error(explain(error), { cause: error }) : error;
      }
    },
  ]);
  return Object.fromEntries(entries);
}

const handles = (figures: Figure[]) => figures.map(({ actor, token }) => token ?? actor);

const classes = {
  sheets: Object.fromEntries(
    [...Object.values(ACTOR_SHEETS), StarthrowItemSheet, ChartSheet].map((sheet) => [sheet.name, sheet]),
  ),
  models: {
    Actor: ACTOR_MODELS,
    Item: ITEM_MODELS,
    ChatMessage: Object.fromEntries(
      Object.entries(gather(FEATURES, "cards")).map(([type, { model }]) => [type, model]),
    ),
  },
};

export const api = {
  ...published({
    ...gather(FEATURES, "api"),
    undo: (_click: Click, message: unknown) => undoCard(cardOf(message, "nothingToUndo")),
  }),
  /** The selected tokens, or else the user's character. */
  selected: () => handles(actingFigures(readClick())),
  selectedOrParty: () => handles(selectedOrParty(readClick())),
  targets: () => handles(currentTargets()),
  party,
  unarmed: (actor: unknown) => bareHands(asPerson(actorOf(actor))),
  warn,
  rolls: ROLL_CLASSES,
  ...classes,
};

export const configuration = Object.assign(CONFIGURATION, classes, { commands });

export const publicApi = {
  init() {
    Object.assign(game, { [SYSTEM_ID]: api });
    Object.assign(CONFIG, { STARTHROW: configuration });
  },
} satisfies Feature;
