import { isPile } from "../data/lookup.js";
import { attempt } from "../foundry/notify.js";
import { remember, remembered } from "../state/user.js";
import { StarthrowActorSheet } from "./actor-sheet.js";
import { drawSizeSwitch } from "./frame.js";

/** Clear of Foundry's controls, and of the middle of the map. */
const CORNER = { left: 110, top: 64 };

/** How far each further small sheet opens from the last, so that every title shows. */
const CASCADE = 36;

const SMALL = { width: 300, height: "auto" } as const;

const sizeKey = ({ type }: { type: string }) => (type === "npc" ? "smallNpc" : "smallCharacter");

const mayBeSmall = (actor: Actor.Implementation): boolean => !actor.limited && !isPile(actor);

/** A person's sheet can shrink to what a turn needs. */
export class PersonSheet extends StarthrowActorSheet {
  static override DEFAULT_OPTIONS: object = {
    actions: {
      switchSize(this: PersonSheet) {
        attempt(() => this.#switchSize());
      },
    },
  };

  /** Overrules the size that the user last chose, for the self-check. */
  opensSmall: boolean | undefined;
  #isSmall = false;
  /** Whether its window has been given the small size. */
  #isPlacedSmall = false;
  #hasBeenSmall = false;

  protected override get brief(): "" | "limited" | "small" {
    return this.#isSmall && mayBeSmall(this.subject) ? "small" : super.brief;
  }

  protected override contextOfPart(part: string, editing: boolean): object | Promise<object> {
    return this.brief === "small" ? super.contextOfPart("small", false) : super.contextOfPart(part, editing);
  }

  /** A small sheet stays where the user has put it, and so does the full sheet that it grows into. */
  get #corner(): Partial<typeof CORNER> {
    if (this.rendered && this.#hasBeenSmall) return {};
    const shift = CASCADE * document.querySelectorAll(".st-sheet.st-small").length;
    return { left: CORNER.left + shift, top: CORNER.top + shift };
  }

  async #switchSize(): Promise<void> {
    await this.saveOpenEditor();
    this.#isSmall = !this.#isSmall;
    await Promise.all([this.render(), remember(sizeKey(this.subject), this.#isSmall)]);
  }

  protected override _configureRenderOptions(
    options: Parameters<StarthrowActorSheet["_configureRenderOptions"]>[0],
  ): void {
    if (!this.rendered) this.#isSmall = this.opensSmall ?? remembered(sizeKey(this.subject)) ?? false;
    super._configureRenderOptions(options);

    const isSmall = this.brief === "small";
    const size = isSmall ? SMALL : this.options.position;
    if (isSmall !== this.#isPlacedSmall || (isSmall && !this.rendered)) options.position = { ...size, ...this.#corner };
    this.#isPlacedSmall = isSmall;
    this.#hasBeenSmall ||= isSmall;
  }

  protected override async _onRender(...options: Parameters<StarthrowActorSheet["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    if (mayBeSmall(this.subject)) drawSizeSwitch(this.element, this.brief === "small");
  }
}
