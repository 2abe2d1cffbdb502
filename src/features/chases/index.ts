import { actorAt, idOf } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import { inform } from "../../foundry/notify.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { cardWithId, isCardOf } from "../../state/card.js";
import { asActiveGm } from "../../state/watchers.js";
import { redrawCards } from "../../ui/cards/render.js";
import { showCard } from "../../ui/cards/window.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { noteOutcome, playTurn, startChase, stepBack } from "./actions.js";
import { flyInChase, throwAtStation } from "./bridge.js";
import { ChaseCard } from "./card.js";
import { chaseDialog, chaseFromMap, chaseTyped } from "./dialogs.js";
import { type Chase, indexChase, unendedChases } from "./places.js";
import { speakerFor, TASKS } from "./seats.js";
import { chasePresenter } from "./view.js";

export { planStation, startChase } from "./actions.js";
export { chaseThrowOf } from "./bridge.js";
export { opponentsInChase, placeOf, shotInChase } from "./places.js";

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
    flyInChase,
  },
  api: {
    chase: (click, quarry: unknown, pursuers: unknown, options: Options<{ dogfight?: boolean }> = {}) =>
      (options.dialog ? chaseDialog : startChase)(figuresOf(quarry), figuresOf(pursuers), withClick(click, options)),
    chaseTurn: (_click, message: unknown) => playTurn(chaseOf(message)),
  },
  watch() {
    hooks.on("createChatMessage", indexChase);
    // Whoever attacks can no longer break off, so the chase is drawn again.
    hooks.on(
      "createChatMessage",
      ({ type }: { type: string }) => ["attack", "volley"].includes(type) && redrawCards(unendedChases().map(idOf)),
    );
    hooks.on("updateWorldTime", () => redrawCards(unendedChases().map(idOf)));
    hooks.on("updateChatMessage", announceTurn);
    for (const hook of ["updateChatMessage", "updateActor", "deleteActor", "deleteToken", "createActiveEffect"])
      hooks.on(hook, noteOutcomes);
  },
  ready: async () => noteOutcomes(),
} satisfies Feature;
