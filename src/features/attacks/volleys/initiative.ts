import { type Fight, idOf, isCharacter, isNpc, isOurActor } from "../../../data/lookup.js";
import { sideOf } from "../../../foundry/map/sides.js";
import { type Figure, figureOf } from "../../../foundry/map/tokens.js";
import { Refusal } from "../../../rules/refusal.js";
import { update } from "../../../state/documents.js";
import { mustBeGm } from "../../../state/guards.js";
import { once } from "../../../state/queue.js";
import type { Click } from "../../../ui/click.js";

type Member = Combatant.Implementation;

/** The selected are one squad. With fewer than two, each kind of NPC that has yet to roll is one, on each side. */
function squadsIn({ combatants }: Fight, figures: readonly Figure[]): Member[][] {
  const members = combatants.filter(({ actor }) => isOurActor(actor) && !isCharacter(actor));

  const selected = members.filter(({ token }) => figures.some((figure) => figure.token === token));
  if (selected.length > 1) return [selected];
  const waiting = members.filter(({ initiative }) => initiative === null);
  return [...Map.groupBy(waiting, ({ actorId, token }) => `${actorId} ${token && sideOf(figureOf(token))}`).values()];
}

const quickness = (actor: unknown): number => (isNpc(actor) ? actor.system.initiativeModifier : 0);

/** The fallen lead nobody. A hidden one would roll in secret, so those in view come next. */
const leadsFirst = (a: Member, b: Member): number =>
  Number(a.isDefeated) - Number(b.isDefeated) ||
  Number(a.hidden) - Number(b.hidden) ||
  quickness(b.actor) - quickness(a.actor);

/** The quickest of each squad rolls as usual, and the rest take that number. */
export function rollSquadInitiative(combat: Fight, { selected }: Pick<Click, "selected">): Promise<void> {
  mustBeGm();

  return once(`squads ${combat.id}`, async () => {
    const squads = squadsIn(combat, selected);
    if (squads.length === 0) throw new Refusal("noSquad");
    for (const squad of squads) {
      const [leader, ...others] = squad.toSorted(leadsFirst);
      if (!leader) continue;
      await combat.rollInitiative([idOf(leader)]);
      await Promise.all(others.map((member) => update(member, { initiative: leader.initiative })));
    }
  });
}
