import fields = foundry.data.fields;

interface Bounds {
  min?: number;
  max?: number;
}

type Given<Initial> = { required: true; nullable: false; initial: Initial };
type Optional = { required: true; nullable: true; initial: null };
type NumberField = fields.NumberField<Given<number>>;
type ChoiceField<Key extends string> = fields.StringField<Given<string>, Key, Key, Key>;

export const decimal = (initial = 0, bounds: Bounds = {}): NumberField =>
  new fields.NumberField<Given<number>>({ required: true, nullable: false, initial, ...bounds });

export const integer = (initial = 0, bounds: Bounds = {}): NumberField => {
  const whole = { ...bounds, integer: true };
  return decimal(initial, whole);
};

export const count = (initial = 0): NumberField => integer(initial, { min: 0 });

export const optionalDecimal = (bounds: Bounds = {}): fields.NumberField<Optional> =>
  new fields.NumberField<Optional>({ required: true, nullable: true, initial: null, ...bounds });

export const optionalInteger = (bounds: Bounds = {}): fields.NumberField<Optional> => {
  const whole = { ...bounds, integer: true };
  return optionalDecimal(whole);
};

export const flag = (initial = false): fields.BooleanField<Given<boolean>> =>
  new fields.BooleanField({ required: true, nullable: false, initial });

export const optionalFlag = (): fields.BooleanField<Optional> =>
  new fields.BooleanField({ required: true, nullable: true, initial: null });

export const text = (initial = ""): fields.StringField<Given<string>> =>
  new fields.StringField({ required: true, nullable: false, initial });

export const html = (): fields.HTMLField<Given<string>> =>
  new fields.HTMLField({ required: true, nullable: false, initial: "" });

export function choice<Key extends string>(keys: readonly Key[], initial: NoInfer<Key>): ChoiceField<Key> {
  const limits = { choices: [...keys], blank: initial === "" };
  return new fields.StringField<Given<string>, Key, Key, Key>({ required: true, nullable: false, initial, ...limits });
}

/** One of the keys, or blank. */
export const optionalChoice = <Key extends string>(keys: readonly Key[]): ChoiceField<Key | ""> =>
  choice<Key | "">(keys, "");

export const group = <Schema extends fields.DataSchema>(schema: Schema): fields.SchemaField<Schema> =>
  new fields.SchemaField<Schema>(schema);

export const list = <Field extends fields.DataField.Any>(element: Field): fields.ArrayField<Field> =>
  new fields.ArrayField(element);

type MapOptions = { initial: () => Record<string, never> };

export const map = <Field extends fields.DataField.Any>(
  element: Field,
  initial: () => object = () => ({}),
): fields.TypedObjectField<Field, MapOptions> =>
  new fields.TypedObjectField<Field, MapOptions>(element, { initial } as MapOptions);

export const keySet = <Key extends string>(keys: readonly [Key, ...Key[]]): fields.SetField<ChoiceField<Key>> =>
  new fields.SetField(choice(keys, keys[0]));

export const modifiers = () => list(group({ key: text(), label: text(), value: integer() }));

/** The prepared values of a schema. */
export type Values<Make extends () => fields.DataSchema> = fields.SchemaField.InitializedData<ReturnType<Make>>;

/** Marks the entry of a map that an unlinked token has removed, and would otherwise inherit again. */
export const removable = () => ({ removed: flag() });

export const withoutRemoved = <Entry extends { removed: boolean }>(
  entries: Record<string, Entry>,
): Record<string, Entry> => Object.fromEntries(Object.entries(entries).filter(([, { removed }]) => !removed));
