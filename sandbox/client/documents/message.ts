import { ArrayField, NumberField, StringField } from "../../common/fields.js";
import { asData, asText, type Data, escapeHTML } from "../../common/objects.js";
import type { DocumentName } from "../../common/protocol.js";
import { Roll } from "../dice.js";
import { Hooks } from "../hooks.js";
import { isV14, welcome } from "../socket.js";
import { h } from "../ui/dom.js";
import { Document, flag, number, object, reference, text } from "./document.js";
import { worldOf } from "./registry.js";
import type { User } from "./user.js";

export const MODES = isV14 ? ["public", "gm", "blind", "self"] : ["publicroll", "gmroll", "blindroll", "selfroll"];

export function applyMode(data: Data, mode: string): Data {
  if (!MODES.includes(mode)) throw new Error(`"${mode}" is not a mode in this generation.`);
  const gms = worldOf<User>("User")
    .filter(({ isGM }) => isGM)
    .map(({ id }) => id);
  const whisper = [[], gms, gms, [welcome.userId]][MODES.indexOf(mode)];
  return Object.assign(data, { whisper, blind: mode.startsWith("blind") });
}

export class ChatMessage extends Document {
  static override documentName: DocumentName = "ChatMessage";
  declare author: User | null;
  declare rolls: Roll[];
  declare whisper: string[];
  declare blind: boolean;
  declare content: string;
  declare flavor: string;

  static override fields() {
    return {
      ...super.fields(),
      type: text("base"),
      system: object(),
      author: new StringField({ initial: () => welcome.userId }),
      timestamp: new NumberField({ initial: () => Date.now() }),
      style: number(),
      content: text(),
      flavor: text(),
      speaker: object(),
      whisper: new ArrayField(text()),
      blind: flag(),
      rolls: new ArrayField(text()),
      sound: reference(),
    };
  }

  /** Rolls are stored as JSON and rebuilt from it, on the roller's client too. */
  static override cleanData(data: Data): Data {
    const rolls: unknown[] = Array.isArray(data.rolls) ? data.rolls : [];
    return super.cleanData({
      ...data,
      rolls: rolls.map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll))),
    });
  }

  /** The mode is ignored for a message with no rolls. */
  override async _preCreate(data: Data, options: Data, user: object): Promise<boolean | void> {
    const [own, other] = isV14 ? ["messageMode", "rollMode"] : ["rollMode", "messageMode"];
    if (options[other]) throw new Error(`"${other}" is not an option in this generation.`);
    if (options[own] && this.isRoll) this.updateSource(applyMode({}, asText(options[own])));
    return super._preCreate(data, options, user);
  }

  override prepareDerivedData(): void {
    this.author = worldOf<User>("User").get(asText(this._source.author)) ?? null;
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromData(JSON.parse(json)));
  }

  get isAuthor(): boolean {
    return this._source.author === welcome.userId;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** A whisper with rolls is still listed for everybody. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(welcome.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(welcome.userId) || (this.isAuthor && !this.blind);
  }

  async renderHTML(): Promise<HTMLElement> {
    const open = this.isContentVisible;
    const content = h("div.message-content");
    const dice = this.rolls.map(
      (roll) => `<div class="dice-roll">${open ? `${escapeHTML(roll.formula)} = <b>${roll.total}</b>` : "???"}</div>`,
    );
    content.innerHTML = this.isRoll && !(open && this.content.includes("<")) ? dice.join("") : this.content;
    const sender = (open && asText(asData(this._source.speaker).alias)) || this.author?.name;
    const recipients = this.whisper.map((id) => worldOf("User").get(id)?.name).join(", ");
    const header = h(
      "header.message-header",
      {},
      h("span.message-sender", {}, sender ?? ""),
      recipients && `To: ${recipients}`,
    );
    const element = h("li.chat-message.message", { "data-message-id": this.id ?? "" }, header, content);
    Hooks.callAll("renderChatMessageHTML", this, element, {});
    return element;
  }
}

Object.assign(ChatMessage, { [isV14 ? "applyMode" : "applyRollMode"]: applyMode });
