import { hooks } from "../foundry/hooks.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { keepingFocus, released } from "./continuity.js";
import { blurAfterClick, closeOnEscape } from "./keyboard.js";
import { windowTemplatesLoaded } from "./templates.js";
import { listenForTerms } from "./terms.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

const Base = HandlebarsApplicationMixin(ApplicationV2);

export interface Drawing {
  isFirstRender: boolean;
  parts?: string[] | undefined;
}

/** The base of every window that is not a sheet. */
export abstract class StarthrowWindow extends Base {
  static override DEFAULT_OPTIONS: object = {
    tag: "form",
    classes: [SYSTEM_ID, "st-window"],
    actions: {
      cancel(this: StarthrowWindow) {
        void this.close();
      },
    },
  };

  /** A dialog keeps the keys after a click, so that Enter still answers it. */
  protected keepsFocus = false;
  /** The hooks that reach `onWatched` while the window is open. */
  protected watched: readonly string[] = [];
  #listeners: [hook: string, id: number][] = [];
  #press = Promise.resolve();
  #shown = "";

  /** What the window's templates draw. */
  protected abstract view(drawing: Drawing): object;

  /** Whether a redraw puts the focus back where it was. */
  protected get restoresFocus(): boolean {
    return true;
  }

  /** Most changes to the world leave a window as it is. */
  protected onWatched(_changed: unknown): void {
    if (JSON.stringify(this.view({ isFirstRender: false })) !== this.#shown) void this.render();
  }

  protected override async _prepareContext(drawing: Drawing): Promise<object> {
    await Promise.all([windowTemplatesLoaded(), this.#press]);
    if (this.#listeners.length === 0)
      this.#listeners = this.watched.map((hook) => [
        hook,
        hooks.on(hook, (changed: unknown) => this.onWatched(changed)),
      ]);
    const view = this.view(drawing);
    if (this.watched.length > 0) this.#shown = JSON.stringify(view);
    return view;
  }

  protected override async _onFirstRender(
    ...options: Parameters<InstanceType<typeof ApplicationV2>["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...options);
    closeOnEscape(this);
    listenForTerms(this.element);
    this.element.addEventListener("pointerdown", (event) => (this.#press = released(event)));
    // It comes before the action, whose redraw would keep the focus.
    if (!this.keepsFocus) this.element.addEventListener("click", blurAfterClick, { capture: true });
  }

  protected override _replaceHTML(
    ...[result, content, options]: Parameters<InstanceType<typeof Base>["_replaceHTML"]>
  ): void {
    const redraw = () => super._replaceHTML(result, content, options);
    if (this.restoresFocus) keepingFocus(content, redraw);
    else redraw();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const [hook, id] of this.#listeners.splice(0)) hooks.off(hook, id);
  }
}
