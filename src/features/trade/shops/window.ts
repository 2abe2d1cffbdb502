import { type AnyActor, exists, idOf, isStarship } from "../../../data/lookup.js";
import { changesTo } from "../../../foundry/hooks.js";
import { nameOf } from "../../../foundry/map/names.js";
import { attempt } from "../../../foundry/notify.js";
import { templatePath } from "../../../foundry/system.js";
import { t } from "../../../foundry/text/i18n.js";
import { type CardOf, isCardOf } from "../../../state/card.js";
import { mustBeGm, mustWrite, oneOf } from "../../../state/guards.js";
import { once } from "../../../state/queue.js";
import { type Choices, choicesOf, type Field, optionsOf } from "../../../ui/fields.js";
import { actionsFrom, type Handlers, type Savers, takeChange } from "../../../ui/handlers.js";
import { openSheet, show } from "../../../ui/open.js";
import { Searches } from "../../../ui/search.js";
import { present } from "../../../ui/widgets.js";
import { type Drawing, StarthrowWindow } from "../../../ui/window.js";
import { pileOf } from "../piles/card.js";
import { type Basket, checkOut } from "./actions.js";
import { basketView, MOST_OF_ONE } from "./basket.js";
import { postShopDialog } from "./dialogs.js";
import { type Column, COLUMNS, kindOf, KINDS, rowsOf } from "./table.js";
import { openShops, portFor, readCatalogue, type Shop, tlOf, type Ware, waresFor, waresOf } from "./wares.js";

const HANDLERS = {
  add: (app, key) => app.order(key, (app.quantities.get(key) ?? 0) + 1),
  remove: (app, key) => app.order(key, 0),
  inspect: (app, key) => openSheet(app.wareAt(key)?.item ?? null),
  side: (app, key) => app.filter({ selling: key === "sell", kind: "" }),
  sort: (app, key) =>
    app.filter({ by: oneOf(COLUMNS, key), descending: app.filters.by === key && !app.filters.descending }),
  pay: (app) => app.pay(false),
  takeFree: (app) => app.pay(true),
  postShop: (app) => postShopDialog(app.basket.buys),
} satisfies Handlers<ShopWindow>;

const SAVERS = {
  quantity: (app, value, key) => app.quantities.set(key, Number(value)),
  kind: (app, value) => (app.filters.kind = String(value)),
  anywhere: (app, value) => (app.anywhere = value === true),
  maxTl: (app, value) => (app.filters.maxTl = String(value)),
  shop: (app, id) => app.enter(openShops().find((shop) => shop.id === id) ?? null),
} satisfies Savers<ShopWindow>;

const select = (change: "kind" | "maxTl" | "shop", choices: Choices, value: string): Field<keyof typeof SAVERS> => ({
  change,
  type: "select",
  label: t(`Shop.filter.${change}`),
  value,
  options: optionsOf(choices, value),
});

const portText = (port: ReturnType<typeof portFor>): string =>
  port
    ? t(port.shop ? (port.fittings ? "Shop.atPort" : "Shop.atSmallPort") : "Refusal.noShopHere", {
        place: port.name,
        tl: port.tl,
      })
    : "";

class ShopWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["st-shop"],
    window: { resizable: true },
    position: { width: 680, height: 640 },
    actions: actionsFrom((app: ShopWindow) => app, HANDLERS),
  };
  static override PARTS = {
    wares: { template: templatePath("shop/wares"), scrollable: [".st-panel"] },
    basket: { template: templatePath("shop/basket"), scrollable: [".st-rows"] },
  };

  /** By a ware's key. */
  readonly quantities = new Map<string, number>();
  readonly filters = { selling: false, kind: "", maxTl: "", by: "name" as Column, descending: false };
  catalogue: Ware[] = [];
  /** The GM has set the port aside. */
  anywhere = false;
  protected override watched = changesTo("Actor", "Item", "ChatMessage", "Token", "Setting");
  #shop: Shop = null;
  readonly #searches = new Searches();
  #waresShown = "";

  constructor(readonly buyer: AnyActor | null) {
    super();
  }

  override get title(): string {
    return this.buyer ? t("Shop.titleFor", { name: nameOf(this.buyer) }) : t("Trade.shop");
  }

  get #port(): ReturnType<typeof portFor> {
    return this.anywhere ? null : portFor(this.buyer, this.#shop);
  }

  get #onSale(): Ware[] {
    return waresFor(this.buyer, this.#shop, this.catalogue, this.#port);
  }

  /** Whatever has run out or gone drops out of it. */
  get basket(): Basket {
    const ordersIn = (wares: Ware[]) =>
      wares.flatMap((ware) => {
        const quantity = Math.min(this.quantities.get(ware.key) ?? 0, ware.stock, MOST_OF_ONE);
        return quantity > 0 ? { ...ware, quantity } : [];
      });
    return { buys: ordersIn(this.#onSale), sales: ordersIn(waresOf(this.buyer)) };
  }

  wareAt(key: string): Ware | undefined {
    return [...this.#onSale, ...waresOf(this.buyer)].find((ware) => ware.key === key);
  }

  async restock(): Promise<void> {
    this.catalogue = await readCatalogue();
    if (this.rendered) await this.render();
  }

  /** A shop that has shut gives way to the open market. */
  enter(shop: Shop = this.#shop && openShops().includes(this.#shop) ? this.#shop : null): void {
    if (shop !== this.#shop) this.quantities.clear();
    this.#shop = shop;
  }

  order(key: string, quantity: number): Promise<unknown> {
    this.quantities.set(key, Math.min(quantity, this.wareAt(key)?.stock ?? 0));
    return this.render({ parts: ["basket"] });
  }

  filter(changes: Partial<ShopWindow["filters"]>): Promise<unknown> {
    Object.assign(this.filters, changes);
    return this.render();
  }

  pay(free: boolean): Promise<unknown> {
    return once(this.id, async () => {
      if (this.buyer) await checkOut(this.buyer, this.basket, this.#shop, { free, anywhere: this.anywhere });
      this.quantities.clear();
      return this.#refresh();
    });
  }

  /** The list is long, and a purchase seldom changes it. */
  #refresh(): Promise<unknown> {
    return this.render(JSON.stringify(this.#waresView()) === this.#waresShown ? { parts: ["basket"] } : {});
  }

  #fields(wares: readonly Ware[]): Field<keyof typeof SAVERS>[] {
    const kinds = KINDS.filter((kind) => kind === this.filters.kind || wares.some(({ item }) => kindOf(item) === kind));
    const tls = [...new Set(wares.flatMap(({ item }) => tlOf(item) ?? []))].sort((a, b) => a - b).map(String);
    const shops = openShops().map((shop) => [idOf(shop), shop.system.title] as const);
    return present<Field<keyof typeof SAVERS>>(
      select(
        "kind",
        choicesOf(["", ...kinds], (kind) => t(`Shop.kind.${kind || "all"}`)),
        this.filters.kind,
      ),
      select(
        "maxTl",
        choicesOf(["", ...tls], (tl) => t(tl ? "Shop.upToTl" : "Shop.anyTl", { tl })),
        this.filters.maxTl,
      ),
      game.user.isGM &&
        portFor(this.buyer, this.#shop) && {
          change: "anywhere",
          type: "checkbox",
          label: t("Shop.anywhere"),
          value: this.anywhere,
        },
      shops.length > 0 && select("shop", [["", t("Shop.openMarket")], ...shops], this.#shop?.id ?? ""),
    );
  }

  #waresView(): object {
    const { selling, kind, maxTl, by, descending } = this.filters;
    const wares = selling ? waresOf(this.buyer) : this.#onSale;
    const shown = wares.filter(
      ({ item }) => kindOf(item) === (kind || kindOf(item)) && (maxTl === "" || (tlOf(item) ?? 0) <= Number(maxTl)),
    );
    const labels = COLUMNS.map((key) => t(`Shop.column.${key}`));
    const rows = rowsOf({ buyer: this.buyer, shop: this.#shop, selling }, shown, by, descending);
    return {
      sides: (this.buyer ? ["buy", "sell"] : []).map((key) => ({
        action: "side",
        key,
        label: t(`Shop.side.${key}`),
        pressed: selling === (key === "sell"),
      })),
      fields: this.#fields(wares),
      port: portText(this.#port),
      sorters: COLUMNS.map((key, index) => ({
        key,
        label: labels[index],
        pressed: key === by,
        icon: key === by && (descending ? "caret-down" : "caret-up"),
        blank: rows.length > 0 && rows.every(({ cells }) => cells?.[index - 1] === ""),
      })),
      headings: labels.slice(1),
      rows,
    };
  }

  protected view({ parts }: Drawing): object {
    const basket = basketView({ buyer: this.buyer, shop: this.#shop, selling: false }, this.basket);
    if (!parts?.includes("wares")) return basket;
    const wares = this.#waresView();
    this.#waresShown = JSON.stringify(wares);
    return { ...wares, ...basket };
  }

  protected override onWatched(changed: unknown): void {
    const { buyer } = this;
    const parent: unknown = Reflect.get(Object(changed), "parent");
    const shown: unknown[] = present(buyer, this.#shop && pileOf(this.#shop));
    const isShut = this.#shop !== null && !openShops().includes(this.#shop);
    if (isShut || (buyer && !(exists(buyer) && buyer.isOwner))) void this.close();
    // A setting says who may see a compendium.
    else if ((changed instanceof Item && !parent) || Reflect.get(Object(changed), "documentName") === "Setting")
      attempt(() => this.restock());
    else if (isCardOf(changed, "shop") || isStarship(changed) || shown.includes(changed) || shown.includes(parent))
      void this.#refresh();
  }

  protected override async _onRender(...options: Parameters<StarthrowWindow["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    this.#searches.bind(this.element);
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    takeChange<ShopWindow>(event, this, SAVERS, () => this.render());
  }
}

const windows = new WeakMap<object, ShopWindow>();

/** Each buyer has one window, which keeps its basket. With no buyer, a GM stocks a shop. */
export async function showShop(buyer: AnyActor | null, shop?: CardOf<"shop">): Promise<void> {
  if (buyer) mustWrite(buyer);
  else mustBeGm();
  const app = windows.get(buyer ?? game.user) ?? new ShopWindow(buyer);
  windows.set(buyer ?? game.user, app);
  await app.restock();
  app.enter(shop);
  await show(app);
}
