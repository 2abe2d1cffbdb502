import { type ChartItem, isStarship } from "../../data/lookup.js";
import { moveWorld } from "../../features/charts/index.js";
import { attempt } from "../../foundry/notify.js";
import { type Cell, cellOf, hexAt, isInGrid } from "../../rules/charts/hexes.js";
import { Refusal } from "../../rules/refusal.js";
import { droppedBy } from "../../ui/drags.js";
import type { Control } from "../../ui/fields.js";
import { actionsFrom } from "../../ui/handlers.js";
import { sheetParts } from "../frame.js";
import { playable } from "../playable.js";
import { centreOf, hexUnder, planeSize } from "./geometry.js";
import { CHART_HANDLERS, type ChartControls, placeOn, WORLD_SAVERS } from "./handlers.js";
import { gridContext, listContext, marksContext, toolbarContext, worldsContext } from "./map.js";
import { sideContext } from "./side.js";
import { ChartState } from "./state.js";
import { Viewport } from "./viewport.js";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

const Playable = playable(ItemSheetV2, WORLD_SAVERS, []);
type Sheet = InstanceType<typeof Playable>;

const CONTEXTS: Record<string, (state: ChartState, editing: boolean) => object> = {
  toolbar: toolbarContext,
  grid: gridContext,
  marks: marksContext,
  worlds: worldsContext,
  list: listContext,
  side: sideContext,
};

const ARROWS: Record<string, Cell> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

/** What `render` may be told to show. */
interface Opening {
  hex?: string;
  ship?: string;
}

export class ChartSheet extends Playable implements ChartControls {
  static override DEFAULT_OPTIONS: object = {
    classes: ["st-chart"],
    position: { width: 860, height: 700 },
    actions: actionsFrom<ChartSheet, ChartControls>((sheet) => sheet, CHART_HANDLERS),
  };

  static override PARTS = { ...sheetParts("chart", Object.keys(CONTEXTS)), ...sheetParts("item", ["notes"]) };

  readonly view = new ChartState(this.subject as ChartItem);

  readonly viewport = new Viewport(() => {
    const {
      chart: { system },
      selected,
      here,
    } = this.view;
    const size = planeSize(system);
    const hex = (selected ?? here)?.hex;
    return { ...size, focus: hex ? centreOf(hex, system) : { x: size.width / 2, y: size.height / 2 } };
  });

  async choose(hex: string): Promise<void> {
    this.view.hex = hex;
    await this.render();
    if (hex) this.viewport.reveal(centreOf(hex, this.view.chart.system));
  }

  /** A click or Enter on a hex, which ends a move. */
  async #confirm(hex: string): Promise<void> {
    const { chart, moving } = this.view;
    if (moving && hex && this.editing) await moveWorld(chart, moving, hex);
    this.view.moving = "";
    await this.choose(hex);
  }

  #step({ column, row }: Cell): Promise<void> {
    const {
      chart: { system },
      selected,
      here,
    } = this.view;
    if (!selected) return this.choose(here?.hex ?? hexAt({ column: system.firstColumn, row: system.firstRow }));
    const from = cellOf(selected.hex);
    const to = { column: from.column + column, row: from.row + row };
    return this.choose(isInGrid(to, system) ? hexAt(to) : selected.hex);
  }

  #onMapKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const others: Record<string, () => unknown> = {
      Enter: () => this.#confirm(this.view.hex),
      Home: () => CHART_HANDLERS.findShip(this),
      "+": () => CHART_HANDLERS.zoom(this, "in"),
      "=": () => CHART_HANDLERS.zoom(this, "in"),
      "-": () => CHART_HANDLERS.zoom(this, "out"),
    };
    const act = arrow ? () => this.#step(arrow) : others[event.key];
    if (!act || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    attempt(act);
  }

  #hexOf(event: MouseEvent): string {
    const named = (event.target as Element).closest<HTMLElement>("[data-hex]")?.dataset.hex;
    return named ?? hexUnder(this.viewport.pointOf(event), this.view.chart.system);
  }

  #bindMap(map: HTMLElement): void {
    map.onkeydown = (event) => this.#onMapKey(event);
    map.onclick = (event) => attempt(() => this.#confirm(this.#hexOf(event)));
    map.ondragover = (event) => event.preventDefault();
    map.ondrop = (event) => {
      event.stopPropagation();
      const hex = this.#hexOf(event);
      attempt(async () => {
        const dropped = await droppedBy(event);
        if (!isStarship(dropped) || !hex) throw new Refusal("dropShipOnHex");
        await placeOn(this, dropped, hex);
      });
    };
  }

  #bindSearch(box: HTMLInputElement): void {
    if (box.value !== this.view.search) box.value = this.view.search;
    box.oninput = () => {
      this.view.search = box.value;
      attempt(() => this.render({ parts: ["list"] }));
    };
    box.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const [first] = this.view.matches;
      if (first) attempt(() => CHART_HANDLERS.choose(this, first.hex));
    };
  }

  protected override contextOfPart(part: string, editing: boolean): object | Promise<object> {
    return CONTEXTS[part]?.(this.view, editing) ?? super.contextOfPart(part, editing);
  }

  protected override _configureRenderOptions(options: Parameters<Sheet["_configureRenderOptions"]>[0] & Opening): void {
    super._configureRenderOptions(options);
    const { view } = this;
    view.shipUuid = options.ship ?? view.shipUuid;
    if (options.hex || options.ship || options.isFirstRender) view.hex = options.hex ?? view.here?.hex ?? "";
    if (!this.editing) view.moving = "";
  }

  protected override async _onRender(...[context, options]: Parameters<Sheet["_onRender"]>): Promise<void> {
    await super._onRender(context, options);
    const map = this.element.querySelector<HTMLElement>(".st-map");
    const box = this.element.querySelector<HTMLInputElement>("input[type=search]");
    this.viewport.attach(map);
    if (map) this.#bindMap(map);
    if (box) this.#bindSearch(box);
    if ("hex" in options || "ship" in options) this.viewport.reset();
  }

  /** The toolbar's controls are no part of the chart. */
  protected override _onChangeForm(...[form, event]: Parameters<Sheet["_onChangeForm"]>): void {
    const control = event.target as Control;
    if (!control.closest(".st-toolbar")) return super._onChangeForm(form, event);
    if (control.dataset.change === "ship") attempt(() => this.render({ ship: control.value } as object));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.viewport.attach(null);
  }
}
