import { isCharacter } from "../../../data/lookup.js";
import { actorsOf } from "../../../foundry/map/tokens.js";
import { keywords } from "../../../foundry/text/vocabulary.js";
import { parseOptions } from "../../../rules/phrases.js";
import { ownedCharacter } from "../../../state/guards.js";
import { acting, type CommandSource } from "../../../ui/chat/commands.js";
import { ammoChecks, resupplies } from "./actions.js";

export async function ammoTyped(text: string, source: CommandSource): Promise<void> {
  const refills = parseOptions(text, keywords("resupply")).has("resupply");
  await (refills ? resupplies : ammoChecks)(actorsOf(await acting(source, { suits: isCharacter })).map(ownedCharacter));
}
