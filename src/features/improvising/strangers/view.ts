import { skillName } from "../../../foundry/skills.js";
import { t } from "../../../foundry/text/i18n.js";
import { choiceName, factsText, listText } from "../../../foundry/text/labels.js";
import { type Block, buttons, type CardView } from "../../../ui/cards/blocks.js";
import { type CardActions, cardPresenter } from "../../../ui/cards/registry.js";
import { openSheet } from "../../../ui/open.js";
import { type Line, present } from "../../../ui/widgets.js";
import { rerollButton } from "../draws.js";
import { keepStranger, rerollStranger } from "./actions.js";
import type { Stranger } from "./card.js";
import { placeStranger } from "./placing.js";

const ACTIONS = {
  reroll: rerollStranger,
  keep: keepStranger,
  place: placeStranger,
  openSheet: ({ system }) => openSheet(system.kept),
} satisfies CardActions<Stranger>;

type Action = keyof typeof ACTIONS;

function strangerView({ system }: Stranger): CardView<Action> {
  const { name, img, trade, manner, want, attitude, kept, actorId } = system;

  // A GM can reveal any message.
  if (!game.user.isGM) return { title: name, img, blocks: [{ lines: [{ label: trade.name }, { label: manner }] }] };
  const line = (key: string, label: string, strong = false): Line<Action> => ({
    label,
    strong,
    button: kept ? undefined : rerollButton(key),
  });
  return {
    title: t("Improvise.anNpc"),
    img,
    watches: [`Actor.${actorId}`],
    blocks: present<Block<Action>>(
      {
        lines: present(
          line("name", name, true),
          line("trade", factsText(trade.name, listText(trade.goodAt.map((skill) => skillName(skill))))),
          line("manner", manner),
          line("want", want),
          line("attitude", t("Improvise.attitudeIs", { attitude: choiceName("attitude", attitude) })),
        ),
      },
      buttons<Action>(
        kept
          ? { action: "openSheet", label: t("Improvise.open") }
          : { action: "keep", style: "main", label: t("Improvise.keep") },
        { action: "place", label: t("Improvise.place") },
        !kept && { ...rerollButton("face"), icon: "circle-user" },
      ),
    ),
  };
}

export const strangerPresenter = cardPresenter(strangerView, ACTIONS);
