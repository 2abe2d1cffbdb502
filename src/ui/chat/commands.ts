/** What `/throw` and its kin do. Chat commands and journal links both end here. */
import { type AnyActor, isCharacter, isPerson, itemsOf, type WeaponItem } from "../../data/lookup.js";
import { ammoChecks, resupplies } from "../../features/ammo/actions.js";
import { attack } from "../../features/attacks/actions.js";
import { bareHands, planAttack } from "../../features/attacks/plan.js";
import { damage, heal } from "../../features/damage/actions.js";
import { morale, reaction } from "../../features/morale/actions.js";
import { opposed } from "../../features/opposed/actions.js";
import { request } from "../../features/requests/actions.js";
import { batteryRun } from "../../features/ship-fire/actions.js";
import { planThrow, readThrow, rollPlan } from "../../features/throws/actions.js";
import { actingFigures, type Figure, selectedOrParty, targetedFigures } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { limitedText } from "../../rules/formula.js";
import { parseOptions, Phrase, splitSides } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { mustBeGm, mustOwn, ownedCharacter } from "../../state/guards.js";
import { dialogs, scenario } from "../on-demand.js";
import { showHelp } from "./help.js";

/** Finds who a command is for when the map names nobody. `suits` says who would do. */
export type Fallback = (role: "actors" | "opponent", suits: (actor: AnyActor) => boolean) => Promise<Figure[]>;

const refuse: Fallback = (role) => Promise.reject(new Refusal(role === "actors" ? "nobodySelected" : "noOpponent"));

async function acting(fallback: Fallback, suits: (actor: AnyActor) => boolean = () => true): Promise<Figure[]> {
  const figures = actingFigures();
  return figures.length > 0 ? figures : fallback("actors", suits);
}

const actorsOf = (figures: readonly Figure[]): AnyActor[] => figures.map(({ actor }) => actor);

/** Everyone is checked before anyone rolls. */
async function rollThrows(text: string, fallback: Fallback, asSave: boolean): Promise<void> {
  const figures = await acting(fallback, isPerson);
  const test = readThrow(text, actorsOf(figures), asSave);
  const plans = figures.map((figure) => planThrow(figure, test));
  for (const { figure } of plans) mustOwn(figure.actor);
  for (const plan of plans) await rollPlan(plan, {});
}

/** The weapon that the text names, or else the first that is readied. */
function chosenWeapon(actor: AnyActor, text: string): { weapon: WeaponItem; situation: { burst?: true } } {
  const held = itemsOf(actor, "weapon");
  const weapons = [
    ...held.filter(({ system }) => system.readied),
    ...held,
    ...(isPerson(actor) ? [bareHands(actor)] : []),
  ];
  const names = weapons.map(({ name }) => ({ text: name, kind: "skill" as const, key: name }));
  const phrase = new Phrase(text, [...names, ...keywords("burst")]);
  const named = phrase.one("skill");
  const partly = weapons.filter(({ name }) => name.toLowerCase().includes(phrase.rest.toLowerCase()));
  if (named || partly.length === 0) phrase.finish();
  const weapon = named ? weapons.find(({ name }) => name === named) : partly[0];
  if (!weapon) throw new Refusal("noWeapon", { name: actor.name });
  return { weapon, situation: phrase.has("burst") ? { burst: true } : {} };
}

async function attackWith(text: string, fallback: Fallback): Promise<void> {
  const attacks = (await acting(fallback)).map(({ actor }) => chosenWeapon(actor, text));
  const refusal = attacks.map(({ weapon, situation }) => planAttack(weapon, { situation }).refusal).find(Boolean);
  if (refusal) throw refusal;
  for (const { weapon, situation } of attacks) await attack(weapon, { situation });
}

async function opposeSides(text: string, fallback: Fallback): Promise<void> {
  const [ours, theirs] = splitSides(text, keywords("versus", "ask"));
  const leave = new Phrase(theirs, keywords("ask"));
  const [first, selected] = await acting(fallback, isPerson);
  if (!first) return;
  const second =
    targetedFigures()[0] ??
    selected ??
    (await fallback("opponent", (actor) => isPerson(actor) && actor !== first.actor))[0];
  if (!second) return;
  const side = (figure: Figure, typed: string) => ({ figure, test: readThrow(typed, [figure.actor]) });
  await opposed(side(first, ours), side(second, leave.rest), { leave: leave.has("ask") });
}

export function requestOf(text: string, asSave = false): Promise<unknown> {
  mustBeGm();
  const phrase = new Phrase(text, keywords("hidden", "blind"));
  const figures = selectedOrParty();
  return request(figures, readThrow(phrase.rest, actorsOf(figures), asSave), {
    hideTarget: phrase.has("hidden"),
    hideResults: phrase.has("blind"),
  });
}

async function ammunition(text: string, fallback: Fallback): Promise<void> {
  const refills = parseOptions(text, keywords("resupply")).has("resupply");
  const characters = actorsOf(await acting(fallback, isCharacter)).map(ownedCharacter);
  await (refills ? resupplies : ammoChecks)(characters);
}

const COMMANDS: Record<string, (text: string, fallback: Fallback) => unknown> = {
  throw: (text, fallback) => rollThrows(text, fallback, false),
  save: (text, fallback) => rollThrows(text, fallback, true),
  attack: attackWith,
  opposed: opposeSides,
  request: async (text) => (text ? requestOf(text) : (await dialogs()).requestDialog()),
  async morale(text, fallback) {
    const options = parseOptions(text, keywords("dm", "each"));
    await morale(await acting(fallback, ({ type }) => type === "npc"), {
      dm: options.number ?? 0,
      each: options.has("each"),
    });
  },
  reaction: (text) => reaction({ dm: parseOptions(text, keywords("dm")).number ?? 0 }),
  damage: async (text, fallback) => damage(await acting(fallback), text),
  heal: async (text, fallback) => heal(await acting(fallback), text),
  ammo: ammunition,
  async battery(text, fallback) {
    mustBeGm();
    const target = parseOptions(text, []).number ?? 8;
    for (const ship of await acting(fallback, ({ type }) => type === "starship")) await batteryRun(ship, { target });
  },
  scenario: async () => (await scenario()).startScenario(),
  starthrow: () => showHelp(),
};

export const COMMAND_PATTERN = `/(${Object.keys(COMMANDS).join("|")})`;

export async function runCommand(name: string, text: string, fallback = refuse): Promise<void> {
  await COMMANDS[name.toLowerCase()]?.(limitedText(text), fallback);
}
