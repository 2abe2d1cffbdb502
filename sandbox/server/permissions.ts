import { asText, type Data } from "../common/objects.js";
import { GM_ROLE, OWNER, ownershipLevel, type Write } from "../common/protocol.js";
import type { Link } from "./store.js";

function isAllowed(userId: string, action: Write["action"], chain: Link[], actors: Data[]): boolean {
  const [root] = chain;
  const target = chain.at(-1);
  if (!root || !target) return false;
  const owns = (source: Data | undefined) => source !== undefined && ownershipLevel(source, userId) >= OWNER;

  const holder = chain.slice(0, -1).find(({ documentName }) => documentName === "Actor" || documentName === "Item");
  if (holder) return owns(holder.source);
  switch (target.documentName) {
    case "ChatMessage":
    case "Macro":
      return target.source.author === userId;
    case "Wall":
      return action === "update" && target.source.door === 1;
    case "User":
      return action === "update" && target.source._id === userId;
    case "Token":
    case "Combatant":
      return action === "update" && owns(actors.find(({ _id }) => _id === target.source.actorId));
    default:
      return action === "update" && owns(target.source);
  }
}

/** A GM may write anything. A player may write their own messages, macros and user, and what they own. */
export function checkPermission(user: Data, action: Write["action"], chain: Link[], actors: Data[]): void {
  if (user.role === GM_ROLE || isAllowed(asText(user._id), action, chain, actors)) return;
  throw new Error(`User ${asText(user.name)} lacks permission to ${action} ${chain.at(-1)?.documentName}.`);
}
