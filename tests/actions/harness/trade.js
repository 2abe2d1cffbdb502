// Shopping, without the window.

/** Fills a basket as the window does. `wanted` and `sold` are quantities by name. */
export async function checkOut(tab, buyer, wanted, { sold = {}, shop = null, free, catalogue } = {}) {
  const { readCatalogue, waresFor, waresOf } = await tab.load("features/trade/shops/wares");
  const orders = (wares, names) =>
    wares.flatMap((ware) => (names[ware.item.name] ? { ...ware, quantity: names[ware.item.name] } : []));
  const own = shop && tab.card(shop);
  const basket = {
    buys: orders(waresFor(buyer, own, catalogue ?? (await readCatalogue())), wanted),
    sales: orders(waresOf(buyer), sold),
  };
  await (await tab.load("features/trade/shops/actions")).checkOut(buyer, basket, own, { free });
}

export async function postShop(gm, stall) {
  const stock = [{ item: await gm.entry("weapons/shotgun"), quantity: 1 }];
  const card = await (
    await gm.load("features/trade/shops/actions")
  ).postShop({ name: "Stall", asks: 200, pays: 10, maxTl: null, stock, limited: true, ...stall });
  await gm.table.idle();
  return card;
}
