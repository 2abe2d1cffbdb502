import { aboard } from "../../data/actors/crew.js";
import type { Reply } from "../../data/card-fields.js";
import { actorAt, type AnyActor, isCraft, isDown, type WeaponItem, weaponsInHand } from "../../data/lookup.js";
import { markOf } from "../../foundry/status-effects.js";
import type { MoraleReaction } from "../../rules/bands.js";
import {
  type CHASE_MODIFIERS,
  CHASE_TURNS,
  type ChaseOutcome,
  chaseOutcome,
  chaseShot,
  type Fate,
  fateAfter,
  fateByMorale,
  isAbove,
  ladderOf,
} from "../../rules/chase.js";
import { armourRule } from "../../rules/damage.js";
import { isMelee, type Weapon } from "../../rules/weapons.js";
import { replyTo } from "../../state/answers.js";
import { isCardOf, postedAt } from "../../state/card.js";
import { isVoid } from "../../state/rows.js";
import { isStillFighting } from "../morale/index.js";
import { HELPS, rowOf, stationOf, type Task, TASKS } from "./seats.js";

export interface Entrant {
  id: string;
  uuid: string;
  pursuing: boolean;
}

interface Turn {
  key: string;
  rungs: { id: string; pursuing: boolean; total: number }[];
  left: string[];
}

interface Shot {
  origin: string;
  chaseTurn: string;
  seat: string;
}

export const shotsOn = (card: unknown): Shot[] =>
  (isCardOf(card, "attack") || isCardOf(card, "volley")) && !isVoid(card)
    ? card.system.rolledAttacks.map(({ values: { origin, chaseTurn, seat } }) => ({ origin, chaseTurn, seat }))
    : [];

interface Chase {
  parent: ChatMessage.Implementation;
  members: readonly Entrant[];
  dogfight: boolean;
  past: readonly Turn[];
  turnKey: string;
  deletedShots: Record<string, Shot>;
}

/** A weapon in someone's hands counts as a turret. */
export const isTurret = (holder: unknown, { traits }: Pick<Weapon, "traits">): boolean =>
  !isCraft(holder) || traits.has("turret");

/** What a member and its riders could shoot at another with, and hurt it. */
function gunsAgainst({ uuid }: Entrant, target: Entrant): WeaponItem[] {
  const actor = actorAt(uuid);
  const riders: AnyActor[] = isCraft(actor) ? aboard(actor).map(({ person }) => person) : [];
  const protection = actorAt(target.uuid)?.system.defence.protection ?? "none";
  const weapons = [actor, ...riders].flatMap((one) => (one && !isDown(one) ? weaponsInHand(one) : []));
  return weapons.filter(
    ({ system }) => !isMelee(system) && system.quantity > 0 && armourRule(system.weaponClass, protection) !== "nothing",
  );
}

function hasSailedSince({ uuid }: Entrant, time: number): boolean {
  const ship = actorAt(uuid);
  return ship?.type === "starship" && (ship.system.receipts.standing(ship.system.lastVoyage)?.cardTime ?? 0) > time;
}

export function markOn({ uuid }: Entrant): MoraleReaction | null {
  const actor = actorAt(uuid);
  return actor && markOf(actor);
}

function isUp({ uuid }: Entrant): boolean {
  const actor = actorAt(uuid);
  return actor !== null && !isDown(actor);
}

/** How a chase stands at one moment, from its card, the answers to it and the state of its members. */
export class Standings {
  /** Those who have thrown in this turn, best first. */
  readonly ladder: (Entrant & { total: number })[];
  /** Those who have yet to. */
  readonly waiting: Entrant[];
  #shots: Shot[] | undefined;
  readonly #fates = new Map<string, Fate>();

  constructor(private readonly chase: Chase) {
    const { members, past } = chase;
    for (const [index, turn] of past.entries()) this.#settle(turn, past[index - 1]);
    for (const member of members)
      if (hasSailedSince(member, postedAt(chase.parent))) this.#fates.set(member.id, "away");
    for (const member of members) {
      const fate = fateByMorale(markOn(member), member.pursuing);
      if (fate && !this.#fates.has(member.id)) this.#fates.set(member.id, fate);
    }
    const thrown = members.flatMap((member) => {
      const reply = this.reply(member, "pilot");
      return reply ? [{ id: member.id, uuid: member.uuid, pursuing: member.pursuing, total: reply.total }] : [];
    });
    this.ladder = ladderOf(thrown);
    this.waiting = members.filter((member) => this.fateOf(member) === "running" && this.totalOf(member) === undefined);
    if (this.waiting.length === 0) this.#settle(this.thisTurn, past.at(-1));
  }

  #settle({ rungs, left }: Turn, before?: Turn): void {
    for (const id of left) this.#fates.set(id, "away");
    for (const { id } of this.chase.dogfight ? [] : rungs.filter(({ pursuing }) => !pursuing)) {
      const fate = fateAfter(id, rungs, before?.rungs ?? []);
      if (fate !== "running") this.#fates.set(id, fate);
    }
  }

  get thisTurn(): Turn {
    return {
      key: this.chase.turnKey,
      rungs: this.ladder.filter(isUp).map(({ id, pursuing, total }) => ({ id, pursuing, total })),
      left: this.chase.dogfight
        ? this.ladder.filter((member) => this.reply(member, "leave")?.success).map(({ id }) => id)
        : [],
    };
  }

  reply({ id }: Entrant, task: Task): Reply | null {
    return replyTo(this.chase.parent, rowOf(this.chase.turnKey, id, task));
  }

  totalOf({ id }: Entrant): number | undefined {
    return this.ladder.find((rung) => rung.id === id)?.total;
  }

  fateOf(member: Entrant): Fate {
    return this.#fates.get(member.id) ?? (isUp(member) ? "running" : "down");
  }

  opponentsOf({ pursuing }: Entrant): Entrant[] {
    return this.chase.members.filter((other) => other.pursuing !== pursuing && this.fateOf(other) === "running");
  }

  /** Undefined until both have thrown. */
  leadOver(member: Entrant, other: Entrant): number | undefined {
    const own = this.totalOf(member);
    const theirs = this.totalOf(other);
    return own === undefined || theirs === undefined ? undefined : own - theirs;
  }

  /** What the ladder allows an attack, or why it allows none. */
  shot(member: Entrant, target: Entrant, turret: boolean) {
    const lead = this.leadOver(member, target);
    if (lead === undefined) return "notThrown";
    if (this.reply(member, "leave")) return "triedToLeave";
    return chaseShot({ lead, pursuing: member.pursuing, turret }) ?? "noAdvantage";
  }

  /** The best shot that a member really has at a target, and whether only hand weapons give it. Null if it has none. */
  bestShot(member: Entrant, target: Entrant): { shot: keyof typeof CHASE_MODIFIERS; byHand: boolean } | null {
    const guns = gunsAgainst(member, target);
    const turrets = guns.filter(({ actor, system }) => isTurret(actor, system));
    const shot = guns.length > 0 && this.shot(member, target, turrets.length > 0);
    if (shot !== "clear" && shot !== "close" && shot !== "turret") return null;
    return { shot, byHand: !(shot === "turret" ? turrets : guns).some(({ actor }) => isCraft(actor)) };
  }

  /** Names this turn on the attacks that are made in it. */
  get turnName(): string {
    return `${this.chase.parent.id} ${this.chase.turnKey}`;
  }

  /** The seats that it has fired from in this turn. A weapon in hand has a blank one. */
  seatsFired({ uuid }: Entrant): string[] {
    const { parent, deletedShots } = this.chase;
    this.#shots ??= [
      ...game.messages.filter((message) => postedAt(message) >= postedAt(parent)).flatMap(shotsOn),
      ...Object.values(deletedShots),
    ];
    return this.#shots.flatMap(({ origin, chaseTurn, seat }) =>
      origin === uuid && chaseTurn === this.turnName ? seat : [],
    );
  }

  isAboveAll(member: Entrant): boolean {
    return this.opponentsOf(member).every((other) =>
      isAbove({ lead: this.leadOver(member, other) ?? -1, pursuing: member.pursuing }),
    );
  }

  /** Whether a throw can be made now. Help for the pilot comes before the pilot, and breaking off after everyone. */
  isOpen(member: Entrant, task: Task): boolean {
    if (this.fateOf(member) !== "running" || this.reply(member, task)) return false;
    if (task === "pilot") return true;
    if (task === "leave")
      return (
        this.chase.dogfight &&
        this.waiting.length === 0 &&
        this.isAboveAll(member) &&
        this.seatsFired(member).length === 0
      );
    if (TASKS.some((other) => stationOf(other) === stationOf(task) && this.reply(member, other))) return false;
    const actor = actorAt(member.uuid);
    if (task === "patch") return isCraft(actor) && actor.system.broken.length > 0;
    if (task === "hail") return this.opponentsOf(member).some(({ uuid }) => isStillFighting(actorAt(uuid)));
    return HELPS[task].helps === "gunner" || this.totalOf(member) === undefined;
  }

  get isLastTurn(): boolean {
    return !this.chase.dogfight && this.chase.past.length + 1 >= CHASE_TURNS;
  }

  outcomeIf(timeIsUp: boolean): ChaseOutcome {
    return chaseOutcome(
      this.chase.members.map((member) => ({ pursuing: member.pursuing, fate: this.fateOf(member) })),
      timeIsUp,
    );
  }

  /** After the last turn's throws, a pursuer who has a shot gets it first. */
  get outcome(): ChaseOutcome {
    const hasShot = (member: Entrant) => this.opponentsOf(member).some((quarry) => this.bestShot(member, quarry));
    const hunters = this.chase.members.filter((member) => member.pursuing && this.fateOf(member) === "running");
    return this.outcomeIf(this.isLastTurn && this.waiting.length === 0 && !hunters.some(hasShot));
  }
}
