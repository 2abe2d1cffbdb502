import { currentRollMode, ROLL_MODES, type RollMode, toRollMode } from "../foundry/compat.js";
import { warn } from "../foundry/notify.js";
import { templatePath } from "../foundry/system.js";
import { explain, t } from "../foundry/text/i18n.js";
import { choiceName } from "../foundry/text/labels.js";
import { searchable } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import { type ModeOption, stricter } from "../state/modes.js";
import { type Choices, choicesOf, type Control, type Field, optionsOf, valueOf } from "./fields.js";
import { show } from "./open.js";
import type { Line } from "./widgets.js";
import { type Drawing, StarthrowWindow } from "./window.js";

/** What the user has entered. Reading a field that holds something bad is refused. */
export class Answers {
  constructor(
    private readonly form: HTMLElement,
    /** The second button was pressed. */
    readonly alternative = false,
  ) {}

  #read(name: string): Field["value"] {
    const controls = this.form.querySelectorAll<Control>("[name]:not([type=radio]:not(:checked))");
    const control = [...controls].find((one) => one.name === name);
    return control ? valueOf(control) : null;
  }

  /** Refuses the first field in sight that holds something bad, whether or not its form goes on to read it. */
  check(): void {
    for (const control of this.form.querySelectorAll<Control>(".st-field:not([hidden]) > [name]")) valueOf(control);
  }

  text(name: string): string {
    return String(this.#read(name) ?? "");
  }

  number(name: string): number {
    return Number(this.#read(name));
  }

  flag(name: string): boolean {
    return this.#read(name) === true;
  }

  /** The mode in the form's own field. With no field, one that the user has made stricter since it opened counts. */
  modeFor({ mode, isModeNamed }: ModeOption): ModeOption {
    const chosen = toRollMode(this.text("mode"));
    if (chosen) return { mode: chosen, isModeNamed: true };
    return { mode: isModeNamed ? mode : stricter(mode, currentRollMode()), isModeNamed };
  }

  /** Makes one field follow another. */
  set(name: string, value: string | boolean): void {
    for (const control of this.form.querySelectorAll<Control>("[name]"))
      if (control.name === name) Object.assign(control, typeof value === "boolean" ? { checked: value } : { value });
  }

  /** The same, until the user has typed in that field. */
  suggest(name: string, value: number | string): void {
    if (!this.form.querySelector(`[name="${name}"][data-edited]`)) this.set(name, `${value}`);
  }

  /** Shows every field but these. */
  showAllBut(hidden: readonly string[]): void {
    for (const control of this.form.querySelectorAll<Control>(".st-field:not(.st-tick) > [name]"))
      control.parentElement?.toggleAttribute("hidden", hidden.includes(control.name));
  }

  /** Hides the tick boxes whose labels lack some text. One that is ticked stays in sight. */
  narrowTo(text: string): void {
    for (const box of this.form.querySelectorAll<HTMLElement>(".st-tick"))
      box.hidden = !box.querySelector(":checked") && !searchable(box.textContent).includes(searchable(text));
  }
}

export interface Group {
  title?: string;
  aside?: string;
  text?: string;
  lines?: Line[];
  fields?: Field[];
}

/** What follows from the answers so far. */
export interface Summary {
  odds?: { formula: string; label?: string; text?: string; value?: number }[];
  lines?: Line[];
  warning?: string;
  /** Replaces the label of the main button. */
  submit?: string;
}

export interface Form<Result> {
  title: string;
  groups: Group[];
  submit: string;
  alternative?: string;
  /** Its action is hard to take back, so the focus starts on Cancel. */
  cautious?: boolean;
  /** The names of the fields that the answers so far make needless. */
  hidden?(answers: Answers): string[];
  onInput?(name: string, answers: Answers): void;
  summary?(answers: Answers): Summary;
  /** If it is refused, the dialog stays open and says why. */
  run(answers: Answers): Result | Promise<Result>;
}

class FormDialog<Result> extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["st-dialog"],
    position: { width: 340 },
    form: { handler: FormDialog.#onSubmit },
  };

  static override PARTS = {
    fields: { template: templatePath("dialog/fields") },
    summary: { template: templatePath("dialog/summary") },
    buttons: { template: templatePath("dialog/buttons") },
  };

  protected override keepsFocus = true;
  #running = false;
  #failure = "";

  constructor(
    private readonly spec: Form<Result>,
    private readonly resolve: (result: Result | null) => void,
  ) {
    super();
  }

  override get title(): string {
    return this.spec.title;
  }

  #summary(): Summary {
    try {
      return { ...this.spec.summary?.(new Answers(this.element)), ...(this.#failure && { warning: this.#failure }) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { warning: explain(error) };
    }
  }

  protected view({ isFirstRender }: Drawing): object {
    const { groups, submit, alternative } = this.spec;
    const summary = isFirstRender ? {} : this.#summary();
    // The buttons are never redrawn, so that a click that began before a change still lands.
    if (!isFirstRender) this.#mainButton?.replaceChildren(summary.submit ?? submit);
    return { rootId: this.id, groups, submit, alternative, summary };
  }

  get #mainButton(): HTMLElement | null {
    return this.element.querySelector(".st-main");
  }

  /** A half-typed answer is no failure. The summary says what is wrong with it. */
  #follow(name: string): void {
    const answers = new Answers(this.element);
    try {
      if (name) this.spec.onInput?.(name, answers);
      if (this.spec.hidden) answers.showAllBut(this.spec.hidden(answers));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }

  async open(): Promise<void> {
    await show(this);
    this.#follow("");
    this.element.addEventListener("input", ({ target }) => {
      this.#failure = "";
      (target as Control).toggleAttribute("data-edited", true);
      this.#follow((target as Control).name);
      void this.render({ parts: ["summary"] });
    });
    this.element.addEventListener("keydown", (event) => {
      // A browser submits on Enter from a text box, but not from a list.
      if (event.key !== "Enter" || !(event.target as Element).matches("select")) return;
      event.preventDefault();
      this.#mainButton?.click();
    });
    await this.render({ parts: ["summary"] });
    const typed = this.element.querySelector<HTMLInputElement>(".st-wide input[type=text]:not([data-optional])");
    const cancel = this.spec.cautious ? this.element.querySelector<HTMLElement>("[data-action=cancel]") : null;
    (typed ?? cancel ?? this.#mainButton)?.focus();
    typed?.select();
  }

  static async #onSubmit(this: FormDialog<unknown>, event: Event): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    try {
      const alternative = (event as SubmitEvent).submitter?.dataset.alternative === "true";
      const answers = new Answers(this.element, alternative);
      answers.check();
      this.resolve(await this.spec.run(answers));
      await this.close();
    } catch (error) {
      if (error instanceof Refusal) this.#failure = explain(error);
      else warn(error);
      this.#running = false;
      await this.render({ parts: ["summary"] });
    }
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.resolve(null);
  }
}

/** Resolves to what the form's `run` returns, or to null if the user closes it. */
export const ask = <Result>(form: Form<Result>): Promise<Result | null> =>
  new Promise((resolve, reject) => void new FormDialog(form, resolve).open().catch(reject));

/** A field whose label is the text `Dialog.<name>`. */
export const field = (name: string, type: Field["type"], value: Field["value"], more: Partial<Field> = {}): Field => ({
  name,
  type,
  value,
  ...more,
  label: more.label ?? t(`Dialog.${name}`),
});

export const pick = (name: string, choices: Choices, value: string, more: Partial<Field> = {}): Field =>
  field(name, "select", value, { options: optionsOf(choices, value), ...more });

export const modeField = (mode: RollMode): Field =>
  pick(
    "mode",
    choicesOf(ROLL_MODES, (key) => choiceName("mode", key)),
    mode,
  );

export async function confirm(title: string, text: string, submit: string): Promise<boolean> {
  return (await ask({ title, groups: [{ text }], submit, cautious: true, run: () => true })) === true;
}

export const confirmDeletion = ({ name }: { name: string }): Promise<boolean> =>
  confirm(t("Sheet.delete"), t("Dialog.deleteText", { name }), t("Sheet.delete"));
