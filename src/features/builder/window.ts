import { type Character, isUnbuilt } from "../../data/lookup.js";
import { type Face, faceOf, HUES, randomFace } from "../../foundry/faces.js";
import { nameOf } from "../../foundry/map/names.js";
import { attempt } from "../../foundry/notify.js";
import { setting } from "../../foundry/settings.js";
import { skillName } from "../../foundry/skills.js";
import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { ROLE_KEYS, type RoleKey } from "../../rules/building/advice.js";
import type { Scale } from "../../rules/characteristics.js";
import { oneOf } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { Queue } from "../../state/queue.js";
import type { Control, Field } from "../../ui/fields.js";
import { confirm } from "../../ui/form-dialog.js";
import { actionsFrom, type Handlers } from "../../ui/handlers.js";
import { focusIn } from "../../ui/keyboard.js";
import { openSheet, show } from "../../ui/open.js";
import { Searches } from "../../ui/search.js";
import { type Button, present } from "../../ui/widgets.js";
import { type Drawing, StarthrowWindow } from "../../ui/window.js";
import { faceChoices, pickedPicture, withHue } from "../actors/index.js";
import { creationSession, finishCreation, randomName } from "./create.js";
import { loadDraft, type SavedDraft, saveDraft } from "./drafts.js";
import { finishLevel, levelSession } from "./levels.js";
import type { BuildLibrary } from "./library.js";
import type { BuildSession } from "./session.js";
import { diceSection, heroSections } from "./summary.js";
import { questionView, roleView, stepsOf } from "./view.js";

const HANDLERS = {
  answer: (app, id) => app.step(() => app.answer(id)),
  back: (app) => app.step(() => app.back()),
  takeAdvice: (app, _key, click) => app.step(() => app.session.takeAdvice(app.role).then(() => app.finish(click))),
  backTo: (app, kept) => app.step(() => app.session.back(Number(kept))),
  forward: (app) => app.step(() => app.session.forward()),
  face: (app, img) => app.step(async () => app.wear({ ...app.face, img })),
  hue: (app, hue) => app.step(async () => app.wear(withHue(app.face, oneOf(HUES, hue)))),
  rollTheRest: (app) => app.step(() => app.session.rollTheRest()),

  random: (app, _key, click) => app.step(() => app.session.rollTheRest().then(() => app.finish(click))),
  finish: (app, _key, click) => app.step(() => app.finish(click)),
} satisfies Handlers<Builder>;

type Action = keyof typeof HANDLERS;

/** Asks a script's questions one at a time: for a new character, or for a new level. */
export class Builder extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["st-builder"],
    position: { width: 820, height: 640 },
    window: { resizable: true },
    actions: actionsFrom((app: Builder) => app, HANDLERS),
  };

  static override PARTS = { body: { template: templatePath("builder"), scrollable: [".st-ending"] } };

  session: BuildSession;
  readonly #draft: SavedDraft;
  readonly #key: string;
  readonly #levelWasDue: boolean;
  readonly #steps = new Queue();
  readonly #searches = new Searches();
  #finished = false;
  /** The user is answering with the keyboard, so each question takes the focus. */
  #byKeyboard = false;

  constructor(
    private readonly library: BuildLibrary,
    private readonly actor: Character | undefined,
    private readonly levelling: boolean,
  ) {
    const key = [game.user.id, actor?.uuid ?? "new", levelling ? actor?.system.level : 0]
      .join("-")
      .replaceAll(".", "-");
    super({ id: `${SYSTEM_ID}-builder-${key}` });
    this.#key = key;
    this.#levelWasDue = actor?.system.isLevelDue ?? false;
    this.#draft = loadDraft(key);
    this.session = this.#begin();
  }

  #begin(): BuildSession {
    return this.levelling && this.actor
      ? levelSession(this.library, this.actor, this.#draft)
      : creationSession(this.library, this.#draft.scale, this.#draft, this.actor);
  }

  override get title(): string {
    return this.levelling
      ? `${this.actor?.name}: ${t("Builder.levelUp", { level: this.session.start.level + 1 })}`
      : t("Builder.title");
  }

  /** Someone who is built over starts with their own, and anyone else with a random one. */
  get face(): Face {
    return this.#draft.face ?? (this.actor ? faceOf(this.actor) : (this.#draft.face = randomFace()));
  }

  wear(face: Face): void {
    this.#draft.face = face;
  }

  /** Makes one change, saves the draft and redraws. */
  step(change: () => Promise<unknown>): Promise<void> {
    return this.#steps.add(async () => {
      if (this.#finished) return;
      await change();
      await saveDraft(this.#key, this.#finished ? undefined : this.#draft);
      await (this.#finished ? this.close() : this.rendered ? this.render() : show(this));
    });
  }

  /** A macro may name the character and its scale. Otherwise a draft that has not begun takes the world's. */
  start(name = this.#draft.name, scale?: Scale): Promise<void> {
    this.#draft.name = name;
    this.#draft.scale = scale ?? (this.#draft.answers.length > 0 ? this.#draft.scale : setting("scale"));
    this.session = this.#begin();
    return this.session.advance();
  }

  get role(): RoleKey | undefined {
    return this.#draft.role || undefined;
  }

  get #asksRole(): boolean {
    return !this.levelling && this.#draft.role === undefined && this.session.progress.answers.length === 0;
  }

  async answer(id: string): Promise<void> {
    if (this.#asksRole) this.#draft.role = ROLE_KEYS.find((key) => id === `role:${key}`) ?? "";
    else await this.session.answer(id);
  }

  async back(): Promise<void> {
    if (this.session.progress.answers.length > 0) await this.session.back();
    else this.#draft.role = undefined;
  }

  async finish({ mode }: ModeOption): Promise<void> {
    const { actor, library, session } = this;
    if (actor && this.levelling) {
      await finishLevel(library, session, actor, { wasDue: this.#levelWasDue, mode });
    } else {
      const used = actor && !isUnbuilt(actor);
      if (
        used &&
        !(await confirm(t("Builder.replace"), t("Builder.replaceText", { name: nameOf(actor) }), t("Builder.replace")))
      )
        return;
      const { name, goal, face } = this.#draft;
      await openSheet(
        await finishCreation(
          library,
          session,
          { name: name || (actor?.name ?? randomName()), goal, face, mode },
          actor,
        ),
      );
    }
    this.#finished = true;
  }

  protected view({ isFirstRender }: Drawing): object {
    this.#byKeyboard = !isFirstRender && focusIn(this.element) !== null;
    const { session, levelling, actor, library } = this;
    const { question, progress } = session;
    const context = {
      hero: progress.hero,
      library,
      role: this.role,
      nameSkill: (key: string) => skillName(key, actor?.system.skills[key]?.label),
    };
    const starting = this.#asksRole;
    if (!question && !levelling) this.#draft.name ||= actor?.name ?? randomName();
    const fields: Field[] = (["name", "goal"] as const).map((name) => ({
      name,
      type: "text",
      label: t(`Dialog.${name}`),
      value: this.#draft[name],
      wide: true,
    }));
    return {
      steps: !levelling && stepsOf(progress),
      question: starting ? roleView() : question && questionView(question, context),
      // What is typed in a search belongs to one question.
      search: `${progress.answers.length}-${question?.topic}`,
      portrait: !question && { ...this.face, name: levelling ? actor?.name : this.#draft.name },
      faces: !question && !levelling && faceChoices(this.face),
      // Whoever takes the advice from here never sees the last page.
      naming: !levelling && !starting && progress.answers.length === 0 && { fields },
      ending: !question && {
        title: t("Builder.ready"),
        text: t(levelling ? "Builder.levelReady" : "Builder.nameHint"),
        fields: levelling ? [] : fields,
      },
      summary: present(...heroSections(context), diceSection(progress)),
      buttons: present<Button<Action>>(
        (levelling ? progress.answers.length > 0 : !starting) && {
          action: "back",
          icon: "arrow-left",
          label: t("Builder.back"),
        },
        session.mayGoForward && { action: "forward", icon: "arrow-right", label: t("Builder.forward") },
        starting
          ? { action: "random", icon: "dice", label: t("Builder.random") }
          : question && { action: "rollTheRest", icon: "dice", label: t("Builder.rollTheRest") },
        !levelling && !starting && question && { action: "takeAdvice", style: "main", label: t("Builder.takeAdvice") },
        !question && {
          action: "finish",
          style: "main",
          label: t(levelling ? "Builder.finishLevel" : "Builder.finish"),
        },
      ),
    };
  }

  /** The list of faces keeps its place and its focus as one is picked. */
  protected override get restoresFocus(): boolean {
    return !this.session.question;
  }

  protected override async _onRender(...options: Parameters<StarthrowWindow["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    if (!focusIn(this.element))
      this.element
        .querySelector<HTMLElement>(this.#byKeyboard ? ".st-choice, [name=name], .st-main" : ".st-ending [name=name]")
        ?.focus();
    this.#searches.bind(this.element);
    this.element.oninput = ({ target }) => {
      const { name, value } = target as Control;
      if (name !== "name" && name !== "goal") return;
      this.#draft[name] = value;
      this.element.querySelector(".st-band .st-title")?.replaceChildren(this.#draft.name);
      void saveDraft(this.#key, this.#draft);
    };
  }

  protected override _onChangeForm(_form: unknown, { target }: Event): void {
    const img = pickedPicture(target);
    if (img) attempt(() => HANDLERS.face(this, img));
  }
}
