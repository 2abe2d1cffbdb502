import { dataNamespaces, type TypeDataModel } from "../sandbox/common/model.js";

// The source reads these globals as it loads. Only the fields are used here.
const applications = { api: { ApplicationV2: Object, HandlebarsApplicationMixin: (base: object) => base } };
Object.assign(globalThis, { foundry: { ...dataNamespaces, applications, dice: { Roll: Object } }, Hooks: {} });
const { ACTOR_MODELS, ITEM_MODELS } = await import("../src/data/models.js");
const { FEATURES } = await import("../src/features/index.js");
const { gather } = await import("../src/ui/feature.js");

const cards = Object.entries(gather(FEATURES, "cards")).map(([type, { model }]) => [type, model]);
const models: Record<string, object> = {
  Actor: ACTOR_MODELS,
  Item: ITEM_MODELS,
  ChatMessage: Object.fromEntries(cards),
};

/** The system's own data models, running in Node. */
export const MODELS = models as Record<string, Record<string, typeof TypeDataModel>>;
