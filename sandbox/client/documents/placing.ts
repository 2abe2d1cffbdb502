import { asText, type Data } from "../../common/objects.js";
import type { Actor } from "./actor.js";
import type { Scene } from "./scene.js";

/** The data of a new token of an actor. Only a prototype token that asks for it is numbered. */
export function tokenDataOf(actor: Actor, scene: Scene): Data {
  const { name, actorLink, disposition, texture, lockRotation, sight, appendNumber } = actor.prototypeToken;
  const number = scene.tokens.filter(({ actorId }) => actorId === actor.id).length + 1;
  const numbered = appendNumber && !actorLink ? `${asText(name)} (${number})` : name;
  return { name: numbered, actorLink, disposition, texture, lockRotation, sight, actorId: actor.id };
}
