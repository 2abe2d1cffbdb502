// What a user does on a sheet or in the builder, without the window.

/** Types into a box that takes "12", "+5" or "-75". */
export async function typeInto(tab, actor, box, text, key = "") {
  const { ACTOR_SAVERS } = await tab.load("sheets/actor-handlers");
  const { value, relative } = (await tab.load("rules/amounts")).readAmount(text);
  return ACTOR_SAVERS[box](actor, value, key, relative ? value : null);
}

export async function sheetAction(tab, actor, action, key = "") {
  const { ACTOR_HANDLERS } = await tab.load("sheets/actor-handlers");
  return ACTOR_HANDLERS[action](actor, key, (await tab.load("ui/click")).readClick());
}

export async function buy(tab, actor, path) {
  const { acquire } = await tab.load("features/trade/acquire");
  return acquire([await tab.entry(path)], actor, { buy: true });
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
  const { readClick } = await tab.load("ui/click");
  return () => finishLevel(catalogue, session, character, { wasDue: false, mode: readClick().mode });
}

export const gainLevel = async (tab, character, choices) => (await chooseLevel(tab, character, choices))();

export const takeBackLevel = async (tab, character) =>
  (await tab.load("features/builder/levels")).levelDown(character, { mode: "public" });

/** Drops a document, or a compendium entry by its path, on a sheet. Gear that asks to be bought is taken free. */
export async function dropOn(tab, actor, what, place) {
  const { drop } = await tab.load("sheets/drops");
  const dropped = typeof what === "string" ? await tab.entry(what) : what;
  await tab.start(() => drop(actor, dropped, { mode: "public", ...place }));
  if (tab.dialog?.text.includes("Take free")) await tab.dialog.press("Take free");
}

export const clickSheet = (tab, actor, action, key) => tab.start(() => sheetAction(tab, actor, action, key));

/** What each part of a sheet is drawn from, by the part's name. */
export async function viewOf(tab, subject, editing = false) {
  const { contextOf } = await tab.load("sheets/context/index");
  const parts = Object.keys(subject.sheet.constructor.PARTS);
  return Object.fromEntries(
    await Promise.all(parts.map(async (part) => [part, await contextOf(subject, part, editing)])),
  );
}

/** Opens a sheet, and yields its element with each tab drawn in turn. */
export async function* everyTab(tab, subject, editing = false) {
  const sheet = Object.assign(subject.sheet, { editing });
  await sheet.render({ force: true });
  for (const { id } of sheet.constructor.TABS.primary?.tabs ?? [{}]) {
    if (id) sheet.changeTab(id, "primary");
    await tab.table.idle();
    yield sheet.element;
  }
  await sheet.close();
}

/** Makes a world item from a compendium entry. */
export async function worldCopy(gm, path, changes) {
  const { _id, ...data } = (await gm.entry(path)).toObject();
  return gm.Item.create(gm.foundry.utils.mergeObject(data, changes));
}
