/** For each type of card: how it is drawn, and what its buttons do. */
import { actorAt } from "../../data/lookup.js";
import { undoAmmo } from "../../features/ammo/actions.js";
import { ammoView } from "../../features/ammo/view.js";
import { retarget } from "../../features/attacks/corrections.js";
import { attackView } from "../../features/attacks/view.js";
import { forceHit, reroll } from "../../features/class-abilities/actions.js";
import { applyDamage, cancelHit, undoDamage } from "../../features/damage/apply.js";
import { choiceFor, flip, type Toggle } from "../../features/damage/choices.js";
import { applicableRows } from "../../features/damage/row-view.js";
import { payloadView } from "../../features/damage/view.js";
import { completeTransfer, declineTransfer } from "../../features/handovers/actions.js";
import { transferView } from "../../features/handovers/view.js";
import { markMorale, morale } from "../../features/morale/actions.js";
import { moraleView, reactionView } from "../../features/morale/view.js";
import { answerOpposed } from "../../features/opposed/actions.js";
import { opposedView } from "../../features/opposed/view.js";
import { reportView } from "../../features/reports/view.js";
import { answerRequest, saveAgainst } from "../../features/requests/actions.js";
import { requestView } from "../../features/requests/view.js";
import { undoReport } from "../../features/rest/actions.js";
import { flyRound } from "../../features/ship-fire/actions.js";
import { batteryView } from "../../features/ship-fire/view.js";
import { throwView } from "../../features/throws/view.js";
import { figureOf, figuresOf, targetedFigures } from "../../foundry/map/tokens.js";
import { warn } from "../../foundry/notify.js";
import { Refusal } from "../../rules/refusal.js";
import { answerTo } from "../../state/answers.js";
import type { Card, CardOf } from "../../state/card.js";
import { dialogs } from "../on-demand.js";
import type { CardView } from "./blocks.js";

/** `key` is the id of a row, or blank for the whole card. */
type Actions<Of> = Record<string, (card: Of, key: string) => unknown>;

export interface CardType<Of> {
  view(card: Of): CardView;
  actions: Actions<Of>;
}

const rowsAt = (card: Card, key: string) =>
  key ? card.system.consequences.filter(({ target }) => target.id === key) : applicableRows(card);

const toggle = (which: Toggle) => (card: Card, key: string) => flip(card, rowsAt(card, key), which);

const ROW_ACTIONS: Actions<Card> = {
  apply: (card, key) =>
    Promise.all(rowsAt(card, key).map((row) => applyDamage(card, { rows: [row.target.id], ...choiceFor(card, row) }))),
  undo: (card, key) => undoDamage(card, { rows: key ? [key] : undefined }),
  half: toggle("half"),
  double: toggle("double"),
  inside: toggle("inside"),
  save: saveAgainst,
};

/** Takes the user's targets, or asks for some where there is no map to target on. */
async function chooseTargets(card: CardOf<"attack"> | CardOf<"effect">): Promise<void> {
  const targeted = targetedFigures();
  const targets = targeted.length > 0 ? targeted : await (await dialogs()).pickActors("targets");
  if (targets) await retarget(card, targets);
}

async function offerSustainedFire({ system }: CardOf<"attack">, key: string): Promise<unknown> {
  const row = system.rows.find(({ id }) => id === key);
  const ship = actorAt(row?.uuid ?? "");
  if (!ship) throw new Refusal("deleted", { name: row?.name ?? "" });
  return (await dialogs()).sustainedFireDialog(figureOf(ship), { tl: system.weapon.tl });
}

async function answerAll(card: CardOf<"request">): Promise<void> {
  for (const { id, uuid } of card.system.rows)
    if (actorAt(uuid) && !answerTo(card, id, uuid)) await answerRequest(card, id).catch(warn);
}

function checkOffered({ system }: CardOf<"morale">): Promise<unknown> {
  const members = system.checks.flatMap((check) => check.members.flatMap(({ uuid }) => actorAt(uuid) ?? []));
  return morale(figuresOf(members.filter((actor) => !actor.system.condition)));
}

const correctThrow = async (card: CardOf<"throw"> | CardOf<"save">) => (await dialogs()).correctThrowDialog(card);

export const CARD_TYPES: { [Type in Card["type"]]: CardType<CardOf<Type>> } = {
  throw: { view: throwView, actions: { ...ROW_ACTIONS, correct: correctThrow, reroll } },
  save: { view: throwView, actions: { correct: correctThrow } },
  attack: {
    view: attackView,
    actions: {
      ...ROW_ACTIONS,
      cancelHit,
      retarget: chooseTargets,
      sustainedFire: offerSustainedFire,
      correct: async (card) => (await dialogs()).correctAttackDialog(card),
      forceHit: (card, key) => forceHit(card, key, true),
      unforceHit: (card, key) => forceHit(card, key, false),
    },
  },
  effect: { view: payloadView, actions: { ...ROW_ACTIONS, retarget: chooseTargets } },
  morale: {
    view: moraleView,
    actions: {
      checkMorale: checkOffered,
      mark: (card) => markMorale(card, true),
      unmark: (card) => markMorale(card, false),
    },
  },
  reaction: { view: reactionView, actions: {} },
  opposed: { view: opposedView, actions: { answerOpposed } },
  request: { view: requestView, actions: { answer: answerRequest, answerAll } },
  battery: { view: batteryView, actions: { fly: (card, key) => flyRound(card, Number(key)) } },
  ammo: { view: ammoView, actions: { undoAmmo } },
  report: { view: reportView, actions: { undoReport } },
  transfer: { view: transferView, actions: { completeTransfer, declineTransfer } },
};
