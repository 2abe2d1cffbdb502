/** The builder's question, with what each choice gives, and the character so far. */
import { formatNumber, plural, signed, t } from "../../foundry/text/i18n.js";
import { characteristicName, choiceName, factsText, listText, offerName } from "../../foundry/text/labels.js";
import { speedWith } from "../../rules/building/creation.js";
import { levelOf } from "../../rules/building/gains.js";
import type { Hero } from "../../rules/building/hero.js";
import { type BuildProgress, type Option, optionId, type Question } from "../../rules/building/script.js";
import { characteristicDm, CHARACTERISTICS, SCALE_LIMITS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { sum } from "../../rules/modifiers.js";
import { FULL_SPEED } from "../../rules/people.js";
import { ALL_SKILLS, isDiscipline } from "../../rules/skills.js";
import { factsOf, focusNotes, priceText } from "../../ui/item-facts.js";
import type { Section } from "../../ui/sections.js";
import { type Line, type Maybe, present } from "../../ui/widgets.js";
import type { BuildLibrary } from "./library.js";

export interface BuildContext {
  hero: Hero;
  library: BuildLibrary;
  nameSkill(key: string): string;
}

const plain = (html = ""): string =>
  new DOMParser()
    .parseFromString(html, "text/html")
    .body.textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .trim();

function wordText(key: string, { hero, library }: BuildContext): string {
  const { dice, swap, array } = SCALE_LIMITS[hero.scale];
  const background = library.catalogue.backgrounds.find((one) => one.key === hero.background);
  const names = (offers: string[] = []) => listText([...new Set(offers)].map(offerName));
  return t(`Builder.words.${key}.text`, {
    dice,
    swap,
    array: array.join(", "),
    quick: names(background?.quickSkills),
    list: names(background?.learning),
    points: hero.skillPoints,
  });
}

interface ChoiceView {
  label: string;
  gives: string;
  text?: string;
  hint?: string;
  warning?: string;
}

function describe({ kind, key }: Option, { topic, about = "" }: Question, context: BuildContext): ChoiceView {
  const { hero, library } = context;
  const score = (value: number) => `${value} (${signed(characteristicDm(value, hero.scale))})`;
  if (kind === "word") return { label: t(`Builder.words.${key}.label`), gives: "", text: wordText(key, context) };
  if (kind === "score") return { label: score(Number(key)), gives: "" };
  if (kind === "class") return { label: choiceName("class", key), gives: "", text: t(`Builder.classes.${key}`) };
  if (kind === "characteristic") {
    const now = isOneOf(CHARACTERISTICS, key) ? hero.scores[key] : 0;
    return {
      label: characteristicName(key),
      gives: `${score(now)} → ${score(topic === "swap" ? Number(about) : now + 1)}`,
    };
  }
  if (kind === "skill") {
    const level = levelOf(hero, key) + 1;
    const core =
      level === 0 &&
      isDiscipline(key) &&
      library.catalogue.techniques.find((one) => one.discipline === key && one.level === 0);
    if (topic === "focusSkill" && hero.foci.some((focus) => focus.key === about && focus.skill === key))
      return {
        label: context.nameSkill(key),
        gives: factsText(library.find("focus", about)?.name, t("Sheet.level", { level: 2 })),
      };
    const gives = topic === "focusSkill" && level > 1 ? t("Builder.anotherSkill") : t("Sheet.level", { level });
    return {
      label: context.nameSkill(key),
      gives: factsText(gives, core && library.find("technique", core.key)?.name),
      hint: isOneOf(ALL_SKILLS, key) ? t(`SkillUse.${key}`) : "",
    };
  }
  const item = library.find(kind, key);
  if (!item) return { label: key, gives: "" };
  const label = item.name;
  if (item.type === "technique") return { label, gives: factsOf(item), text: plain(item.system.description) };
  if (item.type === "kit") {
    const [speed = FULL_SPEED] = library.catalogue.kits.flatMap((kit) =>
      kit.key === key ? [speedWith(hero, kit)] : [],
    );
    return {
      label,
      gives: priceText(item.system.credits),
      text: listText(item.system.contents.map(({ name }) => name)),
      warning: speed < FULL_SPEED ? t("Builder.overloads", { speed }) : "",
    };
  }
  if (item.type === "background") {
    const { freeSkill, quickSkills, description } = item.system;
    return {
      label,
      gives: t("Builder.backgroundGives", {
        free: offerName(freeSkill),
        quick: listText(Object.values(quickSkills).map(offerName)),
      }),
      text: plain(description),
    };
  }
  const held = hero.foci.find((focus) => focus.key === key)?.level ?? 0;
  const level = Math.min(2, held + 1);
  const notes = focusNotes(item, level).slice(focusNotes(item, level - 1).length);
  return {
    label,
    gives: factsText(
      held > 0 && item.system.repeatable ? t("Builder.again") : t("Sheet.level", { level }),
      level === 1 && item.system.bonusSkill && offerName(item.system.bonusSkill),
    ),
    text: notes.map(({ text }) => text).join(" ") || plain(item.system.description),
  };
}

export function questionView(
  question: Question,
  context: BuildContext,
): { title: string; choices: (ChoiceView & { id: string })[] } {
  const { topic, about = "", options } = question;
  const subject =
    topic === "assign" ? characteristicName(about) : topic === "technique" ? context.nameSkill(about) : about;
  const choices = options.map((option) => {
    const view = describe(option, question, context);
    return {
      ...view,
      id: optionId(option),
      gives: factsText(view.gives, option.cost !== undefined && plural("Builder.cost", option.cost)),
    };
  });
  return { title: t(`Builder.topics.${topic}`, { about: subject }), choices };
}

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
    "Tab.foci": hero.foci.map(({ key, level }) => ({ label: named("focus", key), value: `${level}` })),
    "Sheet.techniques": hero.techniques.map((key) => ({ label: named("technique", key) })),
  };
  return [
    { title: t("Builder.soFar"), stats, lines },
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
