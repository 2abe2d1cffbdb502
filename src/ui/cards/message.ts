import { migrateSource } from "../../foundry/migrations/index.js";
import { UNLISTED } from "../../state/card.js";
import { cardTemplatesLoaded } from "../templates.js";

export class StarthrowMessage extends ChatMessage {
  static override migrateData(source: Parameters<typeof ChatMessage.migrateData>[0]) {
    return super.migrateData(migrateSource("ChatMessage", source));
  }

  /** Foundry lists a whispered roll for everyone, as a secret one. An unlisted card is shown to its author alone. */
  override get visible(): boolean {
    return super.visible && (this.isAuthor || foundry.utils.getProperty(this, UNLISTED) !== true);
  }

  /** A card is drawn in a hook, which cannot wait, so its templates are fetched first. An error here would stop the whole log. */
  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    await cardTemplatesLoaded().catch(console.warn);
    return super.renderHTML(...options);
  }
}
