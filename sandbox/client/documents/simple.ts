import { ArrayField, StringField } from "../../common/fields.js";
import type { Data } from "../../common/objects.js";
import type { DocumentName } from "../../common/protocol.js";
import type { Collection } from "../collection.js";
import { Hooks } from "../hooks.js";
import { welcome } from "../socket.js";
import { ownedFields } from "./actor.js";
import { Document, flag, name, number, object, reference, text } from "./document.js";
import { worldOf } from "./registry.js";

type Script = (...scope: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

export class Macro extends Document {
  static override documentName: DocumentName = "Macro";
  declare command: string;

  static override fields() {
    const author = new StringField({ initial: () => welcome.userId, nullable: true });
    return { ...super.fields(), ...ownedFields(), author, type: text("chat"), scope: text("global"), command: text() };
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (this.type === "chat") return Hooks.callAll("sandboxChatMacro", this.command);
    return new AsyncFunction("scope", "event", this.command).call(this, scope, scope.event);
  }
}

export class JournalEntryPage extends Document {
  static override documentName: DocumentName = "JournalEntryPage";
  declare text: { content: string };

  static override fields() {
    return { ...super.fields(), name: name(), type: text("text"), title: object(), text: object({ content: "" }) };
  }
}

export class JournalEntry extends Document {
  static override documentName: DocumentName = "JournalEntry";
  static override embedded: DocumentName[] = ["JournalEntryPage"];
  declare pages: Collection<JournalEntryPage>;

  static override fields() {
    const { img: _, ...owned } = ownedFields();
    return { ...super.fields(), ...owned, categories: new ArrayField(object()) };
  }
}

export class TableResult extends Document {
  static override documentName: DocumentName = "TableResult";
  declare range: number[];
  declare description: string;

  static override fields() {
    const result = { type: text("text"), name: text(), description: text(), range: new ArrayField(number()) };
    return { ...super.fields(), ...result, weight: number(1), drawn: flag() };
  }
}

export class RollTable extends Document {
  static override documentName: DocumentName = "RollTable";
  static override embedded: DocumentName[] = ["TableResult"];
  declare results: Collection<TableResult>;

  static override fields() {
    const table = { description: text(), formula: text(), replacement: flag(true), displayRoll: flag(true) };
    return { ...super.fields(), ...ownedFields(), ...table };
  }
}

export class Adventure extends Document {
  static override documentName: DocumentName = "Adventure";

  static override fields() {
    const kinds = [
      "actors",
      "cards",
      "combats",
      "folders",
      "items",
      "journal",
      "macros",
      "playlists",
      "scenes",
      "tables",
    ];
    const contents = Object.fromEntries(kinds.map((kind) => [kind, new ArrayField(object())]));
    return { ...super.fields(), ...ownedFields(), caption: text(), description: text(), ...contents };
  }
}

export class Folder extends Document {
  static override documentName: DocumentName = "Folder";

  static override fields() {
    return { ...super.fields(), name: name(), type: name(), folder: reference() };
  }

  get contents(): Document[] {
    return worldOf(this.type as DocumentName).filter(({ _source }) => _source.folder === this.id);
  }

  getSubfolders(recursive = false): Folder[] {
    const children = worldOf<Folder>("Folder").filter(({ _source }) => _source.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

export class Setting extends Document {
  static override documentName: DocumentName = "Setting";
  declare key: string;
  declare value: string;

  static override fields() {
    return { ...super.fields(), key: name(), value: text() };
  }
}
