import { type Details, Refusal } from "../../rules/refusal.js";
import type { Known, PluralKey, TextKey } from "./keys.js";

/** The text for a key under `STARTHROW`. It is plain text: escape it before it goes into markup. */
export function t<Key extends string>(key: Known<Key, TextKey>, details?: Details): string {
  const path = `STARTHROW.${key}`;
  if (!details) return game.i18n.localize(path);
  const strings = Object.entries(details).map(([name, value]) => [name, String(value)] as const);
  return game.i18n.format(path, Object.fromEntries(strings));
}

/** Picks the `one` or `other` form of a text by the rules of the user's language. */
export function plural<Key extends string>(key: Known<Key, PluralKey>, count: number, details: Details = {}): string {
  const form = new Intl.PluralRules(game.i18n.lang).select(count) === "one" ? "one" : "other";
  return t<string>(`${key}.${form}`, { count: formatNumber(count), ...details });
}

// Making a formatter is slow, and the language cannot change without a reload.
let numbers: Intl.NumberFormat | undefined;
let percentages: Intl.NumberFormat | undefined;

export const formatNumber = (value: number): string =>
  (numbers ??= new Intl.NumberFormat(game.i18n.lang)).format(value).replace("-", "−");

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const percent = (odds: number): string =>
  (percentages ??= new Intl.NumberFormat(game.i18n.lang, { style: "percent" })).format(odds);

/** Why something failed, in the user's language. */
export function explain(error: unknown): string {
  if (error instanceof Refusal) return t(`Refusal.${error.reason}`, error.details);
  return error instanceof Error ? error.message : String(error);
}
