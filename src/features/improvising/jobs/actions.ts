import { idOf, isStarship, listedActors } from "../../../data/lookup.js";
import { locate, type Location, locationAt, shipsOn, worldCharts, worldKey } from "../../../foundry/charts.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { figuresOf } from "../../../foundry/map/tokens.js";
import { tableEntries } from "../../../foundry/tables.js";
import { hexesAround } from "../../../rules/charts/hexes.js";
import { facilitiesAt } from "../../../rules/charts/worlds.js";
import { shuffled } from "../../../rules/dice.js";
import { Refusal } from "../../../rules/refusal.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import { mustBeGm, oneOf } from "../../../state/guards.js";
import { newCard, updateCard } from "../../../state/messages.js";
import type { ModeOption } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import { dateAboard } from "../../../state/waiting.js";
import { actingFigures, type Click } from "../../../ui/click.js";
import { whom } from "../../../ui/whom.js";
import { routeFor } from "../../charts/index.js";
import { takeOnDue } from "../../trade/index.js";
import { chance, drawEntry, drawName, ideaMode } from "../draws.js";
import type { Job, JobValues } from "./card.js";

const FURTHEST_JUMPS = 3;

/** Where the party is, or a port that it can reach. With no chart, a job is paid anywhere. */
function drawPlace(isLocal: boolean, old = ""): JobValues["place"] {
  const ship = worldCharts()
    .flatMap(shipsOn)
    .find((one) => isOfParty(one));
  const here = ship && locate(ship);
  if (!here) return { world: "", name: "", days: 0 };
  const { chart, hex } = here;
  const reach = Math.max(1, ship.system.jumpRating ?? 0) * FURTHEST_JUMPS;
  const ports = (isLocal && here.world ? [] : shuffled(hexesAround(hex, reach, chart.system), chance)).map((other) =>
    locationAt(chart, other),
  );
  const isFit = (port: Location) =>
    facilitiesAt(port.world).size > 0 &&
    port.world?.zone !== "red" &&
    worldKey(port) !== old &&
    routeFor(ship, port.hex) !== null;
  const there = ports.find(isFit) ?? here;
  return there.world
    ? { world: worldKey(there), name: there.world.name, days: routeFor(ship, there.hex)?.days ?? 0 }
    : { world: "", name: "", days: 0 };
}

/** From four fifths to six fifths, in round hundreds. */
const variedPay = (pay: number): number => Math.max(100, Math.round((pay * (7 + chance(5))) / 1000) * 100);

const LINES = {
  async work(old) {
    const { name, text: terms, twist, fields } = await drawEntry("jobs", (entry) => entry.name === old.work?.name);
    const isLocal = fields.local === true;
    return {
      work: { name, terms, twist, isLocal },
      pay: Number(fields.pay),
      days: Number(fields.days),
      place: drawPlace(isLocal),
    };
  },
  patron: async () => ({ patron: await drawName() }),
  place: async (old) => ({ place: drawPlace(false, old.place?.world) }),
  async pay(old) {
    const usual = Number(
      (await tableEntries("jobs")).find(({ name }) => name === old.work?.name)?.fields.pay ?? old.pay,
    );
    return { pay: variedPay(usual) };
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

/** The party's ship takes it, or with no ship the user's character. */
export async function acceptJob(card: Job, _key: string, click: Click): Promise<unknown> {
  const { billId, work, patron, pay, days, place } = card.system;
  if (!card.author?.isGM) throw new Refusal("gmOnly");
  const ships = listedActors().filter((actor) => isStarship(actor) && isOfParty(actor));
  const [{ actor }] = await whom(
    { role: "actors", one: true },
    ships.length > 0 ? figuresOf(ships) : actingFigures(click),
  );
  if (card.system.takenBy) throw new Refusal("jobTaken");
  const due = dateAboard(actor) + (days + place.days) * DAY_SECONDS;
  return takeOnDue(actor, billId, { name: work.name, amount: pay, person: patron, world: place.world, due });
}
