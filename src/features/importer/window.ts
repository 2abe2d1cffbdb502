import { caution, inform } from "../../foundry/notify.js";
import { templatePath } from "../../foundry/system.js";
import { explain, plural, t } from "../../foundry/text/i18n.js";
import { mustBeSmall, readActors } from "../../import/index.js";
import { type ActorRecord, applyGuess, mustBeFew } from "../../import/shared/record.js";
import { sum } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { mustCreateActors } from "../../state/guards.js";
import { actionsFrom, type Handlers, takeChange } from "../../ui/handlers.js";
import { type Button, present } from "../../ui/widgets.js";
import { StarthrowWindow } from "../../ui/window.js";
import { actorName, createImported, type Imported, problemText } from "./actions.js";
import { guessName, previewSection } from "./preview.js";

const PAGE = 50;

const HANDLERS = {
  preview: (app) => app.preview(),
  back: (app) => app.show(null),
  more: (app) => app.show(app.records, app.shown + PAGE),
  create: (app) => app.create(),
} satisfies Handlers<Importer>;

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
  shown = PAGE;
  #problems: string[] = [];
  #creating = false;

  constructor(private text: string) {
    super();
  }

  show(records: ActorRecord[] | null, shown = PAGE): Promise<unknown> {
    Object.assign(this, { records, shown });
    if (!records) this.#problems = [];
    return this.render();
  }

  async preview(): Promise<void> {
    this.text = this.element.querySelector("textarea")?.value ?? "";
    const files = [...(this.element.querySelector<HTMLInputElement>("[type=file]")?.files ?? [])];
    try {
      mustBeSmall(sum(files.map(({ size }) => size)) + this.text.length);
      const sources = await Promise.all(files.map(async (file) => ({ name: file.name, text: await file.text() })));
      const filled = [...sources, { name: "", text: this.text }].filter(({ text }) => text.trim());
      if (filled.length === 0) throw new Refusal("nothingToImport");
      const readings = filled.map(({ name, text }) => ({ name, ...readActors(text) }));
      const records = readings.flatMap((reading) => reading.records);
      mustBeFew(records.length);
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
      const { actors, warnings } = await createImported(records, (count) =>
        bar?.setAttribute("value", `${(done = count)}`),
      );
      inform(plural("Import.done", actors.length));
      for (const warning of warnings) caution(warning);
      await this.close();
    } finally {
      // After a failure, only what is still missing stays on offer.
      this.#creating = false;
      await this.show(records.slice(done));
    }
  }

  protected view(): object {
    const { records, shown } = this;
    return {
      text: this.text,
      previewing: records !== null,
      problems: this.#problems,
      sections: records?.slice(0, shown).map(previewSection),
      buttons: present<Button<Action>>(
        records
          ? { action: "back", icon: "arrow-left", label: t("Builder.back") }
          : { action: "preview", style: "main", label: t("Import.preview") },
        records &&
          records.length > shown && { action: "more", label: t("Import.more", { count: records.length - shown }) },
        records?.length && { action: "create", style: "main", label: plural("Import.create", records.length) },
      ),
    };
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    const guess = (records: ActorRecord[] | null, value: unknown, key: string) => {
      const [record, at] = [records?.[parseInt(key)], Number(key.split(".")[1])];
      const changed = record?.guesses[at];
      if (record && changed) applyGuess(record, Object.assign(changed, { value }));
    };
    takeChange(event, this.records, { guess }, (failed) => failed && this.render());
  }
}

export async function openImporter(text = ""): Promise<null> {
  mustCreateActors();
  await new Importer(text).render({ force: true });
  return null;
}

/** Imports with no preview. Each guess is listed among the warnings. */
export async function importActors(text: unknown): Promise<Imported> {
  mustCreateActors();
  if (typeof text !== "string") throw new Refusal("nothingToImport");
  const { records, problems } = readActors(text);
  const skipped = problems.map(problemText);
  if (records.length === 0 && problems.every(({ reason }) => reason !== "outOfPlay"))
    throw new Refusal("nothingImported", { why: skipped.slice(0, 3).join(" ") });
  const { actors, warnings } = await createImported(records);
  const guesses = records.flatMap((record) =>
    record.guesses.map((guess) =>
      t("Import.guessWarning", { name: actorName(record), what: guessName(record, guess), value: guess.value }),
    ),
  );
  return { actors, warnings: [...skipped, ...warnings, ...guesses] };
}
