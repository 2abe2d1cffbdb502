import { actorAt, isPerson } from "../../data/lookup.js";
import { ownSkills } from "../../data/skills.js";
import { isHidden } from "../../foundry/map/names.js";
import { actorsOf, type Figure, figuresOf, party } from "../../foundry/map/tokens.js";
import { skillName } from "../../foundry/skills.js";
import { t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { LONGEST_TASK, TASK_LENGTHS, TASK_TARGET } from "../../rules/tasks.js";
import { mustBeGm } from "../../state/guards.js";
import type { Click } from "../../ui/click.js";
import { ask, field, type Group } from "../../ui/form-dialog.js";
import { boxesFor, tickedIn } from "../../ui/pickers.js";
import { changeTask, startTask, type TaskTerms } from "./actions.js";
import type { TaskMessage } from "./card.js";
import { readSkills } from "./terms.js";

/** The party, whoever else is selected, and those who are already named. */
function candidatesWith(named: readonly Figure[], { selected }: Click): Figure[] {
  const all = [...named, ...figuresOf(party()), ...selected].filter(
    (figure) => isPerson(figure.actor) && !isHidden(figure),
  );
  return all.filter((figure, index) => all.findIndex(({ actor }) => actor === figure.actor) === index);
}

const whoGroup = (candidates: readonly Figure[], named: readonly Figure[]): Group => ({
  title: t("Dialog.who"),
  fields: boxesFor(candidates, (actor) => actorsOf(named).includes(actor)),
});

export function taskDialog(
  figures: readonly Figure[],
  name: string,
  options: TaskTerms & Click,
): Promise<TaskMessage | null> {
  mustBeGm();
  const { target = TASK_TARGET, length = TASK_LENGTHS.usual, skills = [] } = options;
  const candidates = candidatesWith(figures, options);
  if (candidates.length === 0) throw new Refusal("nobodyInTask");
  const fields = [
    field("taskName", "text", name, { wide: true }),
    field("target", "whole", target),
    field("length", "whole", length, { min: 1, max: LONGEST_TASK, hint: t("Task.lengthHint", TASK_LENGTHS) }),
    field("skills", "text", skills.map((key) => skillName(key, ownSkills(actorsOf(figures))[key])).join(", "), {
      wide: true,
      optional: true,
    }),
  ];
  return ask({
    title: t("Occasion.task"),
    groups: [{ fields }, whoGroup(candidates, figures)],
    submit: t("Task.start"),
    run(answers) {
      const members = tickedIn(candidates, answers);
      const terms = {
        target: answers.number("target"),
        length: answers.number("length"),
        skills: readSkills(answers.text("skills"), members),
      };
      return startTask(members, answers.text("taskName"), { ...options, ...terms });
    },
  });
}

export function changeTaskDialog(card: TaskMessage, click: Click): Promise<unknown> {
  const members = figuresOf(
    Object.values(card.system.members).flatMap(({ uuid, dropped }) => (!dropped && actorAt(uuid)) || []),
  );
  const candidates = candidatesWith(members, click);
  return ask({
    title: card.system.name,
    groups: [{ fields: [field("nextTarget", "whole", card.system.nextTarget)] }, whoGroup(candidates, members)],
    submit: t("Dialog.saveChanges"),
    run: (answers) => changeTask(card, tickedIn(candidates, answers), answers.number("nextTarget")),
  });
}
