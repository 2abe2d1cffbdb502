import { idOf } from "../../../data/lookup.js";
import {
  locate,
  type Location,
  locationAt,
  locationName,
  shipsOn,
  worldCharts,
  worldKey,
} from "../../../foundry/charts.js";
import { isOfParty, partysShips } from "../../../foundry/map/sides.js";
import { figuresOf, party } from "../../../foundry/map/tokens.js";
import { tableEntries } from "../../../foundry/tables.js";
import { hexesAround } from "../../../rules/charts/hexes.js";
import { facilitiesAt } from "../../../rules/charts/worlds.js";
import { drawFrom, shuffled } from "../../../rules/dice.js";
import { Refusal } from "../../../rules/refusal.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import { mustBeGm, oneOf } from "../../../state/guards.js";
import { newCard, updateCard } from "../../../state/messages.js";
import type { ModeOption } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import { dateAboard } from "../../../state/waiting.js";
import { whom } from "../../../ui/whom.js";
import { routeFor } from "../../charts/index.js";
import { takeOnDue } from "../../trade/index.js";
import { chance, drawEntry, drawName, ideaMode } from "../draws.js";
import type { Job, JobValues } from "./card.js";

const FURTHEST_JUMPS = 3;

const NOWHERE = { world: "", name: "", days: 0 };

/** A port that the party can reach. Naming one would give away the end of a secret jump. */
function drawPlace(old = ""): JobValues["place"] {
  const ship = worldCharts()
    .flatMap(shipsOn)
    .find((one) => isOfParty(one));
  const here = ship && !ship.system.place.secret && locate(ship);
  if (!here) return NOWHERE;
  const reach = Math.max(1, ship.system.jumpRating ?? 0) * FURTHEST_JUMPS;
  const ports = shuffled(hexesAround(here.hex, reach, here.chart.system), chance).map((hex) =>
    locationAt(here.chart, hex),
  );
  const isFit = (port: Location) =>
    facilitiesAt(port.world).size > 0 && port.world?.zone !== "red" && routeFor(ship, port.hex) !== null;
  const there = ports.find((port) => worldKey(port) !== old && isFit(port)) ?? ports.find(isFit);
  return there
    ? { world: worldKey(there), name: locationName(there), days: routeFor(ship, there.hex)?.days ?? 0 }
    : NOWHERE;
}

/** From four fifths to six fifths, to two figures. */
const variedPays = (pay: number): number[] =>
  [0.8, 0.9, 1, 1.1, 1.2].map((share) => Math.ceil(Number((pay * share).toPrecision(2))));

const LINES = {
  async work(old) {
    const { name, text: terms, twist, fields } = await drawEntry("jobs", (entry) => entry.name === old.work?.name);

    return {
      work: { name, terms, twist },
      pay: Number(fields.pay),
      days: Number(fields.days),
      place: fields.local ? NOWHERE : drawPlace(),
    };
  },
  patron: async () => ({ patron: await drawName() }),
  place: async (old) => ({ place: drawPlace(old.place?.world) }),
  async pay(old) {
    const usual = Number(
      (await tableEntries("jobs")).find(({ name }) => name === old.work?.name)?.fields.pay ?? old.pay,
    );
    return {
      pay: drawFrom(
        variedPays(usual).filter((pay) => pay !== old.pay),
        chance,
      ),
    };
  },
} satisfies Record<string, (old: Partial<JobValues>) => Promise<Partial<JobValues>>>;

export async function improviseJob(options: ModeOption): Promise<Job> {
  mustBeGm();
  return post(newCard("job", { ...(await LINES.work({})), ...(await LINES.patron()) }, { mode: ideaMode(options) }));
}

export async function rerollJob(card: Job, key: string): Promise<void> {
  mustBeGm();
  if (card.system.isOffered || card.system.takenBy) throw new Refusal("alreadyOffered");
  const line: Partial<JobValues> = await LINES[oneOf(Object.keys(LINES) as (keyof typeof LINES)[], key)](card.system);
  await updateCard(card, line);
}

export function offerJob(card: Job): Promise<Job> {
  mustBeGm();
  const { work, patron, pay, days, place } = card.system;
  const terms = { work: { ...work, twist: "" }, patron, pay, days, place, offerOf: idOf(card) };
  return post(newCard("job", terms, { mode: "public", onceKey: `offer ${card.id}` }));
}

/** Where there is a choice of who takes a job, two players could each take it at once, so the GM chooses. */
export function mayAccept(): boolean {
  const [only, second] = partysShips();
  return game.user.isGM || (only?.isOwner === true && !second);
}

export async function acceptJob(card: Job): Promise<unknown> {
  const { billId, work, patron, pay, days, place } = card.system;
  if (!card.author?.isGM || !mayAccept()) throw new Refusal("gmOnly");
  const takers = figuresOf(partysShips().length > 0 ? partysShips() : party());
  const [{ actor }] = await whom({ role: "actors", one: true }, takers, takers);
  if (card.system.takenBy) throw new Refusal("jobTaken");
  const due = dateAboard(actor) + (days + place.days) * DAY_SECONDS;
  return takeOnDue(actor, billId, { name: work.name, amount: pay, person: patron, world: place.world, due });
}
