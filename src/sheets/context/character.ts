import { type Character, itemsOf, physicalItems } from "../../data/lookup.js";
import { hasFired } from "../../features/ammo/actions.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { characteristicName, choiceName, factsText, partsOf, saveName } from "../../foundry/text/labels.js";
import { skillName } from "../../foundry/text/vocabulary.js";
import { CHARACTERISTICS } from "../../rules/characteristics.js";
import { isOneOf } from "../../rules/keys.js";
import { total } from "../../rules/modifiers.js";
import { FULL_SPEED, ROUNDS_TO_DIE } from "../../rules/people.js";
import { SAVES } from "../../rules/saves.js";
import { ALL_SKILLS, isDiscipline, MAX_SKILL_LEVEL } from "../../rules/skills.js";
import { optionsOf } from "../../ui/fields.js";
import { budget } from "../../ui/sections.js";
import { type Chip, present, statusChips } from "../../ui/widgets.js";
import {
  addButtons,
  creditsStat,
  gearRow,
  giveCredits,
  hpStat,
  maxHpField,
  rulesButton,
  spentField,
} from "./common.js";
import { effectsSection, statusSection } from "./effects.js";
import { bonusOf, medicineButtons, optionButtons, rollStat, weaponRows } from "./person.js";
import { schemaField, schemaFields } from "./schema-fields.js";
import { fociPanel, psionicsPanel, techniqueRows } from "./talents.js";
import type { Panel, SheetButton, SheetField, SheetSection, SheetStat, SheetView } from "./types.js";
import { targetText } from "./weapons.js";

const sortedSkills = ({ system }: Character) =>
  Object.entries(system.skills)
    .map(([key, { label, level }]) => ({ key, level, label: skillName(key, label) }))
    .sort(
      (a, b) =>
        Number(isDiscipline(a.key)) - Number(isDiscipline(b.key)) || a.label.localeCompare(b.label, game.i18n.lang),
    );

function playPanel(actor: Character): Panel {
  const usable = sortedSkills(actor).filter(({ key, level }) => level !== null || !isDiscipline(key));
  const skills = usable.map(({ key, label, level }) => {
    const modifiers = bonusOf(actor, key);
    return { key, label, trained: level !== null, value: signed(total(modifiers)), parts: partsOf(modifiers) };
  });
  const techniques = techniqueRows(actor, false);

  const upkeep = present<SheetButton>(
    { action: "endScene", label: t("Occasion.endScene") },
    { action: "rest", label: t("Sheet.rest") },
    hasFired(actor) && { action: "ammoCheck", style: "roll", label: t("Sheet.ammoCheck") },
    { action: "resupply", label: t("Card.resupply") },
  );
  const tools = [...optionButtons(), rulesButton("throws")];
  return [
    [{ title: t("Sheet.skills"), tools, skills }, { buttons: medicineButtons() }],
    present<SheetSection>(
      {
        title: t("Sheet.readiedWeapons"),
        aside: targetText(actor),
        tools: [rulesButton("attacks")],
        rows: weaponRows(actor),
      },
      techniques.length > 0 && { title: t("Sheet.techniques"), rows: techniques },
      { buttons: upkeep },
    ),
  ];
}

function editPanel(actor: Character): Panel {
  const levels = [
    ["", t("Sheet.untrained")] as const,
    ...Array.from({ length: MAX_SKILL_LEVEL + 1 }, (_, level) => [`${level}`, `${level}`] as const),
  ];
  const skills = sortedSkills(actor).map(({ key, label }) => {
    const value = actor.system.toObject().skills[key]?.level ?? null;
    return {
      name: `system.skills.${key}.level`,
      label,
      value,
      type: "select",
      numeric: true,
      options: optionsOf(levels, value),
    } satisfies SheetField;
  });
  const own = sortedSkills(actor).filter(({ key }) => !isOneOf(ALL_SKILLS, key));
  const details = [
    ...schemaFields(actor, "class", "level", "scale"),
    maxHpField(actor),
    ...schemaFields(actor, "skillPoints", "boosts"),
  ];
  const spent = ["ammo.fights", "dying.rounds", "abilitySpent"].map((key) =>
    schemaField(actor, key, { change: "own", key }),
  );
  const { level, levels: gained } = actor.system;
  const growth = present<SheetButton>(
    { action: "build", label: t("Builder.open") },
    { action: "levelUp", label: t("Builder.levelUp", { level: level + 1 }) },
    gained.at(-1)?.level === level && { action: "levelDown", label: t("Builder.levelDown", { level }) },
  );
  return [
    [
      { title: t("Sheet.details"), fields: [...details, ...spent], buttons: growth },
      {
        title: t("Sheet.skills"),
        tools: [{ action: "addSkill", icon: "plus", style: "quiet", label: t("Sheet.addSkill") }],
        fields: skills,
        buttons: own.map(({ key, label }) => ({
          action: "removeSkill",
          key,
          icon: "trash",
          label: t("Sheet.deleteNamed", { name: label }),
        })),
      },
    ],
  ];
}

function gearPanel(actor: Character): Panel {
  const { readied, stowed, speed } = actor.system.load;
  const rows = (ready: boolean) =>
    physicalItems(actor)
      .filter(({ system }) => system.readied === ready)
      .map(gearRow);
  const pace = {
    label: t("Sheet.speed"),
    value: t("Sheet.metres", { count: speed }),
    over: speed < FULL_SPEED,
    after: speed < FULL_SPEED ? t("Sheet.overloaded") : "",
  };
  return [
    [
      { stats: [creditsStat(actor), budget(t("Sheet.readied"), readied), budget(t("Sheet.stowed"), stowed), pace] },
      {
        title: t("Sheet.readied"),
        tools: [giveCredits(), ...addButtons("weapon", "armor", "gear"), rulesButton("bodies")],
        rows: rows(true),
        empty: t("Sheet.dropGear"),
      },
      { title: t("Sheet.stowed"), rows: rows(false), empty: t("Sheet.nothingStowed") },
    ],
  ];
}

function headerOf(actor: Character, editing: boolean): SheetView["header"] {
  const { system, name, img } = actor;
  const { level, effortPool, strain, xp, nextLevelXp, load } = system;
  const scores = CHARACTERISTICS.map((key): SheetStat => {
    const label = characteristicName(key);
    if (editing)
      return {
        label,
        input: schemaField(actor, `characteristics.${key}.score`, { label }),
        after: signed(system.dms[key]),
      };
    return rollStat(actor, key, `${label} · ${system.scores[key]}`);
  });
  const blank =
    actor.items.size === 0 && level === 1 && !Object.values(system.skills).some((skill) => skill.level !== null);
  const dying = system.condition === "dying" && {
    label: t("Sheet.roundsToLive", { count: ROUNDS_TO_DIE - system.dying.rounds }),
    tone: "bad" as const,
  };
  return {
    name,
    img,
    subtitle: factsText(
      t("Sheet.levelClass", { level, class: choiceName("class", system.class) }),
      itemsOf(actor, "background")[0]?.name,
    ),
    chips: present<Chip>(
      ...statusChips(actor),
      dying,
      load.speed < FULL_SPEED && { label: t("Sheet.slowed", { count: load.speed }), tone: "bad" },
    ),
    buttons: present<SheetButton>(
      blank && { action: "build", style: "main", label: t("Builder.open") },
      xp >= nextLevelXp && { action: "levelUp", style: "main", label: t("Builder.levelUp", { level: level + 1 }) },
    ),
    stats: present<SheetStat>(
      hpStat(actor),
      { label: t("Sheet.ac"), value: `${system.ac}`, parts: partsOf(system.acModifiers) },
      {
        label: t("Card.strain"),
        input: spentField("strain", t("Card.strain"), strain.value),
        after: `/ ${system.maxStrain}`,
      },
      effortPool.max > 0 && { label: t("Sheet.effort"), value: `${effortPool.value}`, after: `/ ${effortPool.max}` },
      { label: t("Sheet.xp"), input: spentField("xp", t("Sheet.xp"), xp), after: `/ ${nextLevelXp}` },
      ...SAVES.map((key) => rollStat(actor, key, saveName(key))),
    ),
    scores,
  };
}

export const characterView = (actor: Character, editing: boolean, notes: SheetSection): SheetView => ({
  editing,
  header: headerOf(actor, editing),
  panels: {
    play: editing ? editPanel(actor) : playPanel(actor),
    gear: gearPanel(actor),
    foci: fociPanel(actor),
    psionics: psionicsPanel(actor, editing),
    effects: [[statusSection(actor), effectsSection(actor)]],
    notes: [[{ fields: [schemaField(actor, "goal", { wide: true })] }, notes]],
  },
});
