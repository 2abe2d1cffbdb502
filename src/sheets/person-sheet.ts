import { isPile } from "../data/lookup.js";
import { attempt } from "../foundry/notify.js";
import { remember, remembered } from "../state/user.js";
import { StarthrowActorSheet } from "./actor-sheet.js";
import { drawSizeSwitch } from "./frame.js";

/** Clear of Foundry's controls, and of the middle of the map. */
const SMALL = { width: 300, height: "auto", left: 110, top: 64 } as const;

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

  #isSmall = false;
  /** Whether its window has been given the small size. */
  #isPlacedSmall = false;

  protected override get brief(): "" | "limited" | "small" {
    return this.#isSmall && mayBeSmall(this.subject) ? "small" : super.brief;
  }

  protected override contextOfPart(part: string, editing: boolean): object | Promise<object> {
    return this.brief === "small" ? super.contextOfPart("small", false) : super.contextOfPart(part, editing);
  }

  async #switchSize(): Promise<void> {
    this.#isSmall = !this.#isSmall;
    await Promise.all([this.render(), remember(sizeKey(this.subject), this.#isSmall)]);
  }

  protected override _configureRenderOptions(
    options: Parameters<StarthrowActorSheet["_configureRenderOptions"]>[0],
  ): void {
    if (!this.rendered) this.#isSmall = remembered(sizeKey(this.subject)) ?? false;
    super._configureRenderOptions(options);

    const isSmall = this.brief === "small";
    if (isSmall !== this.#isPlacedSmall || (isSmall && !this.rendered))
      options.position = isSmall ? SMALL : { ...this.options.position, left: SMALL.left, top: SMALL.top };
    this.#isPlacedSmall = isSmall;
  }

  protected override async _onRender(...options: Parameters<StarthrowActorSheet["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    if (mayBeSmall(this.subject)) drawSizeSwitch(this.element, this.brief === "small");
  }
}
