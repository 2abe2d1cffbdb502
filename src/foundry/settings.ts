import { isSame } from "../data/patch.js";
import { AMMO_MODES } from "../rules/ammo.js";
import { SCALES } from "../rules/characteristics.js";
import { byKey } from "../rules/keys.js";
import { DEFAULT_SAVE_TARGET, LOWEST_SAVE_TARGET } from "../rules/saves.js";
import { hooks } from "./hooks.js";
import { SYSTEM_ID } from "./system.js";

const AUTO_APPLY = ["never", "unowned", "all"] as const;
const REVEAL = ["armour", "all", "nothing"] as const;

/** How a world has changed one of our skills, or a skill that it has added. */
export interface SkillEntry {
  label: string;
  aliases: string[];
  hidden: boolean;
}

export interface Settings {
  scale: (typeof SCALES)[number];
  cepheusNames: boolean;
  untrainedDm: number;
  addCharacteristic: boolean;
  saveTarget: number;
  naturals: boolean;
  ammoMode: (typeof AMMO_MODES)[number];
  autoApply: (typeof AUTO_APPLY)[number];
  reveal: (typeof REVEAL)[number];
  moralePrompts: boolean;
  wallCover: boolean;
  shipSystems: boolean;
  dialogFirst: boolean;
  /** By key. */
  skills: Record<string, SkillEntry>;
  /** What the Cepheus preset has replaced, while it is in use. */
  beforePreset: Partial<Pick<Settings, "skills" | "cepheusNames" | "untrainedDm">>;
  drafts: object;
  formatVersion: number;
  welcomed: boolean;
  /** When the newest card that has been cleared from the chat was posted. */
  clearedUntil: number;
  /** The XP that the latest session's drafts have given, by the id of each award's card. */
  sessionAwards: Record<string, { session: number; xp: number; reason: string }>;
  /** Where the first session's page begins, in a world that was played before there were any. */
  sessionsBegin: { bookmarks?: Record<string, number>; until?: number };
  /** The rules that an upgrade has brought, and that the GM has yet to be asked about. */
  newRules: Partial<Record<"wallCover" | "shipSystems", boolean>>;
}

interface Definition<Value> {
  initial: Value;
  choices?: readonly string[];
  min?: number;
  scope?: "client";
  hidden?: true;
}

const DEFINITIONS: { [Key in keyof Settings]: Definition<Settings[Key]> } = {
  scale: { initial: "2d6", choices: SCALES },
  cepheusNames: { initial: false },
  untrainedDm: { initial: -1 },
  addCharacteristic: { initial: false },
  saveTarget: { initial: DEFAULT_SAVE_TARGET, min: LOWEST_SAVE_TARGET },
  naturals: { initial: false },
  ammoMode: { initial: "check", choices: AMMO_MODES },
  autoApply: { initial: "never", choices: AUTO_APPLY },
  reveal: { initial: "armour", choices: REVEAL },
  moralePrompts: { initial: true },
  wallCover: { initial: true },
  shipSystems: { initial: true },
  dialogFirst: { initial: false, scope: "client" },
  skills: { initial: {}, hidden: true },
  beforePreset: { initial: {}, hidden: true },
  drafts: { initial: {}, scope: "client", hidden: true },
  formatVersion: { initial: 0, hidden: true },
  welcomed: { initial: false, hidden: true },
  clearedUntil: { initial: 0, hidden: true },
  sessionAwards: { initial: {}, hidden: true },
  sessionsBegin: { initial: {}, hidden: true },
  newRules: { initial: {}, hidden: true },
};

interface SettingStore {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const store = (): SettingStore => game.settings;

function fieldFor({ initial, choices, min }: Definition<unknown>, prefix: string): object {
  const { BooleanField, NumberField, StringField } = foundry.data.fields;
  if (typeof initial === "object") return Object;
  if (typeof initial === "boolean") return new BooleanField({ initial });
  if (typeof initial === "number")
    return new NumberField({ required: true, nullable: false, integer: true, initial, ...(min && { min }) });
  const labels = choices && { choices: byKey(choices, (choice) => `${prefix}.${choice}`) };
  return new StringField({ required: true, blank: false, initial: initial as string, ...labels });
}

/** Fires on every client when one of the settings has changed. */
export const SETTING_HOOK = `${SYSTEM_ID}.settingChanged`;

export function registerSettings(): void {
  const onChange = () => hooks.callAll(SETTING_HOOK);
  for (const [key, definition] of Object.entries<Definition<unknown>>(DEFINITIONS)) {
    const prefix = `STARTHROW.Setting.${key}`;
    store().register(SYSTEM_ID, key, {
      scope: definition.scope ?? "world",
      config: !definition.hidden,
      type: fieldFor(definition, prefix),
      default: definition.initial,
      ...(!definition.hidden && { name: `${prefix}.name`, hint: `${prefix}.hint` }),
      ...(key !== "drafts" && { onChange }),
    });
  }
}

export const setting = <Key extends keyof Settings>(key: Key): Settings[Key] =>
  store().get(SYSTEM_ID, key) as Settings[Key];

export const saveSetting = <Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<unknown> =>
  store().set(SYSTEM_ID, key, value);

/**
 * A setting is saved whole, so another tab's edit that lands just before this one would be lost. This tab hears of that
 * edit before its own lands, and then edits again from that value.
 */
export async function editSetting<Key extends keyof Settings>(
  key: Key,
  edit: (value: Settings[Key]) => Settings[Key],
  before = setting(key),
): Promise<void> {
  const stored = setting(key);
  const edited = edit(before);
  const heard: Settings[Key][] = [];
  const listener = hooks.on(SETTING_HOOK, () => heard.push(setting(key)));
  try {
    await saveSetting(key, edited);
  } finally {
    hooks.off(SETTING_HOOK, listener);
  }
  const landed = heard.findIndex((value) => isSame(value, edited));
  // This edit is not heard at all if the other tab was the first ever to save the setting.
  const theirs = (landed < 0 ? heard : heard.slice(0, landed)).findLast((value) => !isSame(value, stored));
  if (theirs !== undefined) await editSetting(key, edit, theirs);
}
