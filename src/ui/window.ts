import { SYSTEM_ID } from "../foundry/system.js";
import { templatesLoaded } from "./templates.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** The base of every window that is not a sheet. */
export abstract class StarthrowWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: object = { tag: "form", classes: [SYSTEM_ID, "st-window"] };

  /** What the window's templates draw. */
  protected abstract view(isFirstRender: boolean): object;

  protected override async _prepareContext({ isFirstRender }: { isFirstRender: boolean }): Promise<object> {
    await templatesLoaded();
    return this.view(isFirstRender);
  }
}
