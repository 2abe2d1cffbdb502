import { type Data, isData } from "../../common/objects.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { isV14 } from "../socket.js";
import { showMenu } from "../ui/context-menu.js";
import { h, onPointerDrag } from "../ui/dom.js";
import { FormDataExtended } from "./form-data.js";

type Handler = (this: never, ...args: never[]) => unknown;

export interface FormConfig {
  handler?: Handler;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions extends Data {
  id: string;
  tag: string;
  classes: string[];
  actions: Record<string, Handler>;
  form: FormConfig;
  window: { title: string; resizable?: boolean; contentClasses: string[] };
  position: { width?: number | "auto"; height?: number | "auto"; left?: number; top?: number };
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: AppOptions["position"];
}

interface TabGroup {
  tabs: { id: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topLayer = 100;

/** Objects merge and arrays concatenate, down the class chain. */
function mergeOptions(target: Data, other: object): Data {
  for (const [key, value] of Object.entries(other)) {
    const existing = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(existing) ? existing : []), ...value];
    else target[key] = isData(value) ? mergeOptions(isData(existing) ? existing : {}, value) : value;
  }
  return target;
}

export class ApplicationV2 extends EventTarget {
  static TABS: Record<string, TabGroup> = {};
  static DEFAULT_OPTIONS: object = {
    id: "app-{id}",
    tag: "div",
    classes: ["application"],
    actions: {},
    form: {},
    window: { title: "", contentClasses: [] },
    position: { width: "auto", height: "auto" },
  };

  readonly options: AppOptions;
  readonly id: string;
  tabGroups: Record<string, string> = {};
  #element: HTMLElement | null = null;
  #windowId = "";
  #closing = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: object = {}) {
    super();
    const defaults = this.#lineage.toReversed().filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    this.options = [...defaults.map((Class) => Class.DEFAULT_OPTIONS), options].reduce<Data>(
      mergeOptions,
      {},
    ) as AppOptions;
    this.id = this.options.id.replace("{id}", String(++lastId));
  }

  get #lineage(): (typeof ApplicationV2)[] {
    const classes: (typeof ApplicationV2)[] = [];
    for (let Class = this.constructor; Class !== EventTarget; Class = Object.getPrototypeOf(Class)) {
      classes.push(Class as typeof ApplicationV2);
    }
    return classes;
  }

  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get rendered(): boolean {
    return !this.#closing && (this.#element?.isConnected ?? false);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  get window(): Record<"header" | "title" | "close" | "content", HTMLElement> & { windowId?: string } {
    const part = (selector: string) => this.element.querySelector(selector) as HTMLElement;
    const close = part(".window-header [data-action=close]");
    return {
      header: part(".window-header"),
      title: part(".window-title"),
      close,
      content: part(".window-content"),
      ...(this.#windowId && { windowId: this.#windowId }),
    };
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => {});
    return result;
  }

  render(given: RenderOptions | boolean = {}): Promise<this> {
    return this.#enqueue(async () => {
      const options: RenderOptions = {
        ...(typeof given === "boolean" ? { force: given } : given),
        isFirstRender: !this.#element,
      };
      if ((options.isFirstRender && !options.force) || !this._canRender()) return this;
      this._configureRenderOptions(options);
      const context = await this._prepareContext(options);
      await this._preRender(context, options);
      const result = await this._renderHTML(context, options);
      this.#element ??= this.#frame();
      this.window.title.textContent = this.title;
      this._replaceHTML(result, this.window.content, options);
      if (options.isFirstRender) {
        instances.get(this.id)?.element.remove();
        instances.set(this.id, this);
        document.body.append(this.element);
        this.#place();
        await this._onFirstRender(context, options);
      }
      if (options.position) this.setPosition(options.position);
      if (options.force) this.bringToFront();
      await this._onRender(context, options);
      for (const { name } of this.#lineage) Hooks.callAll(`render${name}`, this, this.element, context, options);
      return this;
    });
  }

  close(): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      await this._preClose({});
      this.#closing = true;
      this.#element.remove();
      [this.#element, this.#windowId, this.#closing] = [null, "", false];
      instances.delete(this.id);
      this._onClose({});
      this.dispatchEvent(new Event("close"));
      return this;
    });
  }

  // The sandbox opens no second browser window. It only notes which one an application would be in.
  static {
    if (isV14)
      Object.assign(this.prototype, {
        detachWindow(this: ApplicationV2) {
          this.#windowId = this.id;
          return this.render({ parts: [] });
        },
        renderChild(this: ApplicationV2, child: ApplicationV2, options: RenderOptions) {
          child.#windowId = this.#windowId;
          return child.render(options);
        },
      });
  }

  _createContextMenu(handler: () => Data[], selector: string, { hookName }: { hookName: string }): void {
    const entries = handler.call(this);
    Hooks.callAll(hookName, this, entries);
    this.element.addEventListener("contextmenu", (event) => {
      const target = (event.target as Element).closest<HTMLElement>(selector);
      if (target) showMenu(event, target, entries);
    });
  }

  bringToFront(): void {
    this.element.style.zIndex = String(++topLayer);
  }

  #frame(): HTMLElement {
    const { tag, classes, window, form } = this.options;
    const close = h("button.header-control.fa-solid.fa-xmark", {
      type: "button",
      "data-action": "close",
      "aria-label": "Close window",
    });
    const header = h("div.window-header", {}, h("h1.window-title"), close);
    const content = h(["div", "window-content", ...window.contentClasses].join("."));
    const frame = h([tag, ...classes].join("."), { id: this.id }, header, content);
    // A window whose height is "auto" resizes only sideways.
    if (window.resizable) frame.style.resize = this.options.position.height === "auto" ? "horizontal" : "both";
    frame.addEventListener("pointerdown", () => this.bringToFront());
    frame.addEventListener("click", (event) => this.#onClick(event));
    frame.addEventListener("submit", (event) => void this._onSubmitForm(form, event));
    frame.addEventListener("change", (event) => this._onChangeForm(form, event));
    onPointerDrag(header, frame);
    return frame;
  }

  #place(): void {
    const { style } = this.element;
    const { width, height, left, top } = this.options.position;
    if (typeof width === "number") style.width = `${width}px`;
    if (typeof height === "number") style.height = `${height}px`;
    style.left = `${left ?? Math.max(0, (innerWidth - this.element.offsetWidth) / 2 - 30)}px`;
    const y = top ?? Math.min(90, Math.max(0, (innerHeight - this.element.offsetHeight) / 2));
    Object.assign(style, { top: `${y}px`, maxHeight: `calc(100vh - ${y}px)` });
  }

  setPosition(position: AppOptions["position"]): void {
    for (const [key, value] of Object.entries(position))
      this.element.style.setProperty(key, typeof value === "number" ? `${value}px` : "");
    if (position.top !== undefined) this.element.style.maxHeight = `calc(100vh - ${position.top}px)`;
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const { action = "", tab = "", group = "" } = target?.dataset ?? {};
    if (!target) return;
    if (action === "close") return void this.close();
    if (action === "tab") return this.changeTab(tab, group);
    const handler = this.options.actions[action];
    if (!handler) throw new Error(`${this.constructor.name} has no action "${action}".`);
    Reflect.apply(handler, this, [event, target]);
  }

  changeTab(tab: string, group: string): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`There is no tab "${tab}".`);
    for (const one of this.element.querySelectorAll<HTMLElement>(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      one.classList.toggle("active", one.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  _prepareTabs(group: string): Data {
    const { tabs, initial = "", labelPrefix } = (this.constructor as typeof ApplicationV2).TABS[group] ?? { tabs: [] };
    const current = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab) => {
      const active = tab.id === current;
      return [tab.id, { label: `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass: active ? "active" : "" }];
    });
    return Object.fromEntries(prepared);
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys((this.constructor as typeof ApplicationV2).TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  _onChangeForm(form: FormConfig, event: Event): void {
    if (form.submitOnChange) void this._onSubmitForm(form, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    if (handler) await Reflect.apply(handler, this, [event, form, new FormDataExtended(form)]);
    if (closeOnSubmit) await this.close();
  }

  _canRender(): boolean {
    return true;
  }
  _configureRenderOptions(_options: RenderOptions): void {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} does not render.`);
  }
  _replaceHTML(result: unknown, content: HTMLElement, _options: RenderOptions): void {
    content.replaceChildren(result as Node);
  }
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}

  _onClose(_options: Data): void {}
}
