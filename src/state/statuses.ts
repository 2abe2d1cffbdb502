import { occupant, seatedUuids } from "../data/actors/craft.js";
import { type AnyActor, type Craft, isCraft } from "../data/lookup.js";
import { figureOf, subjectOf } from "../foundry/map/tokens.js";
import { modifier } from "../rules/modifiers.js";
import { type Condition, CONDITIONS } from "../rules/people.js";
import { inTurn } from "./documents.js";
import { mustOwn } from "./guards.js";
import { postCard } from "./post.js";
import { untilFinished } from "./unfinished.js";

/** Returns whether this client made the change. Losing a race to another client is no error. */
export async function setStatus(actor: AnyActor, status: string, active: boolean, overlay = false): Promise<boolean> {
  if (actor.statuses.has(status) === active) return false;
  mustOwn(actor);
  // An owner's write is refused only when another client has got there first.
  const made = await actor.toggleStatusEffect(status, { active, overlay }).then(
    () => true,
    () => false,
  );
  return made && actor.statuses.has(status) === active;
}

async function reportWreck(craft: Craft): Promise<void> {
  const aboard = seatedUuids(craft, craft.system.crew).flatMap((uuid) => occupant(uuid) ?? []);
  if (aboard.length === 0) return;
  const speaker = figureOf(craft);
  const lines = aboard.map((person) => modifier("aboard", 0, subjectOf(figureOf(person)).name));
  const system = { occasion: craft.system.condition, sections: [{ ...subjectOf(speaker), lines }] };
  await postCard("report", system, { mode: speaker.token?.hidden ? "gm" : "public", speaker });
}

/** A status that some other effect gives cannot be switched off, so the attempts are counted. */
const MOST_WRITES = 12;

/** Sets the statuses that follow from hit points. Calling it again changes nothing. */
export function syncConditions(actor: AnyActor): Promise<void> {
  const sync = async () => {
    const isWrong = (condition: Condition) => actor.statuses.has(condition) !== (condition === actor.system.condition);
    // Another client's write can land while ours travels, so look again after each.
    for (let writes = 0; writes < MOST_WRITES; writes++) {
      const wrong = CONDITIONS.find(isWrong);
      if (!wrong) return;
      const changed = await setStatus(actor, wrong, wrong === actor.system.condition, true);
      if (changed && isCraft(actor) && wrong === actor.system.condition) await reportWreck(actor);
    }
  };
  return untilFinished(actor.uuid, () => inTurn(`conditions ${actor.uuid}`, sync));
}
