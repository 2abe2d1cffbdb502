import { exists, type Starship } from "../../../data/lookup.js";
import { knownLocation, locationName, mustBeCharted, worldFacts, worldKey } from "../../../foundry/charts.js";
import { changesTo } from "../../../foundry/hooks.js";
import { nameOf } from "../../../foundry/map/names.js";
import { templatePath } from "../../../foundry/system.js";
import { plural, t } from "../../../foundry/text/i18n.js";
import { factsText } from "../../../foundry/text/labels.js";
import { Refusal } from "../../../rules/refusal.js";
import { SHIP_SYSTEMS } from "../../../rules/ship-systems.js";
import { COMMODITIES, type Commodity } from "../../../rules/trade/goods.js";
import { marginAfter } from "../../../rules/trade/market.js";
import { asPerson, mustOwn, oneOf, ownedActorAt } from "../../../state/guards.js";
import { once } from "../../../state/queue.js";
import { selectAmount } from "../../../ui/continuity.js";
import { type Field, optionsOf } from "../../../ui/fields.js";
import { actionsFrom, type Handlers, type Savers, takeChange } from "../../../ui/handlers.js";
import { show } from "../../../ui/open.js";
import { present } from "../../../ui/widgets.js";
import { StarthrowWindow } from "../../../ui/window.js";
import { settleDue } from "../../trade/index.js";
import { scoop } from "../voyages/actions.js";
import { SERVICES } from "../voyages/services.js";
import { collect, collectButton, dueButtons } from "./arrivals.js";
import { mostTons, mostUnits, portBasket, withinReach } from "./basket.js";
import { type Deal, emptyDeal, trade } from "./deal.js";
import { haggle } from "./haggling.js";
import { Market } from "./market.js";
import { passengerNotes } from "./passengers.js";
import { type Counter, haggleButton, nearbyPorts, type PortAction, portSections } from "./view.js";

const toggled = <Key>(keys: readonly Key[], key: Key): Key[] =>
  keys.includes(key) ? keys.filter((one) => one !== key) : [...keys, key];

function orderIn(key: string): ["buy" | "sell", Commodity] {
  const [side, goods] = key.split(" ");
  return [oneOf(["buy", "sell"], side), oneOf(COMMODITIES, goods)];
}

const HANDLERS = {
  most(app, key) {
    const [side, goods] = orderIn(key);
    const tons = mostTons(app.counter, side, goods);
    return app.edit((deal) => (deal[side][goods] = tons));
  },
  book: (app, key) => app.edit((deal) => (deal.take = toggled(deal.take, key))),
  system: (app, key) => app.edit((deal) => (deal.systems = toggled(deal.systems, oneOf(SHIP_SYSTEMS, key)))),
  service(app, key) {
    const service = oneOf(SERVICES, key);
    const units = mostUnits(app.counter, service);
    return app.edit((deal) => (deal.services[service] = units));
  },
  haggle: ({ ship }, uuid, click) => haggle(ship, asPerson(ownedActorAt({ uuid, name: "" })), click),
  collect: ({ ship }) => collect(ship),
  settle: ({ ship }, id) => settleDue(ship, id),
  scoop: ({ ship }, _key, click) => scoop(ship, click),
  pay: (app) =>
    once(app.id, async () => {
      await trade(app.ship, app.counter.deal);
      await app.edit((deal) => Object.assign(deal, emptyDeal()));
    }),
} satisfies Handlers<PortWindow>;

const SAVERS = {
  tons({ deal }, value, key) {
    const [side, goods] = orderIn(key);
    deal[side][goods] = Number(value);
  },
  service: ({ deal }, value, key) => (deal.services[oneOf(SERVICES, key)] = Number(value)),
  next: (app, hex) => (app.next = String(hex)),
} satisfies Savers<PortWindow>;

class PortWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["st-port"],
    window: { resizable: true },
    position: { width: 640, height: 700 },
    actions: actionsFrom((app: PortWindow) => app, HANDLERS),
  };

  static override PARTS = { body: { template: templatePath("port"), scrollable: [".st-panel"] } };

  deal = emptyDeal();
  next = "";
  notes: Awaited<ReturnType<typeof passengerNotes>> = [];
  protected override watched = [...changesTo("Actor", "Item", "ActiveEffect", "JournalEntry"), "updateWorldTime"];
  /** The world that the basket was filled at. */
  #world = "";

  constructor(readonly ship: Starship) {
    super();
  }

  override get title(): string {
    return t("Port.titleFor", { name: nameOf(this.ship) });
  }

  get isShown(): boolean {
    const { ship } = this;
    return exists(ship) && ship.testUserPermission(game.user, "OBSERVER") && knownLocation(ship) !== null;
  }

  /** A basket that was filled at another port is emptied. */
  get counter(): Counter {
    const market = new Market(this.ship);
    const world = worldKey(market.location);
    if (world !== this.#world) Object.assign(this, { deal: emptyDeal(), next: "" });
    this.#world = world;
    this.deal = withinReach(market, this.deal);
    return { market, deal: this.deal, next: this.next };
  }

  edit(change: (deal: Deal) => unknown): Promise<unknown> {
    mustOwn(this.ship);
    change(this.deal);
    return this.render();
  }

  protected view(): object {
    if (!this.isShown) return {};
    const { counter } = this;
    const { market, next } = counter;
    const { world } = market.location;
    const ports = nearbyPorts(market).map(
      (port) => [port.hex, factsText(locationName(port), plural("Voyage.hexes", port.hexes))] as const,
    );
    const dues = dueButtons(this.ship);
    const chooser: Field<PortAction> = {
      change: "next",
      type: "select",
      label: t("Port.next"),
      value: next,
      options: optionsOf([["", t("Port.anyNext")], ...ports], next),
    };
    return {
      title: locationName(market.location),
      subtitle: factsText(
        world && worldFacts(world),
        market.haggle !== null &&
          t(market.haggle < 0 ? "Port.haggleFailed" : "Port.haggled", { margin: marginAfter(market.haggle) }),
      ),
      chooser: market.isOpen && ports.length > 0 && chooser,
      tools: present(collectButton(this.ship), haggleButton(market)),
      sections: present(dues.length > 0 && { key: "dues", buttons: dues }, ...portSections(counter, this.notes)),
      basket: portBasket(counter),
    };
  }

  protected override onWatched(changed: unknown): void {
    if (this.isShown) super.onWatched(changed);
    else void this.close();
  }

  protected override async _onFirstRender(...options: Parameters<StarthrowWindow["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...options);
    this.element.addEventListener("focusin", selectAmount);
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    takeChange<PortWindow>(event, this, SAVERS, () => this.render());
  }
}

const windows = new WeakMap<Starship, PortWindow>();

/** Each ship has one window, which keeps its basket. */
export async function showPort(ship: Starship): Promise<StarthrowWindow> {
  mustBeCharted(ship);
  const app = windows.get(ship) ?? new PortWindow(ship);
  if (!app.isShown) throw new Refusal("notOwner", { name: nameOf(ship) });
  windows.set(ship, app);
  app.notes = await passengerNotes();
  await show(app);
  return app;
}
