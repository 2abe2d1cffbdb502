import { aboard } from "../../data/actors/crew.js";
import { actorAt, isCraft } from "../../data/lookup.js";
import { skillName } from "../../foundry/skills.js";
import { formatNumber, percent, signed, t } from "../../foundry/text/i18n.js";
import { effectText, factsText, partsOf } from "../../foundry/text/labels.js";
import { CHASE_MODIFIERS, CHASE_TURNS } from "../../rules/chase.js";
import { isOneOf } from "../../rules/keys.js";
import type { Modifier } from "../../rules/modifiers.js";
import { throwOutcome } from "../../rules/throws.js";
import { cardWithId, isCardOf } from "../../state/card.js";
import { type Block, buttons, type CardView, type Entry, outcome, toneFor, undoButton } from "../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { showCard } from "../../ui/cards/window.js";
import { type Button, iconButton, type Line, type Maybe, present } from "../../ui/widgets.js";
import { endChase, nextTurn, planTask, throwForTheRest, throwTask } from "./actions.js";
import type { Member } from "./card.js";
import type { Chase } from "./places.js";
import { HELP_KEYS, speakerFor, type Task, TASKS } from "./seats.js";
import type { Standings } from "./standings.js";

const ACTIONS = {
  throw(card, key) {
    const [id, task] = key.split(" ");
    const member = card.system.members.find((one) => one.id === id);
    return member && isOneOf(TASKS, task) && throwTask(card, member, task);
  },
  throwForTheRest,
  nextTurn,
  endChase,
  showCard,
} satisfies CardActions<Chase>;

type Action = keyof typeof ACTIONS | FrameAction;

function throwButton(card: Chase, standings: Standings, member: Member, task: Task): Button<Action> | undefined {
  const actor = actorAt(member.uuid);
  if (card.system.ended || !actor || !speakerFor(actor, task) || !standings.isOpen(member, task)) return undefined;
  return {
    action: "throw",
    key: `${member.id} ${task}`,
    style: task === "pilot" ? "main" : "roll",
    text: t("Card.throwButton"),
    label: t("Chase.throwFor", {
      name: member.name,
      task: task === "pilot" && !isCraft(actor) ? skillName("exert") : t(`Chase.task.${task}`),
    }),
  };
}

/** A throw that has a target: what it gave and its dice, or while it is open, its odds and its button. */
function taskBlocks(card: Chase, standings: Standings, member: Member, task: Task): Block<Action>[] {
  const label = t(`Chase.task.${task}`);
  const reply = standings.reply(member, task);
  if (reply) {
    const result = outcome(reply.success, effectText(throwOutcome(reply.total, reply.against).effect));
    return [{ lines: [{ label, result }] }, { answer: { id: reply.card } }];
  }
  const plan = !card.system.ended && standings.isOpen(member, task) && planTask(card, member, task);
  if (!plan) return [];
  const button = throwButton(card, standings, member, task);
  return [
    { lines: [{ label, button, result: { text: button ? percent(plan.odds) : t("Card.unrolled"), tone: "dim" } }] },
  ];
}

/** Leaves the names of what was carried to the throw's own line, which has room for them. */
const short = (modifier: Modifier): Modifier => (modifier.key === "carried" ? { ...modifier, label: "" } : modifier);

/** "9 · Pilot +1 · Speed +2", or what has become of the member. */
function detailOf(card: Chase, standings: Standings, member: Member): string {
  const fate = standings.fateOf(member);
  if (fate !== "running") return t(actorAt(member.uuid) ? `Chase.fate.${fate}` : "Card.gone");
  const reply = standings.reply(member, "pilot");
  const answer = reply && cardWithId(reply.card);
  if (isCardOf(answer, "throw"))
    return factsText(formatNumber(answer.system.natural()), ...partsOf(answer.system.modifiers.map(short)));
  if (reply || card.system.ended) return "";
  const plan = throwButton(card, standings, member, "pilot") && planTask(card, member, "pilot");
  return plan ? factsText(...partsOf(plan.modifiers.map(short))) : t("Card.unrolled");
}

function memberEntry(card: Chase, standings: Standings, member: Member): Entry<Action> {
  const { id: key, uuid, name, face, pursuing } = member;
  const reply = standings.reply(member, "pilot");
  const blocks = (tasks: readonly Task[]) => tasks.flatMap((task) => taskBlocks(card, standings, member, task));
  return {
    key: `${card.system.turnKey} ${key}`,
    uuid,
    name,
    face,
    sub: factsText(t(pursuing ? "Chase.pursuer" : "Chase.quarry"), detailOf(card, standings, member)),
    value: reply ? formatNumber(reply.total) : "",
    button: throwButton(card, standings, member, "pilot"),
    blocks: present(...blocks(HELP_KEYS), reply && { answer: { id: reply.card } }, ...blocks(["leave"])),
    open: !reply || (standings.isOpen(member, "leave") && throwButton(card, standings, member, "leave") !== undefined),
  };
}

/** Who may fire at whom, and at what. */
function shotLines(ranked: readonly Member[], standings: Standings): Line[] {
  const running = ranked.filter((member) => standings.fateOf(member) === "running");
  return running.flatMap((member) =>
    running.flatMap((target) => {
      const best = target.pursuing !== member.pursuing && standings.bestShot(member, target);
      if (!best) return [];
      const { shot, byHand } = best;
      const label = t(shot !== "turret" ? "Chase.at" : byHand ? "Chase.handAt" : "Chase.turretAt", {
        name: member.name,
        target: target.name,
      });
      return [{ label, value: signed(CHASE_MODIFIERS[shot]) }];
    }),
  );
}

function gmButtons({ system: { outcome: ended, standings } }: Chase): Maybe<Block<Action>> {
  if (ended) return buttons(undoButton());
  const next: Button<Action> =
    standings.waiting.length > 0
      ? { action: "throwForTheRest", label: t("Chase.throwForTheRest") }
      : { action: "nextTurn", label: t(standings.isLastTurn ? "Chase.letThemGo" : "Chase.nextTurn") };
  return buttons({ ...next, style: "main" }, { action: "endChase", label: t("Chase.end") });
}

function crewOf(uuid: string): string[] {
  const craft = actorAt(uuid);
  return isCraft(craft) ? aboard(craft).map(({ person }) => person.uuid) : [];
}

function chaseView(card: Chase): CardView<Action> {
  const { title, members, standings, dogfight, turn, outcome: ended } = card.system;
  const rank = ({ id }: Member) => standings.ladder.findIndex((rung) => rung.id === id);
  const ranked = [
    ...members.filter((one) => rank(one) >= 0).sort((a, b) => rank(a) - rank(b)),
    ...members.filter((one) => rank(one) < 0),
  ];
  const leader = standings.waiting.length === 0 && ranked.find((member) => standings.fateOf(member) === "running");
  const isGivenUp =
    ended === "escaped" &&
    members.some((one) => one.pursuing && standings.fateOf(one) === "away") &&
    members.some((one) => !one.pursuing && standings.fateOf(one) === "running");
  const lines = ended ? [] : shotLines(ranked, standings);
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
      ended
        ? {
            verdict: {
              text: t(isGivenUp ? "Chase.givenUp" : `Chase.outcome.${ended}`),
              tone: "info",
              icon: "flag-checkered",
            },
          }
        : leader && {
            verdict: { text: t("Chase.advantage", { name: leader.name }), tone: toneFor(leader.uuid, true) },
          },
      lines.length > 0 && { lines },
      game.user.isGM && gmButtons(card),
    ),
  };
}

export const chasePresenter = cardPresenter(chaseView, ACTIONS);
