/** `game.starthrow`. Each call checks what a macro has given it, and then runs the same action as the sheets. */
import { isCraft, isItem, isStack } from "./data/lookup.js";
import { ammoChecks, reload, resupplies } from "./features/ammo/actions.js";
import { attack } from "./features/attacks/actions.js";
import { readSituation } from "./features/attacks/aim.js";
import { type AttackOptions, bareHands } from "./features/attacks/plan.js";
import { seat } from "./features/craft/crew.js";
import { damage, type DamageOptions, heal } from "./features/damage/actions.js";
import { applyDamage, type ApplyOptions, undoDamage } from "./features/damage/apply.js";
import { setOwn } from "./features/editing/actions.js";
import { transfer } from "./features/handovers/actions.js";
import { click } from "./features/hotbar/macros.js";
import { firstAid, stabilise } from "./features/medicine/actions.js";
import { morale, type MoraleOptions, reaction } from "./features/morale/actions.js";
import { opposed, type OpposedOptions } from "./features/opposed/actions.js";
import { toggleParticulates } from "./features/particulates/actions.js";
import { useTechnique } from "./features/psionics/actions.js";
import { request, type RequestOptions } from "./features/requests/actions.js";
import { awardXp, endScene, rest } from "./features/rest/actions.js";
import { batteryRun, hazard, sustainedFire, type SustainedFire } from "./features/ship-fire/actions.js";
import { readThrow, rollThrow } from "./features/throws/actions.js";
import { ROLL_CLASSES } from "./foundry/dice/rolls.js";
import {
  actingFigures,
  figureOf,
  figuresOf,
  party,
  type selectedFigures,
  selectedOrParty,
  targetedFigures,
} from "./foundry/map/tokens.js";
import { inform, warn } from "./foundry/notify.js";
import { explain, t } from "./foundry/text/i18n.js";
import { FLIGHT_STATES } from "./rules/craft.js";
import { Refusal } from "./rules/refusal.js";
import { type Card, isCard } from "./state/card.js";
import { asPerson, oneOf, ownedCharacter, wholeNumber } from "./state/guards.js";
import type { ModeOption } from "./state/post.js";
import { builder, dialogs, importer, partyWindow, scenario } from "./ui/on-demand.js";

type Options<Own = object> = Own & ModeOption & { dialog?: boolean };
type ThrowOptions = Options<{ target?: number; dm?: number }>;

const actorOf = (given: unknown) => figureOf(given).actor;
const characterOf = (given: unknown) => ownedCharacter(actorOf(given));
const charactersOf = (given: unknown) => figuresOf(given).map(({ actor }) => ownedCharacter(actor));

function cardOf(message: unknown): Card {
  if (!isCard(message)) throw new Refusal("nothingToApply");
  return message;
}

function itemOf<Type extends "weapon" | "technique">(item: unknown, type: Type): Item.OfType<Type> {
  if (!isItem(item, type)) throw new Refusal(type === "weapon" ? "notAWeapon" : "notATechnique");
  return item;
}

async function test(who: unknown, text: string, { dialog, target, dm = 0, mode }: ThrowOptions, asSave: boolean) {
  const figure = figureOf(who);
  const typed = readThrow(text, [figure.actor], asSave);
  const asked = { ...typed, target: target ?? typed.target, dm: typed.dm + wholeNumber(dm) };
  return (dialog ? (await dialogs()).throwDialog : rollThrow)(figure, asked, { mode });
}

const CALLS = {
  throw: (actor: unknown, text: string, options: ThrowOptions = {}) => test(actor, text, options, false),
  save: (actor: unknown, text: string, options: ThrowOptions = {}) => test(actor, text, options, true),
  async attack(
    weapon: unknown,
    {
      dialog,
      targets,
      situation,
      nonLethal,
      force = false,
      mode,
    }: Options<Omit<AttackOptions, "targets"> & { targets?: unknown }> = {},
  ) {
    const options = {
      targets: targets === undefined ? undefined : figuresOf(targets),
      nonLethal,
      force,
      mode,
      ...(situation && { situation: readSituation(situation) }),
    };
    return (dialog ? (await dialogs()).attackDialog : attack)(itemOf(weapon, "weapon"), options);
  },
  morale: async (actors: unknown, options: Options<MoraleOptions> = {}) =>
    (options.dialog ? (await dialogs()).moraleDialog : morale)(figuresOf(actors), options),
  reaction: async (options: Options<MoraleOptions> = {}) =>
    (options.dialog ? (await dialogs()).reactionDialog : reaction)(options),
  async opposed(
    first: unknown,
    firstText: string,
    second: unknown,
    secondText: string,
    options: Options<OpposedOptions> = {},
  ) {
    if (!first || !second) throw new Refusal("noOpponent");
    const [a, b] = [figureOf(first), figureOf(second)];
    if (options.dialog) return (await dialogs()).opposedDialog(a, firstText, b, secondText, options);
    return opposed(
      { figure: a, test: readThrow(firstText, [a.actor]) },
      { figure: b, test: readThrow(secondText, [b.actor]) },
      options,
    );
  },
  async request(actors: unknown, text: string, options: Options<RequestOptions> = {}) {
    const figures = figuresOf(actors);
    const asked = readThrow(
      text,
      figures.map(({ actor }) => actor),
    );
    return (options.dialog ? (await dialogs()).requestDialog : request)(figures, asked, options);
  },

  applyDamage: (message: unknown, options: ApplyOptions = {}) => applyDamage(cardOf(message), options),
  undoDamage: (message: unknown, options: ApplyOptions = {}) => undoDamage(cardOf(message), options),
  damage: async (targets: unknown, formula: string, options: Options<DamageOptions> = {}) =>
    (options.dialog ? (await dialogs()).damageDialog : damage)(figuresOf(targets), String(formula), options),
  heal: async (targets: unknown, formula: string, options: Options<DamageOptions> = {}) =>
    (options.dialog ? (await dialogs()).healDialog : heal)(figuresOf(targets), String(formula), options),
  firstAid: (healer: unknown, patient: unknown, options: ModeOption = {}) =>
    firstAid(asPerson(actorOf(healer)), figureOf(patient), options),
  stabilise: (healer: unknown, patient: unknown, options: Parameters<typeof stabilise>[2] = {}) =>
    stabilise(asPerson(actorOf(healer)), figureOf(patient), options),

  ammoCheck: async (actors: unknown, options: ModeOption = {}) => (await ammoChecks(charactersOf(actors), options))[0],
  resupply: async (actors: unknown, options: ModeOption = {}) => (await resupplies(charactersOf(actors), options))[0],
  reload: (weapon: unknown) => reload(itemOf(weapon, "weapon")),
  useTechnique: (technique: unknown, options: ModeOption = {}) => useTechnique(itemOf(technique, "technique"), options),
  endScene: (actors: unknown, options: ModeOption = {}) => endScene(charactersOf(actors), options),
  rest: async (actors: unknown, options: Options<{ nights?: number }> = {}) =>
    options.dialog
      ? (await dialogs()).restDialog(charactersOf(actors), options.nights)
      : rest(charactersOf(actors), options),
  awardXp: async (actors: unknown, amount: number, options: Options = {}) =>
    options.dialog
      ? (await dialogs()).xpDialog(charactersOf(actors), amount)
      : awardXp(charactersOf(actors), amount, options),

  seat(craft: unknown, person: unknown, place?: string) {
    const vessel = actorOf(craft);
    const { name } = vessel;
    if (!isCraft(vessel)) throw new Refusal("craftOnly", { name });
    return seat(vessel, actorOf(person), place);
  },
  setFlight(ship: unknown, state: string) {
    const actor = actorOf(ship);
    if (actor.type !== "starship") throw new Refusal("shipsOnly", { name: actor.name });
    return setOwn(actor, "flight", oneOf(FLIGHT_STATES, state));
  },
  sustainedFire: async (ship: unknown, options: Options<SustainedFire> = {}) =>
    (options.dialog ? (await dialogs()).sustainedFireDialog : sustainedFire)(figureOf(ship), options),
  batteryRun: async (ship: unknown, options: Options<{ target?: number }> = {}) =>
    (options.dialog ? (await dialogs()).batteryDialog : batteryRun)(figureOf(ship), options),
  hazard: async (targets: unknown, formula: string, options: Options<DamageOptions> = {}) =>
    (options.dialog ? (await dialogs()).hazardDialog : hazard)(figuresOf(targets), String(formula), options),
  repair: async (craft: unknown, formula: string, options: Options<DamageOptions> = {}) =>
    (options.dialog ? (await dialogs()).healDialog : heal)(
      figuresOf(craft),
      String(formula),
      { apply: true, ...options },
      "repair",
    ),
  transfer(from: unknown, to: unknown, amount: number, item: unknown = null) {
    const giver = actorOf(from);
    if (item !== null && (!isStack(item) || item.actor !== giver)) throw new Refusal("notTheirs", { name: giver.name });
    return transfer({ from: giver, to: actorOf(to), amount, item });
  },
  async toggleParticulates() {
    const on = await toggleParticulates();
    inform(t(on ? "Party.particulatesOn" : "Party.particulatesOff"));
    return on;
  },

  async createCharacter({
    random = false,
    dialog = false,
    actor,
    ...options
  }: { random?: boolean; dialog?: boolean; actor?: unknown; name?: string; scale?: string } = {}) {
    const onto = actor === undefined ? undefined : characterOf(actor);
    if (!random && !dialog) throw new Refusal("randomOrDialog");
    return dialog
      ? (await builder()).openBuilder(onto).then(() => null)
      : (await builder()).randomCharacter({ ...options, actor: onto });
  },
  importActors: async (text: string, { dialog = false } = {}) =>
    dialog ? (await importer()).openImporter(text) : (await importer()).importActors(text),
  importScenario: async () => (await scenario()).startScenario(),
  fillHotbar: async () => (await scenario()).fillHotbar(),
  openParty: async () => (await partyWindow()).openParty(),
  click,
};

/** Makes a call async, and puts a refusal into the user's language. Its `cause.reason` is a stable key. */
function published(call: (...args: never[]) => unknown) {
  return async (...args: never[]) => {
    try {
      return await call(...args);
    } catch (error) {
      throw error instanceof Refusal ? new Error(explain(error), { cause: error }) : error;
    }
  };
}

const handles = (figures: ReturnType<typeof selectedFigures>) => figures.map(({ actor, token }) => token ?? actor);

export const api = {
  ...Object.fromEntries(Object.entries(CALLS).map(([name, call]) => [name, published(call)])),
  /** The selected tokens, or else the user's character. */
  selected: () => handles(actingFigures()),
  selectedOrParty: () => handles(selectedOrParty()),
  targets: () => handles(targetedFigures()),
  party,
  unarmed: (actor: unknown) => bareHands(asPerson(actorOf(actor))),
  warn,
  rolls: ROLL_CLASSES,
};
