export type Data = Record<string, unknown>;

export const isData = (value: unknown): value is Data =>
  typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;

export const asData = (value: unknown): Data => (isData(value) ? value : {});

export const asList = (value: unknown): Data[] => (Array.isArray(value) ? value.filter(isData) : []);

export const asText = (value: unknown): string => (typeof value === "string" ? value : "");

/** Copies plain objects and arrays. Class instances and sets are shared, not copied. */
export function deepClone<Value>(value: Value): Value {
  if (Array.isArray(value)) return value.map(deepClone) as Value;
  if (!isData(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, deepClone(inner)])) as Value;
}

export const getProperty = (object: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce<unknown>((at, key) => (typeof at === "object" && at ? Reflect.get(at, key) : undefined), object);

export const hasProperty = (object: unknown, path: string): boolean => getProperty(object, path) !== undefined;

/** It adds a step that is missing, and throws on one that holds null or a plain value. */
export function setProperty(object: object, path: string, value: unknown): void {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return;
  const last = keys.pop() ?? "";
  let at = object as Data;
  for (const key of keys) {
    if (at[key] === undefined) at[key] = {};
    if (typeof at[key] !== "object" || at[key] === null) throw new TypeError(`"${key}" of "${path}" holds no object.`);
    at = at[key] as Data;
  }
  at[last] = value;
}

/** An option that the sandbox lacks must not be ignored in silence. */
export function refuseOptions(name: string, others: object): void {
  const [option] = Object.keys(others);
  if (option) throw new Error(`The sandbox has no option "${option}" for ${name}.`);
}

/** Turns dotted keys into nesting, at every depth. */
export function expandObject(object: Data): Data {
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) {
    const existing = getProperty(expanded, path);
    const inner = isData(value) ? expandObject(value) : value;
    setProperty(expanded, path, isData(existing) && isData(inner) ? mergeObject(existing, inner) : inner);
  }
  return expanded;
}

export function mergeObject(original: Data, other: Data, options: Record<string, boolean> = {}): Data {
  const { overwrite = true, insertKeys = true, inplace = true, ...rest } = options;
  refuseOptions("mergeObject", rest);
  const target = inplace ? original : deepClone(original);
  for (const [key, value] of Object.entries(expandObject(other))) {
    const existing = target[key];
    if (isData(existing) && isData(value)) mergeObject(existing, value, { overwrite });
    else if (existing === undefined ? insertKeys : overwrite) target[key] = deepClone(value);
  }
  return target;
}

/** Applies an update: objects merge, arrays are replaced whole, and `-=key` removes a key. */
export function applyChanges(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (isData(value)) target[key] = applyChanges(asData(target[key]), value);
    else if (value !== undefined && key !== "__proto__") target[key] = deepClone(value);
  }
  return target;
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export const randomID = (length = 16): string =>
  Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join("");

export const escapeHTML = (text: string): string => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
