// What a user does on a sheet or in the builder, without the window.

/** Types into a box that takes "12", "+5" or "-75". */
export async function typeInto(tab, actor, box, text, key = "") {
  const { ACTOR_SAVERS } = await tab.load("sheets/actor-handlers");
  return ACTOR_SAVERS[box](actor, text, key);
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
