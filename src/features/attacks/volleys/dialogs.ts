import { namesOf } from "../../../foundry/map/names.js";
import type { Figure } from "../../../foundry/map/tokens.js";
import { explain, formatNumber, t } from "../../../foundry/text/i18n.js";
import { COVERS } from "../../../rules/situation.js";
import type { CardOf } from "../../../state/card.js";
import { type Answers, ask, field, modeField, pick } from "../../../ui/form-dialog.js";
import { coverChoices } from "../dialogs.js";
import { refusalOf, volley } from "./actions.js";
import { planVolley, type VolleyOptions } from "./plan.js";

export function volleyDialog(shooters: readonly Figure[], given: VolleyOptions): Promise<CardOf<"volley"> | null> {
  function optionsIn(answers: Answers): VolleyOptions {
    const cover = COVERS.find((key) => key === answers.text("cover"));
    return {
      ...given,
      situation: { ...given.situation, ...(cover && { cover }), modifier: answers.number("dm") },
      ...answers.modeFor(given),
    };
  }
  const fields = [
    pick("cover", [["", t("Dialog.asOnMap")], ...coverChoices()], given.situation?.cover ?? ""),
    field("dm", "whole", given.situation?.modifier ?? 0),
    modeField(given.mode),
  ];
  return ask({
    title: t("Link.volley"),
    groups: [{ text: namesOf(shooters), fields }],
    submit: t("Dialog.rollVolley"),
    summary(answers) {
      const plan = planVolley(shooters, optionsIn(answers));
      const refusal = refusalOf(plan);
      const byTarget = Map.groupBy(
        plan.attacks.flatMap(({ card }) => card.rows),
        ({ uuid }) => uuid,
      );
      const lines = [...byTarget.values()].map((rows) => ({
        label: rows[0]?.name ?? "",
        value: `×${formatNumber(rows.length)}`,
      }));
      return refusal ? { warning: explain(refusal) } : { lines };
    },
    run: (answers) => volley(shooters, optionsIn(answers)),
  });
}
