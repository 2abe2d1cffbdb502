import { BLANK_LOT, type Lot } from "../../data/actors/starship.js";
import { type AnyActor, isStarship, type Starship } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { knownFigures } from "../../foundry/map/tokens.js";
import { exact } from "../../rules/craft.js";
import { type Modifier, modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { Draft } from "../../state/draft.js";
import { asStarship, mustBeGm } from "../../state/guards.js";
import { post } from "../../state/post.js";
import { once } from "../../state/queue.js";
import { reportOn } from "../../state/report.js";
import { whom } from "../../ui/whom.js";
import { BOOKS, hasLoot, postLoot } from "../trade/index.js";

/** Goods only: a vehicle or a boat in a bay has to be driven out. */
const goodsAboard = ({ system }: Starship): [id: string, lot: Lot][] => system.lots.filter(([, { uuid }]) => !uuid);

export const hasPlunder = (ship: Starship): boolean => goodsAboard(ship).length > 0 || hasLoot(ship);

/** Moves as much cargo as fits to a ship of the party's, on one card with an Undo. */
async function takeCargo(prize: Starship): Promise<void> {
  const suits = (actor: AnyActor) => isStarship(actor) && actor !== prize && isOfParty(actor);
  const [{ actor }] = await whom({ role: "targets", one: true, suits }, knownFigures());
  const ship = asStarship(actor);
  const [from, to] = [new Draft(prize), new Draft(ship)];
  const lines: Modifier[] = [];
  let room = ship.system.hold.max - ship.system.hold.value;
  for (const [id, lot] of goodsAboard(prize)) {
    const amount = Math.min(lot.amount, Math.floor(room));
    if (amount <= 0) continue;
    if (amount < lot.amount) from.set(`cargo.${id}.amount`, exact(lot.amount - amount));
    else from.remove(`cargo.${id}`, { removed: true });
    to.set(`cargo.${foundry.utils.randomID()}`, {
      ...BLANK_LOT,
      name: lot.name,
      unit: lot.unit,
      goods: lot.goods,
      amount,
    });
    lines.push(modifier("plundered", amount, lot.name));
    room -= amount;
  }
  if (lines.length === 0) throw new Refusal("noRoomForPlunder", { name: nameOf(ship) });
  for (const draft of [from, to]) draft.exclusive(BOOKS);
  await post(reportOn(ship, { occasion: "plunder", lines, undoable: true }, { mode: "public" }), [from, to]);
}

/** Its gear and credits go on a loot card. */
export function plunder(prize: Starship): Promise<void> {
  mustBeGm();
  return once(`plunder ${prize.uuid}`, async () => {
    const hasCargo = goodsAboard(prize).length > 0;
    if (!hasCargo || hasLoot(prize)) await postLoot([prize], "public");
    if (hasCargo) await takeCargo(prize);
  });
}
