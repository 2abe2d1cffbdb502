import { activeIn } from "../../data/actors/crew.js";
import { actorAt, type AnyActor, idOf } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { figureOf, figuresOf, selectedFigures } from "../../foundry/map/tokens.js";
import { inform } from "../../foundry/notify.js";
import { t } from "../../foundry/text/i18n.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { STATION_SKILLS, STATION_TARGET, STATIONS } from "../../rules/chase.js";
import { BLANK_THROW, Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import type { Options } from "../../state/arguments.js";
import { cardWithId, isCardOf } from "../../state/card.js";
import { asCraft, oneOf } from "../../state/guards.js";
import { asActiveGm } from "../../state/watchers.js";
import { loadPresenter } from "../../ui/cards/registry.js";
import { redrawCards } from "../../ui/cards/render.js";
import type { Feature } from "../../ui/feature.js";
import { rollThrow } from "../throws/actions.js";
import { ChaseCard } from "./card.js";
import { type Chase, indexChase, placeOf, unendedChases } from "./places.js";
import { speakerFor, TASKS } from "./seats.js";

const actions = () => import("./actions.js");
const dialogs = () => import("./dialogs.js");
const show = async (card: Chase) => (await import("./window.js")).showChase(card);

function chaseOf(message: unknown): Chase {
  if (!isCardOf(message, "chase")) throw new Refusal("notAChase");
  return message;
}

/** Outside a chase it is a plain throw, which anyone can carry. */
function throwAtStation(craft: AnyActor, key: string): unknown {
  const [station, place] = [oneOf(STATIONS, key), placeOf(craft)];
  const person = activeIn(asCraft(craft), station);
  if (place) return show(place.chase);
  return (
    person && rollThrow(figureOf(person), { ...BLANK_THROW, skill: STATION_SKILLS[station], target: STATION_TARGET })
  );
}

/** The card has usually scrolled out of sight by then. */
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
  for (const card of unendedChases().filter(({ system }) => system.outcome))
    asActiveGm(async () => (await actions()).noteOutcome(card));
}

export const chasesFeature = {
  cards: {
    chase: {
      model: ChaseCard,
      // It draws its answers, which are throws.
      load: () => loadPresenter("throw").then(async () => (await import("./view.js")).chasePresenter),
      undo: async (card) => (await actions()).stepBack(card),
    },
  },
  commands: {
    chase: {
      examples: ["/chase", "/chase dogfight"],
      async run(text) {
        const phrase = new Phrase(text, keywords("dogfight"));
        phrase.finish();
        return (await dialogs()).chaseFromMap(selectedFigures(), { dogfight: phrase.has("dogfight") });
      },
    },
  },
  sheetActions: {
    startChase: async (craft) => (await dialogs()).chaseFromMap(selectedFigures(), {}, figureOf(craft)),
    showChase: (_actor, id) => show(chaseOf(cardWithId(id))),
    station: throwAtStation,
  },
  api: {
    chase: async (quarry: unknown, pursuers: unknown, options: Options<{ dogfight?: boolean }> = {}) =>
      (options.dialog ? (await dialogs()).chaseDialog : (await actions()).startChase)(
        figuresOf(quarry),
        figuresOf(pursuers),
        options,
      ),
    chaseTurn: async (message: unknown) => (await actions()).playTurn(chaseOf(message)),
  },
  watch() {
    hooks.on("createChatMessage", indexChase);
    // An attack takes the place of breaking off.
    hooks.on(
      "createChatMessage",
      ({ type }: { type: string }) => ["attack", "volley"].includes(type) && redrawCards(unendedChases().map(idOf)),
    );
    hooks.on("updateChatMessage", announceTurn);
    for (const hook of ["updateChatMessage", "updateActor", "deleteActor", "deleteToken", "createActiveEffect"])
      hooks.on(hook, noteOutcomes);
  },
  ready: async () => noteOutcomes(),
} satisfies Feature;
