import { migrateSource } from "../../foundry/migrations.js";
import { templatesLoaded } from "../templates.js";
import { loadFace } from "./registry.js";

export class StarthrowMessage extends ChatMessage {
  static override migrateData(source: Parameters<typeof ChatMessage.migrateData>[0]) {
    return super.migrateData(migrateSource("ChatMessage", source));
  }

  /** A card is drawn in a hook, which cannot wait, so what it needs is fetched first. */
  override async renderHTML(...options: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    await Promise.all([templatesLoaded(), loadFace(this.type)]);
    return super.renderHTML(...options);
  }
}
