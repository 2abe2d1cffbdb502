import { caution, inform } from "../../foundry/notify.js";
import { templatePath } from "../../foundry/system.js";
import { explain, plural, t } from "../../foundry/text/i18n.js";
import { factsText, listText } from "../../foundry/text/labels.js";
import { looksLikeChart, readChart } from "../../import/charts/index.js";
import { type ChartRecord, MAX_CHART_BYTES } from "../../import/charts/record.js";
import { ACTOR_TYPES } from "../../import/formats/blocks.js";
import { readActors, readAs } from "../../import/index.js";
import { changeGuess } from "../../import/shared/guesses.js";
import { hasUnusualHitPoints } from "../../import/shared/hit-dice.js";
import { type ActorRecord, mustBeFew, mustBeSmall, type Reading } from "../../import/shared/record.js";
import { sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { mustBeGm, mustCreateActors, oneOf } from "../../state/guards.js";
import type { Control } from "../../ui/fields.js";
import { actionsFrom, type Handlers, type Savers, takeChange } from "../../ui/handlers.js";
import { openSheet } from "../../ui/open.js";
import type { ListRow } from "../../ui/sections.js";
import { type Button, iconButton, present } from "../../ui/widgets.js";
import { StarthrowWindow } from "../../ui/window.js";
import { actorName, createImported, type Imported, problemText } from "./actions.js";
import { CHART_SAVERS, chartSection, createImportedChart } from "./charts.js";
import { rollHitPoints, unusualHitPointsText } from "./hit-points.js";
import { guessName, guessText, previewSection } from "./preview.js";
import { guessFromStock } from "./stock.js";

const PAGE = 50;

const HANDLERS = {
  preview: (app) => app.preview(),
  back: (app) => app.show(null),
  more: (app) => app.show(app.records, app.shown + PAGE),
  create: (app) => app.create(),
  removeFile(app, index) {
    app.files.splice(Number(index), 1);
    return app.render();
  },
  leaveOutChart(app, index) {
    app.charts.splice(Number(index), 1);
    return app.render();
  },
  leaveOut: (app, index) => app.show(app.records?.toSpliced(Number(index), 1) ?? null, app.shown),
  async rollHitPoints(app, index) {
    const record = app.records?.[Number(index)];
    if (record) await rollHitPoints(record);
    return app.render();
  },
} satisfies Handlers<Importer>;

const SAVERS: Savers<ActorRecord[]> = {
  guess(records, value, key) {
    const record = records[parseInt(key)];
    const at = Number(key.split(".")[1]);
    const changed = record?.guesses[at];
    if (record && changed) changeGuess(record, changed, typeof value === "number" ? value : String(value));
  },
  async type(records, type, index) {
    const record = records[Number(index)];
    if (!record) return;
    const read = readAs(record, oneOf(ACTOR_TYPES, type));
    await guessFromStock([read]);
    records[Number(index)] = read;
  },
  rollLevel(records, level, index) {
    const record = records[Number(index)];
    if (record) record.rollLevel = Number(level);
  },
};

type Action = keyof typeof HANDLERS;

/** Takes text or files, shows what they would become, and only then creates the actors. */
class Importer extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["st-importer"],
    window: { title: "STARTHROW.Import.title", resizable: true },
    position: { width: 680, height: 600 },
    actions: actionsFrom((app: Importer) => app, HANDLERS),
  };

  static override PARTS = { body: { template: templatePath("importer"), scrollable: [".st-panel"] } };

  records: ActorRecord[] | null = null;
  charts: ChartRecord[] = [];
  shown = PAGE;
  /** A redraw empties a file input, so the files that have been chosen are kept here. */
  files: File[] = [];
  #problems: string[] = [];
  #skipped: string[] = [];
  #creating = false;

  /** `expectsChart` reads even a list of bare names as worlds. */
  constructor(
    private text: string,
    private readonly expectsChart: boolean,
  ) {
    super();
  }

  show(records: ActorRecord[] | null, shown = PAGE): Promise<unknown> {
    Object.assign(this, { records, shown });
    if (!records) [this.#problems, this.#skipped, this.charts] = [[], [], []];
    return this.render();
  }

  #read(file: string, text: string): Reading & { chart?: ChartRecord } {
    if (!this.expectsChart && !looksLikeChart(text)) return readActors(text);
    mustBeGm();
    const chart = readChart(text);
    chart.name ||= file.replace(/\.\w+$/, "");
    return { records: [], skipped: [], problems: chart.problems, chart };
  }

  async preview(): Promise<void> {
    const { files } = this;
    try {
      mustBeSmall(
        sum(files.map(({ size }) => size)) + this.text.length,
        this.expectsChart ? MAX_CHART_BYTES : undefined,
      );
      const sources = await Promise.all(files.map(async (file) => ({ name: file.name, text: await file.text() })));
      const filled = [...sources, { name: "", text: this.text }].filter(({ text }) => text.trim());
      if (filled.length === 0) throw new Refusal("nothingToImport");
      const readings = filled.map(({ name, text }) => ({ name, ...this.#read(name, text) }));
      const records = readings.flatMap((reading) => reading.records);
      mustBeFew(records.length);
      await guessFromStock(records);
      this.charts = readings.flatMap(({ chart }) => chart ?? []);
      this.#skipped = readings.flatMap(({ skipped }) => skipped);
      this.#problems = readings.flatMap(({ name, problems }) =>
        problems.map((problem) => `${name && `${name}: `}${problemText(problem)}`),
      );
      await this.show(records);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#problems = [explain(error)];
      await this.render();
    }
  }

  async create(): Promise<void> {
    const { records } = this;
    if (!records || this.#creating) return;
    this.#creating = true;
    const bar = this.element.querySelector("progress");
    if (bar) Object.assign(bar, { hidden: false, max: records.length });
    let done = 0;
    try {
      for (const chart of this.charts) {
        const made = await createImportedChart(chart);
        this.charts = this.charts.slice(1);
        await openSheet(made);
      }
      const { actors, warnings } = await createImported(records, (count) =>
        bar?.setAttribute("value", `${(done = count)}`),
      );
      if (records.length > 0) inform(plural("Import.done", actors.length));
      for (const warning of warnings) caution(warning);
      await this.close();
    } finally {
      // After a failure, only what is still missing stays on offer.
      this.#creating = false;
      await this.show(records.slice(done));
    }
  }

  protected view(): object {
    const { records, charts, shown } = this;
    const unshown = Math.max(records?.length ?? 0, ...charts.map(({ worlds }) => worlds.length)) - shown;
    return {
      hint: t(this.expectsChart ? "Import.chartHint" : "Import.hint"),
      text: this.text,
      previewing: records !== null,
      problems: this.#problems,
      skipped: this.#skipped.length > 0 && t("Import.skipped", { lines: listText(this.#skipped) }),
      chosen: {
        rows: this.files.map(({ name }, index): ListRow<Action> => ({
          name,
          buttons: [iconButton("removeFile", t("Import.removeFile", { name }), "xmark", `${index}`)],
        })),
      },
      sections: [
        ...charts.map((chart, index) => chartSection(chart, index, shown)),
        ...(records ?? []).slice(0, shown).map(previewSection),
      ],
      buttons: present<Button<Action | "cancel">>(
        records
          ? { action: "back", icon: "arrow-left", label: t("Builder.back") }
          : { action: "preview", style: "main", label: t("Import.preview") },
        unshown > 0 && { action: "more", label: t("Import.more", { count: unshown }) },
        records &&
          records.length + charts.length > 0 && {
            action: "create",
            style: "main",
            label: factsText(
              charts.length > 0 && plural("Import.createCharts", charts.length),
              records.length > 0 && plural("Import.create", records.length),
            ),
          },
        { action: "cancel", label: t("Dialog.cancel") },
      ),
    };
  }

  protected override async _onRender(...options: Parameters<StarthrowWindow["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    this.element.oninput = () => (this.text = this.element.querySelector("textarea")?.value ?? this.text);
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    const picked = [...((event.target as HTMLInputElement).files ?? [])];
    if (picked.length > 0) {
      this.files = [...this.files.filter(({ name }) => !picked.some((file) => file.name === name)), ...picked];
      return void this.render();
    }
    const redraw = () => this.render();
    if (((event.target as Control).dataset.change ?? "") in CHART_SAVERS)
      takeChange(event, this.charts, CHART_SAVERS, redraw);
    else takeChange(event, this.records ?? [], SAVERS, redraw);
  }
}

export async function openImporter(text = "", { expectsChart = false } = {}): Promise<null> {
  mustCreateActors();
  await new Importer(text, expectsChart).render({ force: true });
  return null;
}

/** Imports with no preview. Each guess is listed among the warnings, as are unusual hit points. */
export async function importActors(text: unknown): Promise<Imported & { skipped: string[] }> {
  mustCreateActors();
  if (typeof text !== "string") throw new Refusal("nothingToImport");
  const { records, problems, skipped } = readActors(text);
  const failures = problems.map(problemText);
  await guessFromStock(records);
  if (records.length === 0 && problems.every(({ reason }) => reason !== "outOfPlay"))
    throw new Refusal("nothingImported", { why: failures.slice(0, 3).join(" ") });
  const { actors, warnings } = await createImported(records);
  const guesses = records.flatMap((record) =>
    record.guesses.map((guess) =>
      t("Import.guessWarning", {
        name: actorName(record),
        what: guessName(record, guess),
        value: guessText(record, guess),
      }),
    ),
  );
  const unusual = records
    .filter(hasUnusualHitPoints)
    .map((record) => t("Import.warning", { name: actorName(record), text: unusualHitPointsText(record) }));
  return { actors, warnings: [...failures, ...warnings, ...guesses, ...unusual], skipped };
}
