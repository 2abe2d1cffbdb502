import { actorAt, type Person } from "../../data/lookup.js";
import { ownSkills } from "../../data/skills.js";
import { skillName } from "../../foundry/skills.js";
import { formatNumber, percent, signed, t } from "../../foundry/text/i18n.js";
import { effectText, factsText, listText, namesIn, partsOf, throwName } from "../../foundry/text/labels.js";
import { limitedText } from "../../rules/formula.js";
import { total } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { afterThrow, isComplicated, type Tracks } from "../../rules/tasks.js";
import { cardWithId } from "../../state/card.js";
import { hasAbility } from "../../state/class-ability.js";
import { asPerson, ownedActorAt } from "../../state/guards.js";
import {
  type Block,
  buttons,
  type CardView,
  type Entry,
  type Gauge,
  note,
  outcome,
  type VerdictLine,
} from "../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { setTyped, typedOn } from "../../ui/cards/typing.js";
import { showCard } from "../../ui/cards/window.js";
import { field, pick } from "../../ui/form-dialog.js";
import { type Button, iconButton, present, type Tone } from "../../ui/widgets.js";
import { addresseeOf, throwFor } from "../throws/index.js";
import { callOff, complicate, pass } from "./actions.js";
import { effectOf, type TaskMember, type TaskMessage, type TaskTurn } from "./card.js";
import { changeTaskDialog } from "./dialogs.js";
import { oddsOfTask, planTaskThrow, skillsFor, taskThrow } from "./throws.js";

const personIn = (card: TaskMessage, id: string): Person => {
  const member = card.system.members[id];
  if (!member) throw new Refusal("noSuchRow");
  return asPerson(ownedActorAt(member));
};

function pickedSkill(card: TaskMessage, id: string, offered: readonly string[]): string {
  const picked = typedOn(card, `skill-${id}`);
  return offered.includes(picked) ? picked : (offered[0] ?? "");
}

const ACTIONS = {
  async throw(card, id, { targeted }) {
    const actor = personIn(card, id);
    const purpose = limitedText(typedOn(card, `purpose-${id}`));
    await taskThrow(
      card,
      actor,
      { ...throwFor(actor, pickedSkill(card, id, skillsFor(card, actor))), purpose },
      addresseeOf(targeted),
    );
    setTyped(card, `purpose-${id}`, "");
  },
  pass: (card, id) => pass(card, personIn(card, id)),
  change: (card, _key, click) => changeTaskDialog(card, click),
  callOff,
  complicate,
  showCard,
} satisfies CardActions<TaskMessage>;

type Action = keyof typeof ACTIONS | FrameAction;

function turnEntry({ row: key, member: { uuid, name, face }, reply }: TaskTurn): Entry<Action> {
  if (!reply) return { key, uuid, face, name, result: { text: t("Task.passed"), tone: "dim" }, blocks: [] };
  const effect = effectOf(reply);
  const { progress, trouble } = afterThrow({ progress: 0, trouble: 0 }, effect);
  return {
    key,
    uuid,
    face,
    name: reply.purpose || name,
    sub: factsText(
      reply.purpose && name,
      reply.testName,
      trouble === 0 && effectText(effect),
      reply.corrected && t("Card.corrected"),
    ),
    result: {
      text: trouble > 0 ? t("Task.troubleGained", { amount: signed(trouble) }) : signed(progress),
      tone: reply.success ? "good" : "bad",
    },
    // An expert who has failed finds their reroll without looking for it.
    open: !reply.success && !game.user.isGM && hasAbility(actorAt(uuid), "expert"),
    blocks: present(cardWithId(reply.card) && { answer: { id: reply.card } }),
  };
}

/** The box and the button for one of those whom this user can throw for. */
function throwForm(card: TaskMessage, own: readonly TaskMember[]): Block<Action>[] {
  const member = own.find(({ id }) => id === typedOn(card, "member")) ?? own[0];
  if (!member) return [];
  const { id: key, name } = member;
  const actor = personIn(card, key);
  const offered = skillsFor(card, actor);
  const picked = pickedSkill(card, key, offered);
  const planWith = (skill: string) => planTaskThrow(card, actor, throwFor(actor, skill));
  const skills = offered
    .map(planWith)
    .map(
      ({ test, modifiers }, index) => [offered[index] ?? "", `${throwName(test)} ${signed(total(modifiers))}`] as const,
    );
  const { odds, modifiers } = planWith(picked);
  const question = t("Task.whatDo", { name });
  const who =
    own.length > 1 &&
    pick(
      "member",
      own.map((one) => [one.id, one.name]),
      key,
      { label: t("Dialog.who") },
    );
  return [
    {
      fields: present(
        who,
        field(`purpose-${key}`, "text", typedOn(card, `purpose-${key}`), { label: question, placeholder: question }),
      ),
      buttons: [],
    },
    {
      fields: [pick(`skill-${key}`, skills, picked, { label: t("Dialog.skill") })],
      buttons: present<Button<Action>>(
        {
          action: "throw",
          key,
          style: "main",
          text: factsText(t("Card.throwButton"), percent(odds)),
          label: t("Card.rollFor", { name }),
          parts: partsOf(modifiers),
        },
        game.user.isGM && { action: "pass", key, text: t("Task.pass"), label: t("Task.passFor", { name }) },
      ),
    },
  ];
}

function verdictOn(card: TaskMessage): VerdictLine {
  const { outcome: ending } = card.system;
  if (ending === "ended") return { text: t("Task.outcome.ended"), tone: "dim" };
  if (ending) return outcome(ending === "done", t(`Task.outcome.${ending}`));
  const odds = oddsOfTask(card);
  return odds === null
    ? { text: t("Task.nobodyLeft"), tone: "dim" }
    : { text: t("Task.chance"), aside: percent(odds), tone: "info" };
}

function taskView(card: TaskMessage): CardView<Action> {
  const {
    name,
    members,
    skills,
    length,
    nextTarget,
    standing,
    waiting,
    outcome: ending,
    hasComplication,
  } = card.system;
  const { isGM } = game.user;
  const gauge = (track: keyof Tracks, tone: Tone): Gauge => ({
    term: track,
    label: t(`Task.${track}`),
    text: `${formatNumber(Math.min(standing[track], length))} / ${formatNumber(length)}`,
    tone,
    track: Array.from({ length }, (_, index) => index < standing[track]),
  });
  const own = card.author?.isGM ? waiting.filter(({ uuid }) => actorAt(uuid)?.isOwner) : [];
  const labels = ownSkills(Object.values(members).flatMap(({ uuid }) => actorAt(uuid) ?? []));
  const others = waiting.filter((member) => !own.includes(member));
  return {
    title: name || t("Occasion.task"),
    icon: "list-check",
    tag: `${formatNumber(nextTarget)}+`,
    rules: "tasks",
    tools: present<Button<Action>>(
      isGM && (standing.turns.length > 0 || ending) && iconButton("undo", t("Task.takeBack"), "rotate-left"),
      isGM && !ending && iconButton("change", t("Task.change"), "pen"),
      isGM && !ending && iconButton("callOff", t("Task.callOff"), "xmark"),
      iconButton("showCard", t("Card.inWindow"), "up-right-from-square"),
    ),
    watches: Object.values(members).map(({ uuid }) => uuid),
    blocks: present<Block<Action>>(
      { gauges: [gauge("progress", "good"), gauge("trouble", "bad")] },
      { verdict: verdictOn(card) },
      standing.turns.length > 0 && { entries: standing.turns.map(turnEntry) },
      buttons(
        isGM &&
          !ending &&
          !hasComplication &&
          isComplicated(standing, length) && {
            action: "complicate",
            icon: "triangle-exclamation",
            label: t("Task.complicate"),
          },
      ),
      note(
        factsText(
          !ending &&
            skills.length > 0 &&
            t("Task.fitting", { skills: listText(skills.map((key) => skillName(key, labels[key]))) }),
          others.length > 0 && t("Task.waiting", { names: namesIn(others) }),
        ),
      ),
      ...throwForm(card, own),
    ),
  };
}

export const taskPresenter = cardPresenter(taskView, ACTIONS);
