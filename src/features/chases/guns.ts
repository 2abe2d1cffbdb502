import { gunSeats, personIn } from "../../data/actors/crew.js";
import { actorAt, type AnyActor, isCraft, isStarship, mountedGuns, type WeaponItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { actorsOf, type Figure } from "../../foundry/map/tokens.js";
import { setting } from "../../foundry/settings.js";
import { t } from "../../foundry/text/i18n.js";
import { isBroken } from "../../rules/bands.js";
import { Refusal } from "../../rules/refusal.js";
import type { ShipSystem } from "../../rules/ship-systems.js";
import { modeAfter, type ModeOption } from "../../state/modes.js";
import type { Click } from "../../ui/click.js";
import { whom } from "../../ui/whom.js";
import { pickSystem } from "../damage/index.js";
import { mustBeOn } from "./actions.js";
import type { Member } from "./card.js";
import { type Chase, opponentFigures } from "./places.js";
import { markOn, type Standings } from "./standings.js";

// The guns of a chase's craft, as its card shows and fires them.

export interface GunSeat {
  gun: WeaponItem;
  seat: string;
  /** Its gunner, or the craft if the seat is empty. */
  gunner: AnyActor;
}

/** What a chase needs from attacks, which come later in the order of areas. */
export interface Gunnery {
  /** Null where the rules allow no shot. */
  odds(seat: GunSeat, target: Figure): number | null;
  fire(
    seat: GunSeat,
    target: Figure,
    options: ModeOption & { aimedAt?: ShipSystem | undefined; onceKey: string },
  ): Promise<unknown>;
}

let gunnery: Gunnery | undefined;

export const provideGunnery = (given: Gunnery): void => void (gunnery = given);

export function gunSeatsOf({ uuid }: Member): GunSeat[] {
  const craft = actorAt(uuid);
  if (!isCraft(craft)) return [];
  return mountedGuns(craft).flatMap((gun) =>
    gunSeats(gun).map((seat) => ({ gun, seat, gunner: personIn(craft, seat) ?? craft })),
  );
}

/** The shots that a seat has now, best first. */
export function shotsOf(standings: Standings, member: Member, seat: GunSeat): { target: Figure; odds: number }[] {
  if (
    standings.waiting.length > 0 ||
    standings.fateOf(member) !== "running" ||
    isBroken(markOn(member)) ||
    standings.seatsFired(member).includes(seat.seat)
  )
    return [];
  return opponentFigures(standings, member)
    .flatMap((target) => {
      const odds = gunnery?.odds(seat, target) ?? null;
      return odds === null ? [] : { target, odds };
    })
    .sort((a, b) => b.odds - a.odds);
}

export async function fire(
  card: Chase,
  member: Member,
  seat: GunSeat,
  target: Figure,
  options: ModeOption & { aimedAt?: ShipSystem | undefined },
): Promise<void> {
  mustBeOn(card);
  const { standings } = card.system;
  if (!shotsOf(standings, member, seat).some((shot) => shot.target.actor === target.actor))
    throw new Refusal("noShotNow", { name: seat.gun.name });
  await gunnery?.fire(seat, target, {
    mode: modeAfter(card, options),
    aimedAt: options.aimedAt,
    onceKey: `shot ${standings.turnName} ${member.id} ${seat.seat}`,
  });
}

/** The user's target if it is one of these, or else the only one. */
export async function oneOfThese(figures: Figure[], { targeted }: Click): Promise<Figure> {
  const [figure] = await whom(
    { role: "targets", one: true },
    targeted.filter(({ actor }) => actorsOf(figures).includes(actor)),
    figures,
  );
  return figure;
}

export async function clickGun(card: Chase, member: Member, place: string, click: Click, aims: boolean): Promise<void> {
  const seat = gunSeatsOf(member).find((one) => one.seat === place);
  const targets = seat
    ? shotsOf(card.system.standings, member, seat)
        .map(({ target }) => target)
        .filter(({ actor }) => !aims || mayAimAt(actor))
    : [];
  if (!seat || targets.length === 0) throw new Refusal("noShotNow", { name: seat?.gun.name ?? member.name });
  const target = await oneOfThese(targets, click);
  const aimedAt =
    aims && isStarship(target.actor)
      ? await pickSystem(target.actor.system.breakable, t("Chase.aimAt", { name: nameOf(target) }))
      : undefined;
  await fire(card, member, seat, target, { mode: click.mode, aimedAt });
}

export const mayAimAt = (actor: AnyActor): boolean =>
  setting("shipSystems") && isStarship(actor) && actor.system.breakable.length > 0;
