import type { AnyActor, AnyItem } from "../data/lookup.js";
import { attempt, warn } from "../foundry/notify.js";
import { SYSTEM_ID, templatePath } from "../foundry/system.js";
import { saveField } from "../state/change.js";
import { keepingFocus, released, selectAmount } from "../ui/continuity.js";
import { startDrag } from "../ui/drags.js";
import type { Control } from "../ui/fields.js";
import { type Savers, takeChange } from "../ui/handlers.js";
import { blurAfterClick } from "../ui/keyboard.js";
import { manageMenus } from "../ui/menus.js";
import { noteUseOf } from "../ui/open.js";
import { changeCount } from "../ui/redraw.js";
import { Searches } from "../ui/search.js";
import { sheetTemplatesLoaded } from "../ui/templates.js";
import { listenForTerms } from "../ui/terms.js";
import { contextOf } from "./context/index.js";
import { drawModeSwitch, onEditorClosed, openEditorIn, reviveControls, showOnly, unsentNames } from "./frame.js";
import { menuEntries, type RowMenu } from "./row-menus.js";

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What actor sheets and item sheets share: play and edit modes, tabs that are drawn when opened, and checked input. */
export function playable<Subject extends AnyActor | AnyItem>(
  Core: unknown,
  savers: Savers<Subject>,
  menus: RowMenu<Subject>[],
) {
  const Base = HandlebarsApplicationMixin(Core as typeof DocumentSheetV2<Actor.Implementation | Item.Implementation>);
  type Sheet = InstanceType<typeof Base>;

  return class PlayableSheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: [SYSTEM_ID, "st-window", "st-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: {
        switchMode(this: PlayableSheet) {
          this.editing = !this.editing;
          attempt(() => this.render());
        },
      },
    };

    editing = false;
    #changesSeen = 0;
    /** What each part was last drawn from, as JSON. */
    readonly #drawn = new Map<string, string>();
    #contexts = new Map<string, object>();
    #shape = "";
    #press = Promise.resolve();
    #textOnOpening = "";
    readonly #searches = new Searches();

    get subject(): Subject {
      return this.document as Subject;
    }

    /** The one template that stands for the whole sheet, or blank. */
    protected get brief(): "" | "limited" | "small" {
      return this.subject.limited ? "limited" : "";
    }

    get #openTab(): string | undefined {
      return this.tabGroups.primary ?? (this.constructor as typeof PlayableSheet).TABS.primary?.initial ?? undefined;
    }

    /** Of a sheet's tabs, only the open one is drawn. Notes are left alone while their editor is open. */
    #showing(parts: readonly string[]): string[] {
      const tab = this.#openTab;
      const isWriting = this.rendered && openEditorIn(this.element);
      return parts.filter((part) => (part === "header" || part === (tab ?? part)) && !(part === "notes" && isWriting));
    }

    protected contextOfPart(part: string, editing: boolean): object | Promise<object> {
      return contextOf(this.subject, part, editing);
    }

    async #contextsOf(parts: readonly string[]): Promise<Map<string, object>> {
      const { isEditable: editable } = this;
      const contexts = parts.map(
        async (part) => [part, { editable, ...(await this.contextOfPart(part, this.editing && editable)) }] as const,
      );
      return new Map(await Promise.all(contexts));
    }

    #changedIn(contexts: Map<string, object>): string[] {
      return [...contexts].flatMap(([part, context]) =>
        JSON.stringify(context) === this.#drawn.get(part) ? [] : part,
      );
    }

    /** Redraws what the map, the clock or another actor has changed. Notes depend on none of those. */
    async refresh(): Promise<void> {
      const parts = this.#changedIn(
        await this.#contextsOf(this.#showing([...this.#drawn.keys()].filter((part) => part !== "notes"))),
      );
      if (parts.length > 0) await this.render({ parts });
    }

    override changeTab(...[tab, ...rest]: Parameters<Sheet["changeTab"]>): void {
      super.changeTab(tab, ...rest);
      attempt(() => this.render({ parts: [tab] }));
    }

    protected override _configureRenderParts(
      ...options: Parameters<Sheet["_configureRenderParts"]>
    ): ReturnType<Sheet["_configureRenderParts"]> {
      return this.brief
        ? { header: { template: templatePath(`sheets/shared/${this.brief}`) } }
        : super._configureRenderParts(...options);
    }

    protected override _configureRenderOptions(options: Parameters<Sheet["_configureRenderOptions"]>[0]): void {
      super._configureRenderOptions(options);
      options.parts = this.#showing(options.parts ?? []);
    }

    protected override async _prepareContext(
      ...[options]: Parameters<Sheet["_prepareContext"]>
    ): ReturnType<Sheet["_prepareContext"]> {
      await this.#press;
      this.#changesSeen = changeCount();
      // Foundry disables the controls of tabs that are not open too, and only a redraw is sure to enable them.
      const shape = `${this.isEditable} ${this.brief}`;
      if (options.isFirstRender || shape !== this.#shape) this.#drawn.clear();
      this.#shape = shape;
      const [context, contexts] = await Promise.all([
        super._prepareContext(options),
        // The press may have opened an editor.
        this.#contextsOf(this.#showing(options.parts ?? [])),
        sheetTemplatesLoaded(),
      ]);
      this.#contexts = contexts;
      options.parts = this.#changedIn(contexts);
      return context;
    }

    protected override async _preparePartContext(
      ...[part, context, options]: Parameters<Sheet["_preparePartContext"]>
    ): ReturnType<Sheet["_preparePartContext"]> {
      return { ...(await super._preparePartContext(part, context, options)), ...this.#contexts.get(part), part };
    }

    protected override async _onFirstRender(...options: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(...options);
      this.element.addEventListener("focusin", selectAmount);
      this.element.addEventListener("click", blurAfterClick);
      manageMenus(this.element);
      listenForTerms(this.element);
      this.element.addEventListener("open", ({ target }) => (this.#textOnOpening = (target as Control).value), {
        capture: true,
      });
      onEditorClosed(this.element, () => attempt(() => this.render({ parts: ["notes"] })));
      noteUseOf(this);
      // Foundry tells a sheet of changes only once it is open, and opening may have had to fetch its templates.
      if (changeCount() !== this.#changesSeen) attempt(() => this.render());
      for (const menu of menus) {
        const entries = () =>
          menuEntries(menu, () => this.subject) as foundry.applications.ux.ContextMenu.Entry<HTMLElement>[];
        this._createContextMenu(entries, `[${menu.attribute}]`, {
          jQuery: false,
          fixed: true,
          hookName: menu.hookName,
          parentClassHooks: false,
        });
      }
    }

    protected override async _onRender(...options: Parameters<Sheet["_onRender"]>): Promise<void> {
      await super._onRender(...options);
      showOnly(this.element, this.#openTab);
      drawModeSwitch(this.element, this.editing, this.isEditable && !this.brief);
      reviveControls(this.element);
      for (const row of this.element.querySelectorAll<HTMLElement>("[data-effect-uuid]"))
        row.ondragstart = (event) => startDrag(event, { type: "ActiveEffect", uuid: row.dataset.effectUuid });
      this.element.onpointerdown = (event) => (this.#press = released(event));
    }

    protected override _replaceHTML(...[result, content, options]: Parameters<Sheet["_replaceHTML"]>): void {
      keepingFocus(content, () => {
        super._replaceHTML(result, content, options);
        this.#searches.bind(content);
      });
      for (const [part, context] of this.#contexts) this.#drawn.set(part, JSON.stringify(context));
      for (const brief of ["limited", "small"])
        content.closest(".st-sheet")?.classList.toggle(`st-${brief}`, this.brief === brief);
      // Foundry leaves in place the parts that it is no longer given.
      for (const stale of content.querySelectorAll(this.brief ? ":scope > :not(.st-brief)" : ":scope > .st-brief"))
        stale.remove();
    }

    protected override _processFormData(...[event, form, data]: Parameters<Sheet["_processFormData"]>): object {
      for (const name of unsentNames(form, event)) Reflect.deleteProperty(data.object, name);
      return super._processFormData(event, form, data);
    }

    protected override async _preClose(...options: Parameters<Sheet["_preClose"]>): Promise<void> {
      await super._preClose(...options);
      await this.saveOpenEditor();
    }

    /** Foundry may not save an editor that is taken off the page while it is open. */
    protected async saveOpenEditor(): Promise<void> {
      const editor = this.element && openEditorIn(this.element);
      if (!editor || editor.value === this.#textOnOpening || !this.isEditable) return;
      await saveField(this.subject, editor.name.replace("system.", ""), editor.value).catch(warn);
    }

    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      reviveControls(this.element);
    }

    protected override _onChangeForm(...[form, event]: Parameters<Sheet["_onChangeForm"]>): void {
      const redraw = async () => {
        await this.render();
        // What was typed was refused or met a limit, so the box holds text that no context knows of.
        if (!(event.target as Node).isConnected) return;
        this.#drawn.clear();
        await this.render();
      };
      if (takeChange(event, this.subject, savers, redraw)) super._onChangeForm(form, event);
    }
  };
}
