import { aboard, pilotOf } from "../../../data/actors/crew.js";
import { cardSchema, NO_PAYLOAD, type Reply, targetSchema } from "../../../data/card-fields.js";
import { choice, group, integer } from "../../../data/fields.js";
import { actorAt, type AnyActor, isCraft } from "../../../data/lookup.js";
import { subjectSchema } from "../../../data/subject.js";
import { ROLL_MODES } from "../../../foundry/compat.js";
import { t } from "../../../foundry/text/i18n.js";
import { BATTERY } from "../../../rules/craft.js";
import { isOneOf } from "../../../rules/keys.js";
import { mayRead, replyTo } from "../../../state/answers.js";
import { CardModel, type CardOf, cardWithId, isCardOf, type Question } from "../../../state/card.js";
import { hitOf } from "../../../state/hits.js";
import { type Consequence, consequence, rowName, standingReceipt } from "../../../state/rows.js";

export const BATTERY_HIT = {
  deals: "damage",
  formula: BATTERY.damage,
  weaponClass: "shipGun",
  ap: BATTERY.ap,
} as const;

const ROUNDS = Array.from({ length: BATTERY.rounds }, (_, round) => `${round}`);

const batterySchema = () => ({
  ...cardSchema(),
  ship: group(targetSchema()),
  pilot: group(subjectSchema()),
  target: integer(8),
  mode: choice(ROLL_MODES, "public"),
});

/** A request to a pilot, with a row for each round under fire. */
export class BatteryCard extends CardModel<ReturnType<typeof batterySchema>> {
  static override defineSchema() {
    return batterySchema();
  }

  /** Whoever flies the ship now, which is its unnamed crew if nobody does. */
  get flyer(): AnyActor | null {
    const ship = actorAt(this.ship.uuid);
    return (isCraft(ship) && pilotOf(ship)) || ship;
  }

  /** A round that was flown before the seat changed hands still counts. */
  override get question(): Question {
    const ship = actorAt(this.ship.uuid);
    const crew = isCraft(ship) ? aboard(ship).map(({ person }) => person.uuid) : [];
    return {
      type: "throw",
      target: this.target,
      answerers: (row) => (isOneOf(ROUNDS, row) ? [this.ship.uuid, this.pilot.uuid, ...crew] : []),
    };
  }

  override get summary(): (string | false)[] {
    return [t("Card.batteryRun", { name: this.ship.name })];
  }

  /** What the pilot has thrown so far, one for each round. */
  get flown(): Reply[] {
    return ROUNDS.flatMap((round) => replyTo(this.parent, round) ?? []);
  }

  /** The cards of those rounds, unless they have been deleted. */
  get throws(): CardOf<"throw">[] {
    return this.flown.map(({ card }) => cardWithId(card)).filter((card) => isCardOf(card, "throw"));
  }

  /** A row for each failure. It has the receipt of that round's own card, so either card applies it once. */
  get hits(): (Consequence & { reply: Reply })[] {
    return this.flown.flatMap((reply, round) => {
      const row = consequence(
        this.parent,
        { ...this.ship, id: `${round}` },
        { ...NO_PAYLOAD, ...BATTERY_HIT, amount: reply.amount },
      );
      return reply.success ? [] : [{ ...row, receipt: rowName(reply.card, this.ship), reply }];
    });
  }

  /** The hits that no other card offers, because it has been deleted. */
  override get consequences(): Consequence[] {
    const isOnAnother = (card: string, receipt: string) =>
      cardWithId(card)?.system.consequences.some((row) => row.receipt === receipt);
    return this.hits.filter(({ reply, receipt }) => mayRead(reply) && !isOnAnother(reply.card, receipt));
  }

  get state(): "flying" | "struck" | "clear" | "crippled" {
    const ship = actorAt(this.ship.uuid);
    const over = this.flown.length === BATTERY.rounds;
    const landed = this.hits.map((row) => hitOf(ship, standingReceipt(row)));
    if (landed.some((hit) => hit?.after === 0)) return "crippled";
    if (over && !landed.includes(null)) return "clear";
    if (ship?.system.condition) return "crippled";
    return over ? "struck" : "flying";
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    battery: typeof BatteryCard;
  }
}
