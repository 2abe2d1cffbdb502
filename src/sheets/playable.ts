import type { AnyActor, AnyItem } from "../data/lookup.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { keepingFocus, released, selectAmount } from "../ui/continuity.js";
import { startDrag } from "../ui/drags.js";
import { type Savers, takeChange } from "../ui/handlers.js";
import { blurAfterClick } from "../ui/keyboard.js";
import { noteUseOf } from "../ui/open.js";
import { templatesLoaded } from "../ui/templates.js";
import { drawModeSwitch, openEditorIn, reviveControls } from "./frame.js";
import { menuEntries, type RowMenu } from "./row-menus.js";
import { Searches } from "./search.js";

const { DocumentSheetV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** What actor sheets and item sheets share: play and edit modes, a view that loads when first needed, and checked input. */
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
          void this.render();
        },
      },
    };

    editing = false;
    #drawn = "";
    #press = Promise.resolve();
    readonly #searches = new Searches();

    get subject(): Subject {
      return this.document as Subject;
    }

    async #view(): Promise<object> {
      return (await import("./context/index.js")).viewOf(this.subject, this.editing && this.isEditable);
    }

    /** Redraws the sheet if the map or another actor has changed what it shows. */
    async refresh(): Promise<void> {
      if (JSON.stringify(await this.#view()) !== this.#drawn) await this.render();
    }

    /** Leaves the notes alone while their editor is open, or what is being typed would be lost. */
    protected override _configureRenderOptions(options: Parameters<Sheet["_configureRenderOptions"]>[0]): void {
      super._configureRenderOptions(options);
      const open = this.rendered && openEditorIn(this.element);
      if (open && options.parts) options.parts = options.parts.filter((part) => part !== "notes");
    }

    protected override async _prepareContext(
      ...options: Parameters<Sheet["_prepareContext"]>
    ): ReturnType<Sheet["_prepareContext"]> {
      await this.#press;
      const [context, view] = await Promise.all([super._prepareContext(...options), this.#view(), templatesLoaded()]);
      this.#drawn = JSON.stringify(view);

      return Object.assign(context, view);
    }

    protected override async _preparePartContext(
      ...[part, context, options]: Parameters<Sheet["_preparePartContext"]>
    ): ReturnType<Sheet["_preparePartContext"]> {
      return Object.assign(await super._preparePartContext(part, context, options), { part });
    }

    protected override async _onFirstRender(...options: Parameters<Sheet["_onFirstRender"]>): Promise<void> {
      await super._onFirstRender(...options);
      this.element.addEventListener("focusin", selectAmount);
      this.element.addEventListener("click", blurAfterClick);
      noteUseOf(this);
      for (const menu of menus) {
        const entries = () =>
          menuEntries(menu, () => this.subject) as foundry.applications.ux.ContextMenu.Entry<HTMLElement>[];
        this._createContextMenu(entries, `.st-row[${menu.attribute}]`, {
          jQuery: false,
          fixed: true,
          hookName: menu.hookName,
          parentClassHooks: false,
        });
      }
    }

    protected override async _onRender(...options: Parameters<Sheet["_onRender"]>): Promise<void> {
      await super._onRender(...options);
      drawModeSwitch(this.element, this.editing, this.isEditable);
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
    }

    /** An open editor may be behind what someone else has saved, so its text is sent only when it is itself saved. */
    protected override _processFormData(...[event, form, data]: Parameters<Sheet["_processFormData"]>): object {
      const editor = openEditorIn(form);
      if (editor && editor !== event?.target) Reflect.deleteProperty(data.object, editor.getAttribute("name") ?? "");
      return super._processFormData(event, form, data);
    }

    protected override _toggleDisabled(disabled: boolean): void {
      super._toggleDisabled(disabled);
      reviveControls(this.element);
    }

    protected override _onChangeForm(...[form, event]: Parameters<Sheet["_onChangeForm"]>): void {
      if (takeChange(event, this.subject, savers, () => this.render())) super._onChangeForm(form, event);
    }
  };
}
