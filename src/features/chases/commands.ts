import { selectedFigures } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { chaseFromMap } from "./dialogs.js";

export async function chaseTyped(text: string): Promise<unknown> {
  const phrase = new Phrase(text, keywords("dogfight"));
  phrase.finish();
  return chaseFromMap(selectedFigures(), { dogfight: phrase.has("dogfight") });
}
