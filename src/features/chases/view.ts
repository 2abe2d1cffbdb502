import { aboard } from "../../data/actors/crew.js";
import { actorAt, isCraft } from "../../data/lookup.js";
import { knowsNumbers } from "../../foundry/map/knowledge.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { markOf } from "../../foundry/status-effects.js";
import { formatNumber, signed, t } from "../../foundry/text/i18n.js";
import { factsText, partsOf, statusName } from "../../foundry/text/labels.js";
import { CHASE_MODIFIERS, CHASE_TURNS } from "../../rules/chase.js";
import type { Modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { cardWithId, isCardOf } from "../../state/card.js";
import { asStarship, oneOf, ownedActorAt } from "../../state/guards.js";
import { type Block, buttons, type CardView, type Entry, outcome, toneFor, undoButton } from "../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { showCard } from "../../ui/cards/window.js";
import { type Button, iconButton, type Line, type Maybe, present } from "../../ui/widgets.js";
import { hasPlunder, plunder } from "../boarding/index.js";
import { pickSystem } from "../damage/index.js";
import { isStillFighting } from "../morale/index.js";
import { demandStakes } from "../throws/index.js";
import { endChase, nextTurn, patchInChase, planTask, throwTask } from "./actions.js";
import type { Member } from "./card.js";
import { clickGun, oneOfThese } from "./guns.js";
import { actForTheRest, haveNpcsToAct } from "./npcs.js";
import { type Chase, opponentFigures } from "./places.js";
import { boardPrize, prizeOf } from "./prizes.js";
import { seatEntries, throwButton } from "./seat-view.js";
import { TASKS } from "./seats.js";
import { markOn, type Standings } from "./standings.js";

function memberIn(card: Chase, key: string): [member: Member, rest: string] {
  const [id, rest = ""] = key.split(" ");
  const member = card.system.members.find((one) => one.id === id);
  if (!member) throw new Refusal("noSuchRow");
  return [member, rest];
}

const ACTIONS = {
  async throw(card, key, click) {
    const [member, task] = memberIn(card, key);
    const craft = actorAt(member.uuid);
    if (task === "patch" && isCraft(craft) && craft.system.broken.length > 0)
      return patchInChase(card, member, await pickSystem(craft.system.broken, t("Occasion.patch")));
    if (task !== "hail") return throwTask(card, member, oneOf(TASKS, task));
    const listeners = opponentFigures(card.system.standings, member).filter(({ actor }) => isStillFighting(actor));
    return throwTask(
      card,
      member,
      task,
      demandStakes(listeners.length > 0 ? [await oneOfThese(listeners, click)] : []),
    );
  },
  fire: (card, key, click) => clickGun(card, ...memberIn(card, key), click, false),
  aim: (card, key, click) => clickGun(card, ...memberIn(card, key), click, true),
  board: (card, key) => boardPrize(card, memberIn(card, key)[0]),
  plunder: (card, key) => plunder(asStarship(ownedActorAt(memberIn(card, key)[0]))),
  actForTheRest,
  nextTurn,
  endChase,
  showCard,
} satisfies CardActions<Chase>;

type Action = keyof typeof ACTIONS | FrameAction;

/** Leaves the names of what was carried to the throw's own line, which has room for them. */
const short = (modifier: Modifier): Modifier => (modifier.key === "carried" ? { ...modifier, label: "" } : modifier);

/** "9 · Pilot +1 · Speed +2", or what has become of the member. */
function detailOf(card: Chase, standings: Standings, member: Member): string {
  const fate = standings.fateOf(member);
  if (markOn(member) === "surrender") return t("Chase.fate.surrendered");
  if (fate !== "running") return t(actorAt(member.uuid) ? `Chase.fate.${fate}` : "Card.gone");
  const reply = standings.reply(member, "pilot");
  const answer = reply && cardWithId(reply.card);
  if (isCardOf(answer, "throw"))
    return factsText(formatNumber(answer.system.natural()), ...partsOf(answer.system.modifiers.map(short)));
  if (reply || card.system.outcome) return "";
  const plan = throwButton(card, standings, member, "pilot") && planTask(card, member, "pilot");
  return plan ? factsText(...partsOf(plan.modifiers.map(short))) : t("Card.unrolled");
}

/** Its hull, for those who may know it, and what anyone can see of it. */
function stateOfCraft(uuid: string): string[] {
  const craft = actorAt(uuid);
  if (!isCraft(craft)) return [];
  const { hp, broken } = craft.system;
  return present(
    knowsNumbers(uuid) && hp.value < hp.max && t("Chase.hull", { value: hp.value, max: hp.max }),
    ...broken.map(statusName),
    markOf(craft) === "flee" && t("Chase.fleeing"),
  );
}

function memberEntry(card: Chase, standings: Standings, member: Member): Entry<Action> {
  const { id: key, uuid, name, face, pursuing } = member;
  const reply = standings.reply(member, "pilot");
  // Its state matters more than its dice, which are one click away.
  const state = stateOfCraft(uuid);
  const leaving = standings.reply(member, "leave");
  return {
    key: `${card.system.turnKey} ${key}`,
    uuid,
    name,
    face,
    sub: factsText(
      !card.system.dogfight && t(pursuing ? "Chase.pursuer" : "Chase.quarry"),
      ...state,
      (state.length === 0 || standings.fateOf(member) !== "running") && detailOf(card, standings, member),
    ),
    value: reply ? formatNumber(reply.total) : "",
    button: throwButton(card, standings, member, "pilot") ?? throwButton(card, standings, member, "leave"),
    blocks: present(
      reply && { answer: { id: reply.card } },
      leaving && { lines: [{ label: t("Chase.task.leave"), result: outcome(leaving.success) }] },
      leaving && { answer: { id: leaving.card } },
    ),
    open: leaving !== null,
  };
}

/** Who may fire at whom, where no gun's own line says so. */
function shotLines(card: Chase, ranked: readonly Member[], standings: Standings): Line[] {
  const running = ranked.filter((member) => standings.fateOf(member) === "running");
  return running.flatMap((member) =>
    running.flatMap((target) => {
      const best = target.pursuing !== member.pursuing && standings.bestShot(member, target);
      if (!best || (!best.byHand && seatEntries(card, standings, member).some(({ key }) => key.startsWith(member.id))))
        return [];
      const { shot, byHand } = best;
      const label = t(shot !== "turret" ? "Chase.at" : byHand ? "Chase.handAt" : "Chase.turretAt", {
        name: member.name,
        target: target.name,
      });
      return [{ label, value: signed(CHASE_MODIFIERS[shot]) }];
    }),
  );
}

function prizeButtons(card: Chase, member: Member): Maybe<Block<Action>> {
  const { id: key, name } = member;
  const ship = prizeOf(card, member);
  return buttons(
    ship && { action: "board", key, style: "main", label: t("Boarding.boardNamed", { name }) },
    ship && !isOfParty(ship) && hasPlunder(ship) && { action: "plunder", key, label: t("Occasion.plunder") },
  );
}

function gmButtons(card: Chase): Maybe<Block<Action>> {
  const { outcome: ended, standings } = card.system;
  if (ended) return buttons(undoButton());
  const isOpen = standings.waiting.length > 0 || haveNpcsToAct(card);
  const next: Button<Action> = {
    action: "nextTurn",
    label: t(standings.isLastTurn ? "Chase.letThemGo" : "Chase.nextTurn"),
  };
  return buttons(
    isOpen && { action: "actForTheRest", style: "main", label: t("Chase.actForTheRest") },
    standings.waiting.length === 0 && (isOpen ? next : { ...next, style: "main" }),
    { action: "endChase", label: t("Chase.end") },
  );
}

function crewOf(uuid: string): string[] {
  const craft = actorAt(uuid);
  return isCraft(craft) ? aboard(craft).map(({ person }) => person.uuid) : [];
}

function verdictBlock(card: Chase, standings: Standings, ranked: readonly Member[]): Maybe<Block> {
  if (card.system.outcome) return { verdict: { text: card.system.endText, tone: "info", icon: "flag-checkered" } };
  const leader = standings.waiting.length === 0 && ranked.find((member) => standings.fateOf(member) === "running");
  return leader && { verdict: { text: t("Chase.advantage", { name: leader.name }), tone: toneFor(leader.uuid, true) } };
}

function chaseView(card: Chase): CardView<Action> {
  const { title, members, standings, dogfight, turn, outcome: ended } = card.system;
  const rank = ({ id }: Member) => standings.ladder.findIndex((rung) => rung.id === id);
  const ranked = [
    ...members.filter((one) => rank(one) >= 0).sort((a, b) => rank(a) - rank(b)),
    ...members.filter((one) => rank(one) < 0),
  ];
  const seats = members.flatMap((member) => seatEntries(card, standings, member));
  const lines = ended ? [] : shotLines(card, ranked, standings);
  return {
    title,
    icon: dogfight ? "jet-fighter" : "flag-checkered",
    rules: "chases",
    tools: present<Button<Action>>(
      game.user.isGM &&
        !ended &&
        (turn > 1 || standings.ladder.length > 0) &&
        iconButton("undo", t("Chase.stepBack"), "rotate-left"),
      iconButton("showCard", t("Card.inWindow"), "up-right-from-square"),
    ),
    watches: members.flatMap(({ uuid }) => [uuid, ...crewOf(uuid)]),
    blocks: present<Block<Action>>(
      !dogfight && { track: Array.from({ length: CHASE_TURNS }, (_, index) => index < turn) },
      { entries: ranked.map((member) => memberEntry(card, standings, member)) },
      verdictBlock(card, standings, ranked),
      seats.length > 0 && { entries: seats },
      lines.length > 0 && { lines },
      ...(game.user.isGM ? [...members.map((member) => prizeButtons(card, member)), gmButtons(card)] : []),
    ),
  };
}

export const chasePresenter = cardPresenter(chaseView, ACTIONS);
