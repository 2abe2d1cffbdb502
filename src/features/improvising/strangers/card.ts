import { cardSchema } from "../../../data/card-fields.js";
import { choice, group, list, text, type Values } from "../../../data/fields.js";
import { actorAt, type AnyActor } from "../../../data/lookup.js";
import { ATTITUDES } from "../../../rules/bands.js";
import { fixedId } from "../../../rules/hash.js";
import { CardModel, type CardOf } from "../../../state/card.js";

const strangerSchema = () => ({
  ...cardSchema(),
  name: text(),
  img: text(),
  /** `model` is the key of the compendium's NPC whose numbers they have. */
  trade: group({ name: text(), text: text(), model: text(), goodAt: list(text()) }),
  manner: text(),
  want: text(),
  attitude: choice(ATTITUDES, "neutral"),
});

export type StrangerValues = Omit<Values<typeof strangerSchema>, keyof Values<typeof cardSchema>>;

/** An NPC who is not an actor yet. */
export class StrangerCard extends CardModel<ReturnType<typeof strangerSchema>> {
  static override defineSchema() {
    return strangerSchema();
  }

  /** The same for each of the GM's tabs, so that they are kept once. */
  get actorId(): string {
    return fixedId("stranger", this.parent.id);
  }

  get kept(): AnyActor | null {
    return actorAt(`Actor.${this.actorId}`);
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    stranger: typeof StrangerCard;
  }
}

export type Stranger = CardOf<"stranger">;
