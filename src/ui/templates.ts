import { templatePath } from "../foundry/system.js";

/** Each file of `templates/partials` is the partial `st-<name>`. Chat needs only the first few. */
const CARD_PARTIALS = ["field", "blocks", "button", "chips", "entry", "lines", "medallion"];
const WINDOW_PARTIALS = ["faces", "row", "rows", "search", "section", "stat"];
const SHEET_PARTIALS = [
  "abilities",
  "add",
  "crew",
  "editor",
  "identity",
  "medicine",
  "menu",
  "pending",
  "perks",
  "power",
  "roll-options",
  "stores",
  "rules",
  "strip",
  "tab",
  "tabs",
  "uses",
  "value",
];

let cardTemplate: ((context: object) => string) | undefined;

/** Foundry reads a tooltip as markup, so its lines are escaped here, and again as the attribute is written. */
const tooltip = (...texts: unknown[]): string =>
  texts
    .flat()
    .flatMap((line) => (typeof line === "string" && line ? foundry.utils.escapeHTML(line) : []))
    .join("<br>");

/** Loads once. After a failure, the next call tries again. */
function loader(load: () => Promise<unknown>): () => Promise<unknown> {
  let loading: Promise<unknown> | undefined;
  return () =>
    (loading ??= load().catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

const loadPartials = (names: readonly string[]): Promise<unknown> =>
  foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(names.map((name) => [`st-${name}`, templatePath(`partials/${name}`)])),
  );

export const cardTemplatesLoaded = loader(async () => {
  Handlebars.registerHelper("st-tooltip", tooltip);
  [cardTemplate] = await Promise.all([
    foundry.applications.handlebars.getTemplate(templatePath("card")),
    loadPartials(CARD_PARTIALS),
  ]);
});

export const windowTemplatesLoaded = loader(() => Promise.all([cardTemplatesLoaded(), loadPartials(WINDOW_PARTIALS)]));

export const sheetTemplatesLoaded = loader(() => Promise.all([windowTemplatesLoaded(), loadPartials(SHEET_PARTIALS)]));

export const hasCardTemplate = (): boolean => cardTemplate !== undefined;

/** Synchronous, so that a card is complete by the time that chat measures and scrolls it. */
export const renderCardTemplate = (context: object): string => cardTemplate?.(context) ?? "";
