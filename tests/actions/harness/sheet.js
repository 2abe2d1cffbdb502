// What a user does on a sheet or in the builder, without the window.

/** Types into a box that takes "12", "+5" or "-75". */
export async function typeInto(tab, actor, box, text, key = "") {
  const { ACTOR_SAVERS } = await tab.load("sheets/actor-handlers");
  const { value, relative } = (await tab.load("rules/formula")).readAmount(text);
  return ACTOR_SAVERS[box](actor, value, key, relative ? value : null);
}

export async function sheetAction(tab, actor, action, key = "") {
  const { ACTOR_HANDLERS } = await tab.load("sheets/actor-handlers");
  return ACTOR_HANDLERS[action](actor, key, {});
}

export async function buy(tab, actor, path) {
  const { acquire } = await tab.load("features/inventory/actions");
  return acquire(await tab.entry(path), actor, { buy: true });
}

/** Goes through a level-up, taking the options named and else the first. Resolves to the function that gains it. */
export async function chooseLevel(tab, character, { dice = [], picks = [] } = {}) {
  const { readLibrary } = await tab.load("features/builder/library");
  const { levelSession, finishLevel } = await tab.load("features/builder/levels");
  const catalogue = await readLibrary(character);
  const session = levelSession(catalogue, character);
  const left = [...picks];
  tab.dice(...dice);
  await session.advance();
  while (session.question) {
    const ids = session.question.options.map(({ kind, key }) => `${kind}:${key}`);
    await session.answer(ids.includes(left[0]) ? left.shift() : ids[0]);
  }
  return () => finishLevel(catalogue, session, character);
}

export const gainLevel = async (tab, character, choices) => (await chooseLevel(tab, character, choices))();

export const takeBackLevel = async (tab, character) => (await tab.load("features/builder/levels")).levelDown(character);

/** Drops a document, or a compendium entry by its path, on a sheet. Gear that asks to be bought is taken free. */
export async function dropOn(tab, actor, what, place) {
  const { drop } = await tab.load("sheets/drops");
  const dropped = typeof what === "string" ? await tab.entry(what) : what;
  await tab.start(() => drop(actor, dropped, place));
  if (tab.dialog?.text.includes("Take free")) await tab.dialog.press("Take free");
}

export const clickSheet = (tab, actor, action, key) => tab.start(() => sheetAction(tab, actor, action, key));

export const viewOf = async (tab, subject, editing = false) =>
  (await tab.load("sheets/context/index")).viewOf(subject, editing);

/** The rows of one tab of a sheet, or of its section with a title. */
export async function rowsOf(tab, actor, panel, { title, editing } = {}) {
  const sections = (await viewOf(tab, actor, editing)).panels[panel].flat();
  return sections.flatMap((section) => (!title || section.title === title ? (section.rows ?? []) : []));
}

/** Makes a world item from a compendium entry. */
export async function worldCopy(gm, path, changes) {
  const { _id, ...data } = (await gm.entry(path)).toObject();
  return gm.Item.create(gm.foundry.utils.mergeObject(data, changes));
}
