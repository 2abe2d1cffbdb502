import { actorAt, everyActor, idOf } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import { attempt, inform } from "../../foundry/notify.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { cardWithId, isCardOf } from "../../state/card.js";
import { asStarship } from "../../state/guards.js";
import { asActiveGm } from "../../state/watchers.js";
import { redrawCards } from "../../ui/cards/render.js";
import { showCard } from "../../ui/cards/window.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { plunder } from "../boarding/index.js";
import { keepDeletedShot, noteOutcome, playTurn, startChase, stepBack } from "./actions.js";
import { flyInChase, throwAtStation } from "./bridge.js";
import { ChaseCard } from "./card.js";
import { chaseDialog, chaseFromMap, chaseTyped } from "./dialogs.js";
import { type Chase, indexChase, placeOf, unendedChases } from "./places.js";
import { boardFromSheet } from "./prizes.js";
import { speakerFor, TASKS } from "./seats.js";
import { chasePresenter } from "./view.js";

export { patchInChase, planStation, startChase } from "./actions.js";
export { chaseThrowOf } from "./bridge.js";
export { type Gunnery, provideGunnery } from "./guns.js";
export { opponentsInChase, placeOf, shotInChase } from "./places.js";
export { mayBeBoarded } from "./prizes.js";

function chaseOf(message: unknown): Chase {
  if (!isCardOf(message, "chase")) throw new Refusal("notAChase");
  return message;
}

/** Tells a player who has a throw in the new turn, because the card has usually scrolled out of sight. */
function announceTurn(message: unknown, changes: object): void {
  if (game.user.isGM || !isCardOf(message, "chase") || !foundry.utils.hasProperty(changes, "system.turnKey")) return;
  const { members, standings, title } = message.system;
  const isMine = members.some((member) => {
    const actor = actorAt(member.uuid);
    return actor && TASKS.some((task) => speakerFor(actor, task) && standings.isOpen(member, task));
  });
  if (isMine && message.isContentVisible) inform(t("Chase.yourThrow", { title }));
}

/** The chases that have opened their own window on this client. */
const shown = new WeakSet<Chase>();

/** Shots push the card up the log, so the first one opens it in a window for those who have a part in it. */
function keepInReach(message: unknown): void {
  if (!isCardOf(message, "attack") && !isCardOf(message, "volley")) return;
  const chases = unendedChases();
  redrawCards(chases.map(idOf));
  const chase = chases.find(({ system }) =>
    message.system.rolledAttacks.some(({ values }) => values.chaseTurn === system.standings.turnName),
  );
  const hasPart = game.user.isGM || everyActor().some((actor) => actor.isOwner && placeOf(actor)?.chase === chase);
  if (!chase || !hasPart || shown.has(chase)) return;
  shown.add(chase);
  attempt(() => showCard(chase));
}

function noteOutcomes(): void {
  if (!game.user.isActiveGM) return;
  for (const card of unendedChases().filter(({ system }) => system.standings.outcome))
    asActiveGm(() => noteOutcome(card));
}

export const chasesFeature = {
  cards: {
    chase: {
      model: ChaseCard,
      presenter: chasePresenter,
      undo: stepBack,
    },
  },
  commands: {
    chase: { examples: ["/chase", "/chase dogfight"], run: chaseTyped },
  },
  sheetActions: {
    startChase: (craft, _key, click) => chaseFromMap(click, figureOf(craft)),
    showChase: (_actor, id) => showCard(chaseOf(cardWithId(id))),
    station: throwAtStation,
    board: boardFromSheet,
    plunder: (ship) => plunder(asStarship(ship)),
    flyInChase,
  },
  api: {
    chase: (click, quarry: unknown, pursuers: unknown, options: Options<{ dogfight?: boolean }> = {}) =>
      (options.dialog ? chaseDialog : startChase)(figuresOf(quarry), figuresOf(pursuers), withClick(click, options)),
    chaseTurn: (_click, message: unknown) => playTurn(chaseOf(message)),
  },
  watch() {
    hooks.on("createChatMessage", indexChase);
    hooks.on("createChatMessage", keepInReach);
    hooks.on("deleteChatMessage", (message: ChatMessage.Implementation, _options: object, userId: string) =>
      asActiveGm(() => keepDeletedShot(message, userId)),
    );
    hooks.on("updateWorldTime", () => redrawCards(unendedChases().map(idOf)));
    hooks.on("updateChatMessage", announceTurn);
    for (const hook of ["updateChatMessage", "updateActor", "deleteActor", "deleteToken", "createActiveEffect"])
      hooks.on(hook, noteOutcomes);
  },
  ready: async () => noteOutcomes(),
} satisfies Feature;
