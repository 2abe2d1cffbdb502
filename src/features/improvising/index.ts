import { hooks } from "../../foundry/hooks.js";
import { t } from "../../foundry/text/i18n.js";
import { isCardOf } from "../../state/card.js";
import { isGm, oneOf } from "../../state/guards.js";
import { redrawCards } from "../../ui/cards/render.js";
import type { Click } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { ask } from "../../ui/form-dialog.js";
import { improviseJob } from "./jobs/actions.js";
import { JobCard } from "./jobs/card.js";
import { jobPresenter } from "./jobs/view.js";
import { improviseStranger } from "./strangers/actions.js";
import { StrangerCard } from "./strangers/card.js";
import { strangerPresenter } from "./strangers/view.js";

const KINDS = { npc: improviseStranger, job: improviseJob };

const improviseDialog = (click: Click): Promise<unknown> =>
  ask({
    title: t("Improvise.title"),
    groups: [{ text: t("Improvise.hint") }],
    submit: t("Improvise.anNpc"),
    alternative: t("Improvise.aJob"),
    run: async ({ alternative }) => KINDS[alternative ? "job" : "npc"](click),
  });

/** The GM's card says whether it has been offered. */
function redrawOffered(message: unknown): void {
  if (isCardOf(message, "job")) redrawCards([message.system.offerOf]);
}

export const improvisingFeature = {
  cards: {
    stranger: { model: StrangerCard, presenter: strangerPresenter },
    job: { model: JobCard, presenter: jobPresenter },
  },
  commands: {
    npc: { examples: ["/npc"], run: (_text, click) => improviseStranger(click) },
    job: { examples: ["/job"], run: (_text, click) => improviseJob(click) },
  },
  directory: [{ label: "Improvise.title", icon: "wand-magic-sparkles", shown: isGm, run: improviseDialog }],
  api: { improvise: (click, kind: unknown) => KINDS[oneOf(["npc", "job"], kind)](click) },
  watch() {
    for (const hook of ["createChatMessage", "deleteChatMessage"]) hooks.on(hook, redrawOffered);
  },
} satisfies Feature;
