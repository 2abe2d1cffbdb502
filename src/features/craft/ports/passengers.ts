import type { Starship } from "../../../data/lookup.js";
import { tableEntries } from "../../../foundry/tables.js";
import { t } from "../../../foundry/text/i18n.js";
import { change } from "../../../state/change.js";
import { confirm } from "../../../ui/form-dialog.js";
import { BOOKS } from "../../trade/index.js";

/** As many as the Passengers table has. Players cannot read that, so the names are in the language file too. */
export const PASSENGER_COUNT = 36;

export const passengerName = (who: number): string => t<string>(`Passenger.${who}`);

/** Each passenger's twist, for the GM alone. */
export async function passengerNotes(): Promise<{ label: string; text: string }[]> {
  const entries = game.user.isGM ? await tableEntries("passengers") : [];
  return entries.map(({ text, twist }) => ({ label: t("Port.forGm"), text: `${text} ${twist}` }));
}

/** They leave without paying. */
export async function putAshore(ship: Starship, id: string): Promise<unknown> {
  const fare = ship.system.fares[id];
  const name = fare && passengerName(fare.who);
  const title = t("Port.putAshore", { name: name ?? "" });
  return (
    name &&
    (await confirm(title, t("Port.putAshoreText", { name }), t("Port.ashore"))) &&
    change(ship, (draft) => {
      draft.exclusive(BOOKS);
      draft.remove(`fares.${id}`, { removed: true });
    })
  );
}
