import { ArrayField, ObjectField, SchemaField, SetField } from "../../common/fields.js";
import { asData, asList, asText, type Data, getProperty, setProperty } from "../../common/objects.js";
import type { DocumentName } from "../../common/protocol.js";
import { isV14 } from "../socket.js";
import { Document, flag, name, number, object, reference, text } from "./document.js";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** In the order that they are applied. */
const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  subtract: (current, value) => current - value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};

interface Operation {
  key: string;
  type: string;
  value: string;
}

/** A change is read as a number, a text or a switch, whichever its key holds. */
function changed(current: unknown, { type, value }: Operation): unknown {
  if (typeof current === "string") return { add: current + value, override: value }[type] ?? current;
  const isSwitch = typeof current === "boolean";
  const result = OPERATIONS[type]?.(Number(current ?? 0), isSwitch ? Number(value === "true") : Number(value));
  return !Number.isFinite(result) ? current : isSwitch ? Boolean(result) : result;
}

export function applyEffects(actor: Document, effects: ActiveEffect[]): void {
  const order = Object.keys(OPERATIONS);
  // v14 sends `token.` changes to the actor's tokens, and the sandbox's tokens have nothing for them to change.
  const changes = effects
    .flatMap(({ operations }) => operations)
    .filter(({ key }) => !(isV14 && key.startsWith("token.")));
  for (const change of changes.sort((a, b) => order.indexOf(a.type) - order.indexOf(b.type)))
    setProperty(actor, change.key, changed(getProperty(actor, change.key), change));
}

const optional = () => number(null);

const timeFields = () =>
  isV14
    ? {
        duration: new SchemaField({ value: optional(), units: text("seconds"), expiry: reference(), expired: flag() }),
        start: new ObjectField({ nullable: true, initial: null }),
      }
    : {
        duration: new SchemaField({
          seconds: optional(),
          rounds: optional(),
          turns: optional(),
          startTime: optional(),
          startRound: optional(),
          startTurn: optional(),
          combat: reference(),
        }),
      };

/** v14's server upgrades an effect that is stored in the v13 shape. */
function inV14Shape({ changes, duration, ...rest }: Data): Data {
  const converted = asList(changes).map(({ mode, ...change }) => ({ ...change, type: MODES[Number(mode ?? 2)] }));
  const { seconds, rounds, startTime = null } = asData(duration);
  const timing =
    seconds === undefined && rounds === undefined
      ? { duration }
      : {
          duration: { value: seconds ?? rounds, units: rounds ? "rounds" : "seconds" },
          start: startTime === null ? null : { time: startTime },
        };
  return {
    ...rest,
    ...timing,
    system: { changes: [], ...asData(rest.system), ...(changes ? { changes: converted } : {}) },
  };
}

export class ActiveEffect extends Document {
  static override documentName: DocumentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare duration: Data;

  static override fields() {
    return {
      ...super.fields(),
      ...timeFields(),
      name: name(),
      img: text(),
      type: text("base"),
      system: object(),
      origin: reference(),
      description: text(),
      disabled: flag(),
      transfer: flag(true),
      statuses: new SetField(text()),
      ...(!isV14 && { changes: new ArrayField(new ObjectField()) }),
    };
  }

  static override cleanData(data: Data): Data {
    const source = super.cleanData(isV14 ? inV14Shape(data) : data);
    if (source.start && typeof asData(source.start).time !== "number")
      throw new Error("An effect's start needs a time.");
    return source;
  }

  get target(): Document | null {
    if (!this.parent) throw new Error("An effect with no parent has no target.");
    return this.parent.documentName === "Item" ? (this.transfer ? this.parent.parent : null) : this.parent;
  }

  /** v13 expires nothing. */
  get isSuppressed(): boolean {
    return this.duration.expired === true;
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get operations(): Operation[] {
    return asList(getProperty(this, isV14 ? "system.changes" : "changes")).map(({ key, type, mode, value }) => ({
      key: asText(key),
      type: isV14 ? asText(type) : (MODES[Number(mode ?? 2)] ?? ""),
      value: String(value),
    }));
  }
}

if (isV14) {
  Object.defineProperty(ActiveEffect.prototype, "changes", {
    get() {
      throw new Error("ActiveEffect#changes is deprecated on v14.");
    },
  });
}
