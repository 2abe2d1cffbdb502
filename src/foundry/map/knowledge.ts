import { actorAt } from "../../data/lookup.js";
import { setting } from "../settings.js";

/** Whether this user may know a target's AC, its hit points and the odds of hitting it. */
export const knowsNumbers = (uuid: string): boolean =>
  game.user.isGM || setting("reveal") === "all" || (actorAt(uuid)?.testUserPermission(game.user, "OBSERVER") ?? false);

/** Whether this user may see a target's armour at work. */
export const knowsArmour = (uuid: string): boolean => setting("reveal") !== "nothing" || knowsNumbers(uuid);
