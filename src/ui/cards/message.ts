import { migrateSource } from "../../foundry/migrations.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { isCard } from "../../state/card.js";
import { cardTemplatesLoaded } from "../templates.js";
import { present } from "../widgets.js";
import { loadPresenter } from "./registry.js";

export const UNLISTED = `flags.${SYSTEM_ID}.unlisted`;

/** A card that asks something also draws its answers. */
const typesShownBy = (message: unknown): string[] =>
  isCard(message) ? present(message.type, message.system.question?.type) : [];

export class StarthrowMessage extends ChatMessage {
  static override migrateData(source: Parameters<typeof ChatMessage.migrateData>[0]) {
    return super.migrateData(migrateSource("ChatMessage", source));
  }

  /** Foundry lists a whispered roll for everyone, as a secret one. An unlisted card is shown to its author alone. */
  override get visible(): boolean {
    return super.visible && (this.isAuthor || foundry.utils.getProperty(this, UNLISTED) !== true);
  }

  /** A card is drawn in a hook, which cannot wait, so what it needs is fetched first. An error here would stop the whole log. */
  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    await Promise.all([cardTemplatesLoaded(), ...typesShownBy(this).map(loadPresenter)]).catch(console.warn);
    return super.renderHTML(...options);
  }
}
