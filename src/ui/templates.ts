import { templatePath } from "../foundry/system.js";

const PARTIALS = ["button", "chips", "field", "lines", "stat", "rows", "section"];

let cardTemplate: ((context: object) => string) | undefined;
let loading: Promise<unknown> | undefined;

async function load(): Promise<void> {
  const { getTemplate, loadTemplates } = foundry.applications.handlebars;
  const partials = Object.fromEntries(PARTIALS.map((name) => [`st-${name}`, templatePath(`partials/${name}`)]));
  [cardTemplate] = await Promise.all([getTemplate(templatePath("card")), loadTemplates(partials)]);
}

/** Resolves once the partials and the card's template are there. Old messages render during start-up. */
export const templatesLoaded = (): Promise<unknown> => (loading ??= load());

/** Synchronous, so that a card is complete by the time that chat measures and scrolls it. */
export const renderCardTemplate = (context: object): string => cardTemplate?.(context) ?? "";
