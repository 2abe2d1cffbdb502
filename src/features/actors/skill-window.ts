import { SETTING_HOOK } from "../../foundry/settings.js";
import { bySkillName, skillEntry, skillName, stockSkillName, worldSkills } from "../../foundry/skills.js";
import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { mustBeGm } from "../../state/guards.js";
import type { Field } from "../../ui/fields.js";
import { ask, field } from "../../ui/form-dialog.js";
import { actionsFrom, type Handlers, type Savers, takeChange } from "../../ui/handlers.js";
import { type Button, iconButton, present } from "../../ui/widgets.js";
import { StarthrowWindow } from "../../ui/window.js";
import {
  addSkill,
  hasPreset,
  hideSkill,
  removeSkill,
  renameSkill,
  setAliases,
  takePresetBack,
  usePreset,
} from "./skill-list.js";

const askForSkill = () =>
  ask({
    title: t("Sheet.addSkill"),
    groups: [{ fields: [field("name", "text", "", { wide: true })] }],
    submit: t("Dialog.add"),
    run: (answers) => addSkill(answers.text("name")),
  });

const HANDLERS = {
  add: askForSkill,
  remove: (_app, key) => removeSkill(key),
  usePreset,
  takePresetBack,
} satisfies Handlers<unknown>;

const SAVERS = {
  name: (_app, value, key) => renameSkill(key, String(value)),
  aliases: (_app, value, key) => setAliases(key, String(value)),
  hidden: (_app, value, key) => hideSkill(key, value === true),
} satisfies Savers<unknown>;

function rowOf(key: string) {
  const { aliases, hidden } = skillEntry(key);
  const name = skillName(key);
  const stock = stockSkillName(key);
  const fields: Field<keyof typeof SAVERS>[] = [
    { change: "name", key, type: "text", value: name, label: t("SkillList.nameOf", { name }) },
    { change: "aliases", key, type: "text", value: aliases.join(", "), label: t("SkillList.aliasesOf", { name }) },
    { change: "hidden", key, type: "checkbox", value: hidden, label: t("SkillList.hide", { name }) },
  ];
  return {
    key,
    name,
    fields,
    stock: stock === name ? "" : stock,
    buttons: present(!stock && iconButton("remove", t("Sheet.deleteNamed", { name }), "trash", key)),
  };
}

class SkillListWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-skill-list`,
    classes: ["st-skill-list"],
    window: { title: "STARTHROW.SkillList.title", resizable: true },
    position: { width: 600, height: 640 },
    actions: actionsFrom((app) => app, HANDLERS),
  };

  static override PARTS = { body: { template: templatePath("skill-list"), scrollable: [".st-panel"] } };

  protected override watched = [SETTING_HOOK];

  protected view(): object {
    const preset = hasPreset() ? "takePresetBack" : "usePreset";
    const buttons: Button<keyof typeof HANDLERS>[] = [
      { action: "add", icon: "plus", label: t("Sheet.addSkill") },
      { action: preset, label: t(`SkillList.${preset}`) },
    ];
    return { buttons, rows: worldSkills().sort(bySkillName).map(rowOf) };
  }

  protected override _onChangeForm(_form: unknown, event: Event): void {
    takeChange(event, this, SAVERS, () => this.render());
  }
}

let shown: SkillListWindow | undefined;

export function showSkillList(): Promise<unknown> {
  mustBeGm();
  return (shown ??= new SkillListWindow()).render({ force: true });
}
