import { asData, type Data, deepClone, isData } from "./objects.js";

/** A value that cleaning cannot repair. The write is dropped and the user is told. */
export class ValidationError extends Error {}

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  blank?: boolean;
  trim?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  choices?: string[] | Record<string, string>;
  validate?: (value: unknown) => boolean | void;
}

export class DataField implements FieldOptions {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare choices?: string[] | Record<string, string>;
  declare validate?: (value: unknown) => boolean | void;
  label = "";
  hint = "";
  parent: DataField | undefined;

  constructor(options: FieldOptions = {}) {
    Object.assign(this, { required: false, nullable: false }, options);
  }

  protected adopt<Child extends DataField>(child: Child): Child {
    if (child.parent) throw new Error("This field already has a parent.");
    child.parent = this;
    return child;
  }

  /** Casts, clamps and fills in a value, then checks it. */
  clean(given: unknown, path: string): unknown {
    let value = given;
    if (value === undefined) value = typeof this.initial === "function" ? this.initial() : deepClone(this.initial);
    if (value === null && this.nullable) return null;
    if (value === undefined && !this.required) return undefined;
    if (value === null || value === undefined) throw new ValidationError(`${path} may not be ${value}`);
    const cast = this.cast(value, path);
    if (this.validate?.(cast) === false) throw new ValidationError(`${path} is not valid`);
    return cast;
  }

  protected cast(value: unknown, _path: string): unknown {
    return value;
  }

  /** The prepared form of a stored value. */
  initialize(value: unknown): unknown {
    return deepClone(value);
  }
}

export class NumberField extends DataField {
  declare integer?: boolean;
  declare min?: number;
  declare max?: number;

  constructor(options: FieldOptions = {}) {
    super({ nullable: true, ...options });
  }

  protected override cast(value: unknown, path: string): number {
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    if (!Number.isFinite(number)) throw new ValidationError(`${path} must be a number`);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
}

export class StringField extends DataField {
  declare blank: boolean;

  constructor(options: FieldOptions = {}) {
    super({ blank: !options.choices, ...options });
  }

  override clean(given: unknown, path: string): unknown {
    if (given === "" && !this.blank && this.nullable) return null;
    const unsaid = given === undefined && this.initial === undefined && this.required && this.blank;
    return super.clean(unsaid ? "" : given, path);
  }

  protected override cast(value: unknown, path: string): string {
    const text = String(value).trim();
    if (text === "" && !this.blank) throw new ValidationError(`${path} may not be blank`);
    const choices = Array.isArray(this.choices) ? this.choices : this.choices && Object.keys(this.choices);
    if (text !== "" && choices?.includes(text) === false) throw new ValidationError(`${path}: ${text} is not a choice`);
    return text;
  }
}

export class HTMLField extends StringField {}

export class BooleanField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: false, ...options });
  }

  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class ObjectField extends DataField {
  constructor(options: FieldOptions = {}) {
    super({ required: true, initial: {}, ...options });
  }

  protected override cast(value: unknown, path: string): Data {
    if (!isData(value)) throw new ValidationError(`${path} must be an object`);
    return deepClone(value);
  }
}

export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Record<string, DataField>,
    options: FieldOptions = {},
  ) {
    super(options);
    for (const field of Object.values(fields)) this.adopt(field);
  }

  getField(path: string): DataField | undefined {
    const [head = "", ...rest] = path.split(".");
    const field = this.fields[head];
    if (rest.length === 0) return field;
    return field instanceof SchemaField ? field.getField(rest.join(".")) : undefined;
  }

  protected override cast(value: unknown, path: string): Data {
    if (!isData(value)) throw new ValidationError(`${path} must be an object`);
    const stray = Object.keys(value).find((key) => !Object.hasOwn(this.fields, key));
    if (stray) throw new Error(`${path}.${stray} is not in the schema, so Foundry would drop it silently.`);
    const cleaned: Data = {};
    for (const [key, field] of Object.entries(this.fields)) cleaned[key] = field.clean(value[key], `${path}.${key}`);
    return cleaned;
  }

  override initialize(value: unknown): Data {
    const prepared: Data = {};
    for (const [key, field] of Object.entries(this.fields)) prepared[key] = field.initialize(asData(value)[key]);
    return prepared;
  }
}

const mapValues = (object: unknown, change: (value: unknown, key: string) => unknown): Data =>
  Object.fromEntries(Object.entries(asData(object)).map(([key, value]) => [key, change(value, key)]));

export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super(options);
    this.adopt(element);
  }

  protected override cast(value: unknown, path: string): Data {
    return mapValues(value, (entry, key) => this.element.clean(entry, `${path}.${key}`));
  }

  override initialize(value: unknown): Data {
    return mapValues(value, (entry) => this.element.initialize(entry));
  }
}

export class ArrayField extends DataField {
  constructor(
    readonly element: DataField,
    options: FieldOptions = {},
  ) {
    super({ required: true, initial: [], ...options });
    this.adopt(element);
  }

  protected override cast(value: unknown, path: string): unknown[] {
    const entries: unknown = value instanceof Set ? [...value] : isData(value) ? Object.values(value) : value;
    if (!Array.isArray(entries)) throw new ValidationError(`${path} must be an array`);
    return entries.map((entry, index) => this.element.clean(entry, `${path}.${index}`));
  }

  override initialize(value: unknown): Iterable<unknown> {
    return Array.isArray(value) ? value.map((entry) => this.element.initialize(entry)) : [];
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown): Set<unknown> {
    return new Set(super.initialize(value));
  }
}
