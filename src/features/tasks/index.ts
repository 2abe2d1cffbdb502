import { isDown, isPerson } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { figureOf, figuresOf, party } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import { isCardOf } from "../../state/card.js";
import { watchDeletions } from "../../state/deletions.js";
import { mustBeGm } from "../../state/guards.js";
import { asActiveGm } from "../../state/watchers.js";
import { type Click, type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { readThrow } from "../throws/index.js";
import { startTask, takeBackTurn, type TaskTerms } from "./actions.js";
import { TaskCard, type TaskMessage } from "./card.js";
import { taskDialog } from "./dialogs.js";
import { noteDeletion, postLostTasks, recordTask } from "./survival.js";
import { readSkills, readTask } from "./terms.js";
import { taskThrow } from "./throws.js";
import { taskPresenter } from "./view.js";

export { taskDialog } from "./dialogs.js";

function taskOf(message: unknown): TaskMessage {
  if (!isCardOf(message, "task")) throw new Refusal("notATask");
  return message;
}

/** Two or more of the party who are selected, or else all of it. A single token is usually left over. */
function taskTyped(text: string, click: Click): Promise<unknown> {
  mustBeGm();
  const selected = click.selected.filter(
    (figure) => isPerson(figure.actor) && isOfParty(figure) && !isDown(figure.actor),
  );
  const figures = selected.length > 1 ? selected : figuresOf(party());
  const { name, ...terms } = readTask(text, click.label ?? "", figures);
  return (name ? startTask : taskDialog)(figures, name, { ...click, ...terms });
}

export const tasksFeature = {
  cards: { task: { model: TaskCard, presenter: taskPresenter, undo: takeBackTurn } },
  commands: {
    task: { examples: ["/task Rob the customs shed", "/task Sneak, Program 8+ short # Rob the shed"], run: taskTyped },
  },
  api: {
    task(
      click,
      actors: unknown,
      name: string = "",
      given: Options<Omit<TaskTerms, "skills"> & { skills?: unknown }> = {},
    ) {
      const options = withClick(click, given);
      const figures = figuresOf(actors ?? []);
      if (typeof name !== "string") throw new Refusal("taskNeedsName");
      return (options.dialog ? taskDialog : startTask)(figures, name, {
        ...options,
        skills: readSkills(options.skills, figures),
      });
    },
    taskThrow(_click, message: unknown, who: unknown, text: string) {
      const { actor } = figureOf(who);
      return taskThrow(taskOf(message), actor, readThrow(text, [actor]));
    },
  },
  watch() {
    for (const hook of ["createChatMessage", "updateChatMessage"])
      hooks.on(hook, (message: unknown) => asActiveGm(() => recordTask(message)));
    watchDeletions(noteDeletion);
  },
  ready: async () => asActiveGm(postLostTasks),
} satisfies Feature;
