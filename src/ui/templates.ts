import { templatePath } from "../foundry/system.js";
import { meaningOf } from "../foundry/text/terms.js";
import { termAttributes, tooltip } from "./terms.js";

/** Each file of `templates/partials` is the partial `st-<name>`. Chat needs only the first few. */
const CARD_PARTIALS = ["field", "blocks", "button", "chips", "entry", "lines", "medallion"];
const WINDOW_PARTIALS = ["faces", "row", "rows", "search", "section", "stat"];
const SHEET_PARTIALS = [
  "abilities",
  "add",
  "crew",
  "editor",
  "growth",
  "identity",
  "medicine",
  "menu",
  "pending",
  "perks",
  "power",
  "roll-options",
  "stores",
  "rules",
  "skills",
  "strip",
  "tab",
  "tabs",
  "uses",
  "value",
];

let cardTemplate: ((context: object) => string) | undefined;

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
  Handlebars.registerHelper("st-meaning", meaningOf);
  Handlebars.registerHelper("st-term", termAttributes);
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
