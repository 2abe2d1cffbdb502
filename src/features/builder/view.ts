/** The builder's step bar, and its question with what each choice gives. */

import { bySkillName, isHiddenSkill } from "../../foundry/skills.js";
import { plural, signed, t } from "../../foundry/text/i18n.js";
import {
  characteristicName,
  choiceName,
  factsText,
  listText,
  offerName,
  priceText,
} from "../../foundry/text/labels.js";
import { ROLE_KEYS, type RoleKey, suggestion } from "../../rules/building/advice.js";
import { speedWith } from "../../rules/building/creation.js";
import { levelOf } from "../../rules/building/gains.js";
import type { Hero } from "../../rules/building/hero.js";
import { type BuildProgress, type Option, optionId, type Question } from "../../rules/building/script.js";
import { characteristicDm, CHARACTERISTICS, SCALE_LIMITS } from "../../rules/characteristics.js";
import { CLASSES } from "../../rules/classes.js";
import { isOneOf } from "../../rules/keys.js";
import { FULL_SPEED } from "../../rules/people.js";
import { ALL_SKILLS, isDiscipline } from "../../rules/skills.js";
import { CLASS_ICONS, factsOf, focusNotes } from "../../ui/item-facts.js";
import type { BuildLibrary } from "./library.js";

export interface BuildContext {
  hero: Hero;
  library: BuildLibrary;
  nameSkill(key: string): string;
  role?: RoleKey | undefined;
}

const plain = (html = ""): string =>
  new DOMParser()
    .parseFromString(html, "text/html")
    .body.textContent.replace(/@\w+\[[^\]]*\]\{([^}]*)\}/g, "$1")
    .trim();

/** A skill that this world hides gives a free choice. */
function offerText(offer: string): string {
  const used = offer.split("/").filter((skill) => !isHiddenSkill(skill));
  return offerName(used.join("/") || "any");
}

function wordText(key: string, { hero, library }: BuildContext): string {
  const { dice, swap, array } = SCALE_LIMITS[hero.scale];
  const background = library.catalogue.backgrounds.find((one) => one.key === hero.background);
  const names = (offers: string[] = []) => listText([...new Set(offers.map(offerText))]);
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
  img?: string | null;
  /** A Font Awesome name. */
  icon?: string;
}

const WORD_ICONS: Record<string, string | undefined> = {
  roll: "dice",
  array: "list-ol",
  keep: "check",
  quick: "bolt",
  picks: "hand-pointer",
  rolls: "dice",
  learning: "book",
  growth: "dumbbell",
  credits: "coins",
  save: "piggy-bank",
};

const SEARCHED_FROM = 12;

function pictureOf({ kind, key }: Option, { library }: BuildContext): Pick<ChoiceView, "img" | "icon"> {
  if (kind === "word") return { icon: WORD_ICONS[key] ?? "" };
  if (kind === "class") return { icon: isOneOf(CLASSES, key) ? CLASS_ICONS[key] : "" };
  return kind === "score" || kind === "characteristic" || kind === "skill"
    ? {}
    : { img: library.find(kind, key)?.img ?? null };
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
        free: offerText(freeSkill),
        quick: listText(Object.values(quickSkills).map(offerText)),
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

export function questionView(question: Question, context: BuildContext) {
  const { topic, about = "", options } = question;
  const subject =
    topic === "assign" ? characteristicName(about) : topic === "technique" ? context.nameSkill(about) : about;
  const suggested = suggestion(question, context.hero, context.role);
  const byName = (a: Option, b: Option) =>
    a.kind === "skill" && b.kind === "skill" ? bySkillName(a.key, b.key, context.nameSkill) : 0;
  const choices = options.toSorted(byName).map((option) => {
    const view = describe(option, question, context);
    return {
      ...view,
      ...pictureOf(option, context),
      id: optionId(option),
      suggested: option === suggested,
      gives: factsText(view.gives, option.cost !== undefined && plural("Builder.cost", option.cost)),
    };
  });
  return {
    title: t(`Builder.topics.${topic}`, { about: subject }),
    topic,
    isLong: choices.length > SEARCHED_FROM,
    choices: choices.toSorted((a, b) => Number(b.suggested) - Number(a.suggested)),
  };
}

const ROLE_ICONS: Record<RoleKey | "none", string> = {
  gun: "crosshairs",
  pilot: "rocket",
  medic: "kit-medical",
  talker: "comments",
  engineer: "wrench",
  sneak: "user-secret",
  psychic: "brain",
  none: "sliders",
};

/** The first question, which only steers the advice. */
export const roleView = () => ({
  title: t("Builder.topics.role"),
  topic: "role",
  choices: [...ROLE_KEYS, "none" as const].map((key) => ({
    id: `role:${key}`,
    icon: ROLE_ICONS[key],
    label: t(`Builder.roles.${key}.label`),
    text: t(`Builder.roles.${key}.text`),
  })),
});

/** The topics that begin a step. Any other belongs to the step before it. */
const STEPS = ["scores", "background", "class", "focus", "freeSkill", "kit", "finish"];

export function stepsOf({ topics, next }: BuildProgress) {
  const asked = [...topics, next && "topic" in next ? next.topic : "finish"];
  const current = STEPS.findLastIndex((topic) => asked.includes(topic));
  return STEPS.map((topic, index) => ({
    label: t(`Builder.steps.${topic}`),
    current: index === current,
    /** A step that is done can be gone back to, by keeping this many answers. */
    backTo: index < current && asked.includes(topic) ? `${asked.indexOf(topic)}` : "",
  }));
}
