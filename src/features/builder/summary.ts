/** The character so far. */

import { formatNumber, signed, t } from "../../foundry/text/i18n.js";
import { characteristicName, choiceName } from "../../foundry/text/labels.js";
import type { BuildProgress } from "../../rules/building/script.js";
import { characteristicDm, CHARACTERISTICS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { sum } from "../../rules/modifiers.js";
import type { Section } from "../../ui/sections.js";
import { type Line, type Maybe, present } from "../../ui/widgets.js";
import type { BuildContext } from "./view.js";

export function heroSections({ hero, library, nameSkill }: BuildContext): Section[] {
  const named = (type: "background" | "focus" | "technique" | "kit", key: string) =>
    library.find(type, key)?.name ?? "";
  const stats = CHARACTERISTICS.map((key) => {
    const score = hero.scores[key];
    return {
      label: characteristicName(key),
      value: score ? `${score}` : "–",
      after: score ? signed(characteristicDm(score, hero.scale)) : "",
    };
  });
  const toughness = hero.foci.flatMap(({ key, level }) =>
    (library.find("focus", key)?.system.perks ?? []).map((perk) =>
      perk.kind === "hpPerLevel" && perk.level <= level ? perk.value : 0,
    ),
  );
  const lines = present<Line>(
    hero.characterClass && {
      label: t("Sheet.levelClass", { level: hero.level, class: choiceName("class", hero.characterClass) }),
      strong: true,
    },
    hero.background && { label: named("background", hero.background) },
    hero.hp && { label: t("Sheet.hp"), value: `${hero.hp + sum(toughness) * hero.level}` },
    hero.skillPoints && { label: t("Builder.points"), value: `${hero.skillPoints}` },
    hero.kit && { label: named("kit", hero.kit) },
    hero.credits && { label: t("Sheet.credits"), value: formatNumber(hero.credits) },
  );
  const lists = {
    "Sheet.skills": Object.entries(hero.skills).map(([key, level]) => ({ label: nameSkill(key), value: `${level}` })),
    "Sheet.foci": hero.foci.map(({ key, level }) => ({ label: named("focus", key), value: `${level}` })),
    "Sheet.techniques": hero.techniques.map((key) => ({ label: named("technique", key) })),
  };
  return [
    { title: t("Builder.character"), stats, lines },
    ...Object.entries(lists).flatMap(([title, chips]) => (chips.length > 0 ? [{ title: t(title), chips }] : [])),
  ];
}

/** The dice that the scores do not already show. */
export function diceSection({ thrown }: BuildProgress): Maybe<Section> {
  const lines = thrown.flatMap(({ id, results }) => {
    const [what] = id.split(".");
    return isOneOf(CHARACTERISTICS, what) ? [] : [{ label: t(`Builder.thrown.${what}`), value: results.join(" + ") }];
  });
  return lines.length > 0 && { title: t("Builder.dice"), lines };
}
