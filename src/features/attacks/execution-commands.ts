import { isPerson } from "../../data/lookup.js";
import { acting, type CommandSource } from "../../ui/chat/commands.js";
import { chosenWeapon } from "./named-weapon.js";
import { execute } from "./executions.js";

const CAREFUL = { situation: { thrown: false, engaged: false, burst: false } };

export async function executeTyped(text: string, source: CommandSource): Promise<void> {
  for (const { actor } of await acting(source, { suits: isPerson, one: true }))
    await execute(chosenWeapon(actor, text, CAREFUL));
}
