import Handlebars from "handlebars/dist/handlebars.js";
import { escapeHTML } from "../../common/objects.js";
import { i18n } from "../i18n.js";

type Template = (context: object, options?: object) => string;
type Options = { hash: Record<string, unknown> };

const loaded = new Map<string, Promise<Template>>();

export function getTemplate(path: string, alias = path): Promise<Template> {
  const fetchTemplate = async () => {
    const response = await fetch(path);
    if (!response.ok) throw new Error(`There is no template at ${path}.`);
    const template = Handlebars.compile(await response.text(), { preventIndent: true });
    Handlebars.registerPartial(alias, template);
    return template;
  };
  const forget = (error: unknown) => {
    loaded.delete(alias);
    throw error;
  };
  if (!loaded.has(alias)) loaded.set(alias, fetchTemplate().catch(forget));
  return loaded.get(alias) as Promise<Template>;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  const entries = Array.isArray(paths) ? paths.map((path) => [path, path] as const) : Object.entries(paths);
  return Promise.all(entries.map(([alias, path]) => getTemplate(path, alias)));
}

export const renderTemplate = async (path: string, context: object): Promise<string> =>
  (await getTemplate(path))(context, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

function selectOptions(choices: Record<string, string>, { hash }: Options): Handlebars.SafeString {
  const entries = [...(typeof hash.blank === "string" ? [["", hash.blank]] : []), ...Object.entries(choices)];
  const options = entries.map(([value = "", label = ""]) => {
    const selected = value === String(hash.selected) ? " selected" : "";
    return `<option value="${escapeHTML(value)}"${selected}>${escapeHTML(hash.localize ? i18n.localize(label) : label)}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

// Only helpers that both generations have, and of those only the ones in use.
Handlebars.registerHelper({
  localize: (key: unknown, { hash }: Options) => i18n.format(String(key), hash),
  selectOptions,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...parts: unknown[]) => new Handlebars.SafeString(parts.slice(0, -1).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  eq: (a: unknown, b: unknown) => a === b,
  gt: (a: number, b: number) => a > b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
  or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
});

export { Handlebars };
