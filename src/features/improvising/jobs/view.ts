import { listedActors } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { plural, t } from "../../../foundry/text/i18n.js";
import { priceText } from "../../../foundry/text/labels.js";
import { type Block, buttons, type CardView, note, outcome } from "../../../ui/cards/blocks.js";
import { type CardActions, cardPresenter } from "../../../ui/cards/registry.js";
import { type Line, present } from "../../../ui/widgets.js";
import { rerollButton } from "../draws.js";
import { acceptJob, mayAccept, offerJob, rerollJob } from "./actions.js";
import type { Job } from "./card.js";

const ACTIONS = { reroll: rerollJob, offer: offerJob, accept: acceptJob } satisfies CardActions<Job>;

type Action = keyof typeof ACTIONS;

function jobView({ system }: Job): CardView<Action> {
  const { work, patron, pay, days, place, offerOf, takenBy } = system;
  const isDraft = game.user.isGM && !offerOf && !takenBy && !system.isOffered;
  const line = (key: string, label: string, value = ""): Line<Action> => ({
    label,
    value,
    button: isDraft ? rerollButton(key) : undefined,
  });
  const time = plural("Time.days", days + place.days);
  return {
    title: work.name || t("Improvise.job"),
    icon: "file-signature",
    tag: t("Improvise.job"),
    watches: listedActors()
      .filter((actor) => isOfParty(actor))
      .map(({ uuid }) => uuid),
    blocks: present<Block<Action>>(
      {
        lines: [
          line("work", work.terms),
          line("patron", t("Improvise.line.patron"), patron),
          place.world
            ? line("place", t("Improvise.line.place"), t("Improvise.within", { place: place.name, time }))
            : { label: t("Improvise.time"), value: time },
          line("pay", t("Improvise.line.pay"), priceText(pay)),
        ],
      },
      note(game.user.isGM && work.twist && t("Improvise.twist", { twist: work.twist })),
      takenBy && { verdict: outcome(true, t("Improvise.accepted", { name: nameOf(takenBy) })) },
      note(!offerOf && !takenBy && system.isOffered && t("Improvise.offered")),
      buttons<Action>(
        isDraft && { action: "offer", style: "main", label: t("Improvise.offer") },
        offerOf && !takenBy && mayAccept() && { action: "accept", style: "main", label: t("Improvise.accept") },
      ),
    ),
  };
}

export const jobPresenter = cardPresenter(jobView, ACTIONS);
