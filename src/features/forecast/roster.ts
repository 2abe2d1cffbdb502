import { exists, isOurActor } from "../../data/lookup.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { type Figure, figuresOf, party } from "../../foundry/map/tokens.js";
import { isOutOfFight } from "../../foundry/status-effects.js";
import { Refusal } from "../../rules/refusal.js";
import { MOST_ON_A_SIDE } from "./actions.js";

/** Foes of one kind. */
interface Squad {
  figures: Figure[];
  /** How far the GM has stepped their number from that of the figures who are standing. */
  extra: number;
}

/** A newcomer stands where a token does, and has none of its wounds. */
function reinforcement({ actor, token }: Figure): Figure {
  const base: unknown = actor.token?.baseActor;
  return { actor: isOurActor(base) ? base : actor, token };
}

export function membersOf({ figures, extra }: Squad): Figure[] {
  const standing = figures.filter(({ actor }) => !isOutOfFight(actor));
  const newcomers = Array.from({ length: extra }, (_, index) => figures[index % figures.length] ?? []).flat();
  return [...standing, ...newcomers.map(reinforcement)].slice(0, Math.max(0, standing.length + extra));
}

/** Who is in the fight that the window shows. */
export class Roster {
  party: Figure[] = [];
  /** By the id of their actor, which an unlinked token shares. */
  readonly squads = new Map<string, Squad>();

  /** With no friends among them, the party is the players' characters. */
  constructor(figures: readonly Figure[]) {
    for (const figure of figures) this.add(figure);
    if (this.party.length === 0)
      this.party = figuresOf(party()).filter(({ actor }) => !figures.some((one) => one.actor === actor));
  }

  get foes(): Figure[] {
    return [...this.squads.values()].flatMap(membersOf);
  }

  add(figure: Figure, toParty = isOfParty(figure)): void {
    const { actor } = figure;
    if (toParty) return void (this.party = [...this.party.filter((one) => one.actor.uuid !== actor.uuid), figure]);
    const { figures, extra } = this.squads.get(actor.id ?? "") ?? { figures: [], extra: 0 };
    this.squads.set(actor.id ?? "", { figures: [...figures, figure], extra });
  }

  step(key: string, by: number): void {
    if (by > 0 && this.foes.length >= MOST_ON_A_SIDE) throw new Refusal("sideTooBig", { limit: MOST_ON_A_SIDE });
    const squad = this.squads.get(key);
    if (!squad) return;
    squad.extra += by;
    if (by < 0 && membersOf(squad).length === 0) this.squads.delete(key);
  }

  remove(uuid: string): void {
    this.party = this.party.filter(({ actor }) => actor.uuid !== uuid);
  }

  /** `key` is a squad's, or the uuid of one of the party. */
  swap(key: string): void {
    const squad = this.squads.get(key);
    const friends = this.party.filter(({ actor }) => actor.uuid === key);
    this.squads.delete(key);
    this.remove(key);
    this.party = [...this.party, ...(squad ? membersOf(squad) : [])];
    for (const figure of friends) this.add(figure, false);
  }

  /** Forgets whoever has been deleted. */
  prune(): void {
    const remains = ({ actor }: Figure) => exists(actor);
    this.party = this.party.filter(remains);
    for (const [key, squad] of this.squads)
      if ((squad.figures = squad.figures.filter(remains)).length === 0) this.squads.delete(key);
  }
}
