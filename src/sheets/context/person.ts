/** What the sheets of characters and NPCs share. */

import { gunSeats, personIn } from "../../data/actors/crew.js";
import { mountedGuns, type Person, weaponsInHand } from "../../data/lookup.js";
import { bareHands } from "../../features/attacks/plan.js";
import { planThrow } from "../../features/throws/actions.js";
import { throwFor } from "../../features/throws/clicks.js";
import { craftCarrying } from "../../foundry/map/situation.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { partsOf } from "../../foundry/text/labels.js";
import { total } from "../../rules/modifiers.js";
import { iconButton } from "../../ui/widgets.js";
import type { SheetButton, SheetRow, SheetStat } from "./types.js";
import { weaponRow } from "./weapons.js";

export const bonusOf = (actor: Person, key: string) =>
  planThrow({ actor, token: null }, throwFor(actor, key)).modifiers;

/** A box that rolls a throw or a save. */
export function rollStat(actor: Person, key: string, label: string): SheetStat {
  const modifiers = bonusOf(actor, key);
  return {
    label,
    value: signed(total(modifiers)),
    parts: partsOf(modifiers),
    drag: key,
    button: { action: "roll", key, label },
  };
}

/** A person's weapons, then their bare hands and any gun that they man. */
export function weaponRows(actor: Person): SheetRow[] {
  const manned = craftCarrying(actor).flatMap((craft) =>
    mountedGuns(craft).flatMap((gun) => {
      const seat = gunSeats(gun).find((one) => personIn(craft, one)?.uuid === actor.uuid);
      return seat ? [weaponRow(gun, actor, seat)] : [];
    }),
  );

  return [...[...weaponsInHand(actor), bareHands(actor)].map((weapon) => weaponRow(weapon, actor)), ...manned];
}

export const medicineButtons = (): SheetButton[] =>
  (["firstAid", "stabilise", "treat"] as const).map((action) => ({ action, label: t(`Occasion.${action}`) }));

export const optionButtons = (): SheetButton[] => [
  { ...iconButton("rollOptions", t("Sheet.throwOptions"), "sliders", "notice"), text: t("Card.throwButton") },
  { ...iconButton("rollOptions", t("Sheet.saveOptions"), "sliders", "physical"), text: t("Card.saveButton") },
];
