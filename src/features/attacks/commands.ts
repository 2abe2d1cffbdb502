import { type AnyActor, isPerson, type WeaponItem } from "../../data/lookup.js";
import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { givenTargets, itemOf } from "../../state/arguments.js";
import { actingFigures, type Click, type Options, withClick } from "../../ui/click.js";
import { acting, named } from "../../ui/whom.js";
import { readCarried } from "../throws/index.js";
import { attack } from "./actions.js";
import { readSituation } from "./aim.js";
import { chosenWeapon, weaponsNamed } from "./arms.js";
import { attackDialog } from "./dialogs.js";
import { execute, executeTarget } from "./executions.js";
import { type Aiming, planAttack } from "./plan.js";
import { aimedWith, targetsBeside, targetsFor } from "./targets.js";
import { volley } from "./volleys/actions.js";
import { volleyDialog } from "./volleys/dialogs.js";

const asksForBurst = (text: string): Pick<Aiming, "situation"> =>
  new Phrase(text, keywords("burst")).has("burst") ? { situation: { burst: true } } : {};

/** Several NPCs fire a volley, unless they throw grenades, which are used up one at a time. */
export async function attackTyped(text: string, click: Click): Promise<unknown> {
  const figures = await acting(click);
  const actors = actorsOf(figures);
  const shared = { ...asksForBurst(text), area: true, mode: click.mode };
  const weaponsOf = (actor: AnyActor) => weaponsNamed(actor, text);
  const isSquad = actors.length > 1 && actors.every(({ type }) => type !== "character");
  const arms = actors.flatMap(weaponsOf);
  if (isSquad && arms.length > 0 && !arms.some(({ system }) => system.isExpendable))
    return volley(figures, { ...shared, targets: await targetsBeside(figures, click), weaponsOf });
  const options = { ...shared, targets: actors[0] ? await targetsFor(actors[0], click) : [] };
  const weapons = actors.map((actor) => chosenWeapon(actor, text, options));
  const refusal = weapons.map((weapon) => planAttack(weapon, options).refusal).find(Boolean);
  if (refusal) throw refusal;
  for (const weapon of weapons) await attack(weapon, options);
  return null;
}

/** A shot that the rules refuse opens the dialog, which says why and offers to roll anyway. */
export async function clickWeapon(
  weapon: WeaponItem,
  click: Click,
  { seat }: Pick<Aiming, "seat"> = {},
): Promise<unknown> {
  const options = await aimedWith(weapon, click, { seat });
  return (click.dialog || planAttack(weapon, options).refusal ? attackDialog : attack)(weapon, options);
}

type CalledAttack = Pick<Aiming, "nonLethal" | "force" | "area"> & {
  targets?: unknown;
  situation?: object;
  carry?: unknown;
};

export async function attackCalled(click: Click, item: unknown, given: Options<CalledAttack> = {}) {
  const weapon = itemOf(item, "weapon");
  const { dialog, targets, situation, nonLethal, force = false, area, carry, mode } = withClick(click, given);
  const options = {
    targets:
      givenTargets(targets) ??
      (force || click.targeted.length === 0 ? click.targeted : (await aimedWith(weapon, click)).targets),
    nonLethal,
    force,
    area,
    carry: readCarried(carry),
    mode,
    ...(situation && { situation: readSituation(situation) }),
  };
  return (dialog ? attackDialog : attack)(weapon, options);
}

export async function volleyCalled(
  click: Click,
  actors: unknown,
  given: Options<{ targets?: unknown; situation?: object }> = {},
) {
  const called = withClick(click, given);
  const { dialog, mode, targets, situation } = called;
  const shooters = await named(actors, called, { role: "actors" });
  const options = {
    targets: givenTargets(targets) ?? (await targetsBeside(shooters, click)),
    situation: readSituation(situation),
    mode,
  };
  return (dialog ? volleyDialog : volley)(shooters, options);
}

export async function clickVolley(click: Click): Promise<unknown> {
  const shooters = actingFigures(click);
  return (click.dialog ? volleyDialog : volley)(shooters, {
    targets: await targetsBeside(shooters, click),
    mode: click.mode,
  });
}

export async function executeTyped(text: string, click: Click): Promise<void> {
  const careful = { targets: click.targeted, situation: { thrown: false, engaged: false, burst: false } };
  for (const { actor } of await acting(click, { suits: isPerson, one: true }))
    await executeTarget(chosenWeapon(actor, text, careful), click);
}

export function executeCalled(
  click: Click,
  given: unknown,
  options: Options<{ target?: unknown; situation?: object }> = {},
) {
  const weapon = itemOf(given, "weapon");
  const targets = figuresOf(options.target ?? []);
  const asked = { ...withClick(click, { mode: options.mode }), situation: readSituation(options.situation) };
  return targets.length > 0 ? execute(weapon, { ...asked, targets }) : executeTarget(weapon, asked);
}
