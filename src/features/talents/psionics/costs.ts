import { idOf, itemsOf, type Person } from "../../../data/lookup.js";
import { cheapest, type Commitment } from "../../../rules/psionics.js";

export type Technique = Item.OfType<"technique">;

/** How long a technique commits Effort for this psychic. Other techniques can make a core one cheaper. */
export function commitmentOf({ system }: Technique, psychic: Person): Commitment {
  const known = system.level === 0 ? itemsOf(psychic, "technique") : [];
  const offers = known.flatMap(
    ({ system: other }) => (other.discipline === system.discipline && other.coreCommit) || [],
  );
  return cheapest([system.commit, ...offers]);
}

export const isPaidFor = (technique: Technique, { system }: Person): boolean =>
  technique.system.paysForScene && system.effort.paidFor[idOf(technique)] === true;
