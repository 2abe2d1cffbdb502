import {
  type AnyActor,
  everyActor,
  idOf,
  isDown,
  isStarship,
  type Person,
  type Starship,
} from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { figureOf, party } from "../../../foundry/map/tokens.js";
import { Refusal } from "../../../rules/refusal.js";
import { BLANK_THROW } from "../../../rules/throw-spec.js";
import { throwOutcome } from "../../../rules/throws.js";
import { HAGGLE_TARGET } from "../../../rules/trade/market.js";
import { replacementOf } from "../../../state/answers.js";
import { isCardOf } from "../../../state/card.js";
import { change } from "../../../state/change.js";
import { mustWrite } from "../../../state/guards.js";
import type { ModeOption } from "../../../state/modes.js";
import { postChange } from "../../../state/post.js";
import { planThrow, throwCard, type ThrowOrSaveCard, type ThrowPlan } from "../../throws/index.js";
import { livingCrew } from "../voyages/plan.js";
import { type Market, openMarket } from "./market.js";

const HAGGLE = { ...BLANK_THROW, skill: "trade", characteristic: "cha", target: HAGGLE_TARGET } as const;

export const planHaggle = (haggler: Person, purpose = ""): ThrowPlan =>
  planThrow(figureOf(haggler), { ...HAGGLE, purpose });

/** The best of those aboard, or of the party, whom the user owns. */
export function hagglerFor(ship: Starship): Person | undefined {
  const people = [...livingCrew(ship), ...(isOfParty(ship) ? party() : [])].filter(
    (person) => person.isOwner && !isDown(person),
  );
  return people.sort((a, b) => planHaggle(b).odds - planHaggle(a).odds)[0];
}

function mustNotHaveHaggled(ship: Starship): Market {
  const market = openMarket(ship);
  if (market.haggle !== null) throw new Refusal("haggled", { name: nameOf(ship) });
  return market;
}

export async function haggle(ship: Starship, haggler: Person, { mode }: ModeOption): Promise<ThrowOrSaveCard> {
  mustWrite(ship);
  if (isDown(haggler)) throw new Refusal("cannotAct", { name: nameOf(haggler) });
  if (mode === "blind" && ship.hasPlayerOwner) throw new Refusal("blindHaggle");
  mustNotHaveHaggled(ship);
  const id = foundry.utils.randomID();
  const stakes = { occasion: "haggle" as const, targets: [], payload: {} };
  const card = await throwCard(planHaggle(haggler), { mode, stakes });
  const [thrown] = card.rolls ?? [];
  const { effect } = throwOutcome(Number(Reflect.get(Object(thrown), "total")), HAGGLE_TARGET);
  return postChange<AnyActor, "throw" | "save">(ship, (draft) => {
    mustNotHaveHaggled(ship).record(draft, id, { haggle: effect });
    return { ...card, id };
  });
}

/** A reroll or a correction of a haggle changes the prices with it. */
export async function followHaggle(message: unknown): Promise<void> {
  if (
    !isCardOf(message, "throw") ||
    message.system.occasion !== "haggle" ||
    replacementOf(idOf(message), message.system.subject.uuid)
  )
    return;
  const { replaces, effect, corrected } = message.system;
  const id = replaces || idOf(message);
  const ship =
    (replaces || corrected) &&
    everyActor()
      .filter(isStarship)
      .find(({ isOwner, system }) => isOwner && system.dealings[id]);
  if (ship) await change(ship, (draft) => draft.set(`dealings.${id}.haggle`, effect));
}
