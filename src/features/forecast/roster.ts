import { exists, isCharacter } from "../../data/lookup.js";
import { type Figure, figuresOf, party } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import { MOST_ON_A_SIDE } from "./actions.js";

/** Foes of one kind. Any more than there are figures stand where those do. */
export interface Squad {
  figures: Figure[];
  count: number;
}

/** A token's disposition says whose side it is on. Failing that, the players' own are the party. */
function isFriend({ actor, token }: Figure): boolean {
  const disposition = (token ?? actor.prototypeToken).disposition ?? 0;
  return disposition === 0 ? actor.hasPlayerOwner || isCharacter(actor) : disposition > 0;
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
    return [...this.squads.values()].flatMap(({ figures, count }) =>
      Array.from({ length: count }, (_, index) => figures[index % figures.length] ?? []).flat(),
    );
  }

  add(figure: Figure): void {
    const { actor } = figure;
    if (isFriend(figure)) this.party = [...this.party.filter((one) => one.actor.uuid !== actor.uuid), figure];
    else {
      const { figures, count } = this.squads.get(actor.id ?? "") ?? { figures: [], count: 0 };
      this.squads.set(actor.id ?? "", { figures: [...figures, figure], count: count + 1 });
    }
  }

  step(key: string, by: number): void {
    if (by > 0 && this.foes.length >= MOST_ON_A_SIDE) throw new Refusal("sideTooBig", { limit: MOST_ON_A_SIDE });
    const squad = this.squads.get(key);
    if (squad && (squad.count += by) <= 0) this.squads.delete(key);
  }

  remove(uuid: string): void {
    this.party = this.party.filter(({ actor }) => actor.uuid !== uuid);
  }

  /** Forgets whoever has been deleted. */
  prune(): void {
    const remains = ({ actor }: Figure) => exists(actor);
    this.party = this.party.filter(remains);
    for (const [key, { figures, count }] of this.squads) {
      const left = figures.filter(remains);
      if (left.length > 0)
        this.squads.set(key, { figures: left, count: Math.max(1, count - figures.length + left.length) });
      else this.squads.delete(key);
    }
  }
}
