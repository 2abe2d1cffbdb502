import { aboard } from "../../data/actors/crew.js";
import { DISPOSITIONS } from "../../data/actors/token-defaults.js";
import {
  actorAt,
  type AnyActor,
  isCraft,
  isDead,
  isNpc,
  isStarship,
  keyOf,
  packDocuments,
  type Starship,
} from "../../data/lookup.js";
import { subjectOf } from "../../foundry/map/names.js";
import { isOfParty, sideOf } from "../../foundry/map/sides.js";
import { figureOf, party } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { fixedId } from "../../rules/hash.js";
import { clamp } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { create, unlessBeaten } from "../../state/documents.js";

/** An NPC with a ship's crew bonus, made once, for a ship that has nobody seated. */
async function stockCrew(ship: Starship): Promise<AnyActor> {
  const _id = fixedId("crew", ship.uuid);
  const find = () => actorAt(`Actor.${_id}`);
  const npcs: unknown[] = await packDocuments("npcs");
  const model = npcs.filter(isNpc).find((npc) => keyOf(npc) === (sideOf(ship) === "foe" ? "pirate" : "guard"));
  if (model && !find()) {
    const { crewBonus, moraleDm } = ship.system;
    const name = t("Boarding.crewOf", { name: subjectOf(figureOf(ship)).name });
    const data = foundry.utils.mergeObject(model.toObject(), {
      _id,
      name,
      folder: ship.folder?.id ?? null,
      prototypeToken: { name, disposition: DISPOSITIONS[sideOf(ship)] },
      system: { attackBonus: crewBonus, skillDm: crewBonus, moraleDm, rollsHp: false },
    });
    await unlessBeaten(create(Actor.implementation, [data], { keepId: true }), () => find() !== null);
  }
  const made = find();
  if (!made) throw new Refusal("notSaved");
  return made;
}

const FEWEST_STOCK = 2;

/** The party is aboard its own craft, seated or not, and leaves its prisoners there. Any other has those who are seated, or else as many hands as the hull needs, up to `most`. */
export async function crewOf(actor: AnyActor, most: number): Promise<AnyActor[]> {
  if (!isCraft(actor)) return [actor];
  const seated = aboard(actor).flatMap(({ person }) => (isDead(person) ? [] : person));
  if (isOfParty(actor)) return [...new Set([...seated.filter((person) => sideOf(person) !== "foe"), ...party()])];
  if (seated.length > 0 || !isStarship(actor)) return seated;
  return Array<AnyActor>(clamp(actor.system.crew.min, FEWEST_STOCK, most)).fill(await stockCrew(actor));
}
