import { isOurActor } from "../../data/lookup.js";
import { changesTo } from "../../foundry/hooks.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { attempt } from "../../foundry/notify.js";
import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { explain, t } from "../../foundry/text/i18n.js";
import { playFights, winsOf } from "../../rules/forecast/tally.js";
import { variationsOf } from "../../rules/forecast/variations.js";
import { Refusal } from "../../rules/refusal.js";
import { mustBeGm } from "../../state/guards.js";
import { droppedBy } from "../../ui/drags.js";
import type { Field } from "../../ui/fields.js";
import { actionsFrom, type Handlers, type Savers, takeChange } from "../../ui/handlers.js";
import { StarthrowWindow } from "../../ui/window.js";
import { encounterOf, inSlices, RUNS } from "./actions.js";
import { Roster } from "./roster.js";
import { type Result, resultView, rosterView } from "./view.js";

/** Changes that come together, such as a volley being applied, start one forecast. */
const SETTLING = 150;
/** A party that wins less often than this is shown what would help it. */
const IN_TROUBLE = 0.8;

const HANDLERS = {
  more: (app, key) => app.change(() => app.roster.step(key, 1)),
  fewer: (app, key) => app.change(() => app.roster.step(key, -1)),
  remove: (app, uuid) => app.change(() => app.roster.remove(uuid)),
  swap: (app, key) => app.change(() => app.roster.swap(key)),
  select: (app, _key, { selected }) => app.change(() => (app.roster = new Roster(selected))),
} satisfies Handlers<ForecastWindow>;

const SAVERS = {
  distance: (app, value) => app.change(() => (app.distance = typeof value === "number" ? value : null)),
  morale: (app, value) => app.change(() => (app.morale = value === true)),
} satisfies Savers<ForecastWindow>;

class ForecastWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-forecast`,
    classes: ["st-forecast"],
    window: { title: "STARTHROW.Forecast.title" },
    position: { width: 470 },
    actions: actionsFrom((app: ForecastWindow) => app, HANDLERS),
  };

  static override PARTS = { body: { template: templatePath("forecast"), scrollable: [".st-panel"] } };

  roster = new Roster([]);
  distance: number | null = null;
  morale = true;
  protected override watched = changesTo("Actor", "Item", "ActiveEffect", "Token", "Wall");
  #result: Result | null = null;
  #problem = "";
  #running: AbortController | null = null;
  #settling: ReturnType<typeof setTimeout> | undefined;

  /** The last result stays in sight, dimmed, until the new one is in. */
  async change(edit?: () => unknown): Promise<void> {
    edit?.();
    this.roster.prune();
    this.#running?.abort();
    const { signal } = (this.#running = new AbortController());
    await this.render();
    try {
      await this.#play(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      [this.#result, this.#problem] = [null, explain(error)];
    }
    if (signal.aborted) return;
    this.#running = null;
    await this.render();
  }

  async #play(signal: AbortSignal): Promise<void> {
    const { roster, distance, morale } = this;
    const encounter = await inSlices(encounterOf(roster.party, roster.foes, { distance, morale }), signal);
    const played = await inSlices(playFights(encounter.setup, RUNS, 1), signal);
    const variations: Result["variations"] = {};
    // The variations take several times as long, so the answer does not wait for them.
    [this.#result, this.#problem] = [{ encounter, played, variations }, ""];
    await this.render();
    for (const [key, setup] of Object.entries(variationsOf(encounter.setup, winsOf(played) < IN_TROUBLE)))
      if (setup) variations[key] = await inSlices(playFights(setup, RUNS, 1), signal);
  }

  protected view(): object {
    const fields: Field<keyof typeof SAVERS>[] = [
      {
        change: "distance",
        label: t("Dialog.distance"),
        hint: t("Forecast.distanceHint"),
        unit: t("Unit.metres"),
        type: "decimal",
        value: this.distance,
        min: 0,
        optional: true,
      },
      { change: "morale", label: t("Forecast.morale"), type: "checkbox", value: this.morale },
    ];
    return {
      ...rosterView(this.roster, this.#result),
      result: this.#result && resultView(this.#result),
      problem: this.#problem,
      isBusy: this.#running !== null,
      fields,
    };
  }

  protected override onWatched(): void {
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => attempt(() => this.rendered && this.change()), SETTLING);
  }

  protected override async _onRender(...options: Parameters<StarthrowWindow["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => attempt(async () => this.#take(await droppedBy(event)));
  }

  #take(dropped: unknown): Promise<void> {
    if (!isOurActor(dropped)) throw new Refusal("notAnActor");
    return this.change(() => this.roster.add(figureOf(dropped)));
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    takeChange<ForecastWindow>(event, this, SAVERS, () => this.render());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#running?.abort();
  }
}

let shown: ForecastWindow | undefined;

/** With nobody selected, it keeps the fight that it had. */
export async function showForecast(figures: readonly Figure[]): Promise<void> {
  mustBeGm();

  const app = (shown ??= new ForecastWindow());
  if (figures.length > 0) app.roster = new Roster(figures);
  await app.render({ force: true });
  await app.change();
}
