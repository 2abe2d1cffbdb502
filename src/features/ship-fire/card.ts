import { subjectSchema, targetSchema } from "../../data/card-fields.js";
import { choice, group, integer } from "../../data/fields.js";
import { actorAt } from "../../data/lookup.js";
import { ROLL_MODES } from "../../foundry/compat.js";
import { BATTERY } from "../../rules/craft.js";
import { answerTo } from "../../state/answers.js";
import { CardModel, type CardOf } from "../../state/card.js";
import { standingReceipt } from "../../state/rows.js";

const batterySchema = () => ({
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

  /** The pilot's throws so far, one for each round. */
  get throws(): CardOf<"throw">[] {
    const rounds = Array.from({ length: BATTERY.rounds }, (_, round) =>
      answerTo(this.parent, `${round}`, this.pilot.uuid),
    );
    return rounds.flatMap((answer) => (answer?.type === "throw" ? [answer] : []));
  }

  get state(): "flying" | "struck" | "clear" | "crippled" {
    const { throws, ship } = this;
    const receipts = throws.filter(({ system }) => !system.success).map((card) => standingReceipt(card, ship));
    if (receipts.some((receipt) => receipt?.after === 0)) return "crippled";
    if (throws.length === BATTERY.rounds && !receipts.includes(null)) return "clear";
    if (actorAt(ship.uuid)?.system.condition) return "crippled";
    return throws.length < BATTERY.rounds ? "flying" : "struck";
  }
}
