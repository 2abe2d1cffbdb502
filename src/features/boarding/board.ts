import { type AnyActor, isDown, isNpc, isStarship, mountedGuns, type Starship } from "../../data/lookup.js";
import { mustBeInWorld, subjectOf } from "../../foundry/map/names.js";
import { shippedMap, type Square } from "../../foundry/map/plans.js";
import { sideOf } from "../../foundry/map/sides.js";
import { figureOf, party } from "../../foundry/map/tokens.js";
import { markOf } from "../../foundry/status-effects.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { fixedId } from "../../rules/hash.js";
import { create, unlessBeaten } from "../../state/documents.js";
import { mustBeGm } from "../../state/guards.js";
import { once } from "../../state/queue.js";
import { crewOf } from "./crew.js";

/** Crippled, or surrendered. A chase says which ships it has caught. */
export const isStopped = (actor: unknown): actor is Starship =>
  isStarship(actor) && (isDown(actor) || markOf(actor) === "surrender");

/** More people than squares share them. Tokens of one actor are numbered. */
async function tokensFor(people: readonly AnyActor[], squares: readonly Square[], size: number): Promise<object[]> {
  const placing = people.map(async (person, index) => {
    const [column, row] = squares[index % squares.length] ?? [0, 0];
    const place = { _id: foundry.utils.randomID(), x: column * size, y: row * size };
    // Someone who exists only as a token brings their wounds and their gear along.
    const own = person.token && { name: person.token.name, delta: person.token.toObject().delta };
    const token = await (person.token?.baseActor ?? person).getTokenDocument();
    const isOneOfMany = people.indexOf(person) !== people.lastIndexOf(person);
    const name = isOneOfMany ? `${token.name} ${index - people.indexOf(person) + 1}` : token.name;
    return { ...token.toObject(), name, ...own, ...place };
  });
  return Promise.all(placing);
}

async function deckFor(ship: Starship, attackers: readonly AnyActor[]): Promise<object> {
  const map = await shippedMap(
    sideOf(ship) === "foe" && mountedGuns(ship).length > 0 ? "raider-deck" : "merchant-deck",
  );
  const { lock = [], posts = [] } = map.flags[SYSTEM_ID] ?? {};
  const crew = await crewOf(ship, posts.length);
  const parties: AnyActor[][] = [];
  for (const attacker of attackers) parties.push(await crewOf(attacker, posts.length));
  const isFirst = (person: AnyActor, index: number) => isNpc(person) || parties.flat().indexOf(person) === index;
  const boarders = parties.flat().filter((person, index) => isFirst(person, index) && !crew.includes(person));
  const tokens = [
    ...(await tokensFor(boarders, lock, map.grid.size)),
    ...(await tokensFor(crew, posts, map.grid.size)),
  ];
  return { ...map, name: subjectOf(figureOf(ship)).name, tokens };
}

/** Takes the table to a ship's deck. A ship has one, so a second click goes back to it as it was left. */
export function board(ship: Starship, attackers: readonly AnyActor[]): Promise<void> {
  mustBeGm();
  mustBeInWorld(ship);
  const _id = fixedId("deck", ship.uuid);
  return once(`board ${_id}`, async () => {
    if (!game.scenes.has(_id)) {
      const deck = await deckFor(ship, attackers.length > 0 ? attackers : party());
      await unlessBeaten(create(Scene.implementation, [{ ...deck, _id }], { keepId: true }), () =>
        game.scenes.has(_id),
      );
    }
    await game.scenes.get(_id)?.activate();
  });
}
