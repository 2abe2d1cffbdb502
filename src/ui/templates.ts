import { templatePath } from "../foundry/system.js";

const PARTIALS = ["button", "chips", "field", "lines", "search", "stat", "rows", "section"];

let cardTemplate: ((context: object) => string) | undefined;
let loading: Promise<unknown> | undefined;

/** Foundry reads a tooltip as markup, so its lines are escaped here, and again as the attribute is written. */
const tooltip = (...texts: unknown[]): string =>
  texts
    .flat()
    .flatMap((line) => (typeof line === "string" && line ? foundry.utils.escapeHTML(line) : []))
    .join("<br>");

async function load(): Promise<void> {
  Handlebars.registerHelper("st-tooltip", tooltip);
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const partials = Object.fromEntries(PARTIALS.map((name) => [`st-${name}`, templatePath(`partials/${name}`)]));
  [cardTemplate] = await Promise.all([getTemplate(templatePath("card")), loadTemplates(partials)]);
}

/** Resolves once the partials and the card's template are there. After a failure, the next call tries again. */
export const templatesLoaded = (): Promise<unknown> =>
  (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));

export const hasCardTemplate = (): boolean => cardTemplate !== undefined;

/** Synchronous, so that a card is complete by the time that chat measures and scrolls it. */
export const renderCardTemplate = (context: object): string => cardTemplate?.(context) ?? "";
