export const hpOf = ({ system: { hp } }) => `${hp.value}/${hp.max}`;

export const statusesOf = (actor) => [...actor.statuses].map(String).sort();

/** How many of an item an actor has, in all its stacks. */
export const countOf = (actor, name) =>
  actor.items.filter((item) => item.name === name).reduce((sum, { system }) => sum + system.quantity, 0);

export const focusLevels = ({ items }) =>
  items.filter(({ type }) => type === "focus").reduce((sum, { system }) => sum + system.level, 0);

export async function everyoneOwns(gm, ...actors) {
  for (const actor of actors) await actor.update({ "ownership.default": 3 });
  await gm.table.idle();
}

/** Adds an effect that makes one change. The mode 2 adds, and 5 overrides. */
export async function addEffect(actor, key, value, mode = 2) {
  const data = { name: "Charm", changes: [{ key, mode, value: String(value) }] };
  return (await actor.createEmbeddedDocuments("ActiveEffect", [data]))[0];
}

export async function startCombat(gm, ...names) {
  const combat = await gm.Combat.create({});
  const { scene } = gm.canvas;
  const tokens = names.map((name) => scene.tokens.getName(name));
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.startCombat();
  await gm.table.idle();
  return combat;
}

export const fociOf = ({ items }) =>
  items
    .filter(({ type }) => type === "focus")
    .map(({ name, system }) => `${name} ${system.level} ${system.skill}`.trim());

export async function clearLog(gm) {
  await gm.ChatMessage.deleteDocuments(gm.cards.map(({ id }) => id));
  await gm.table.idle();
}

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

/** Picks a mode in the chat log. */
export const setRollMode = ({ game, table }, mode) =>
  table.generation === 13
    ? game.settings.set("core", "rollMode", V13_MODES[mode])
    : game.settings.set("core", "messageMode", mode);
