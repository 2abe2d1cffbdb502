import { DataField } from "../common/fields.js";
import { MODES } from "./documents/message.js";
import { worldOf } from "./documents/registry.js";
import { Setting } from "./documents/simple.js";
import { Hooks } from "./hooks.js";
import { isV14, userName } from "./socket.js";

export interface SettingConfig {
  scope: "world" | "client";
  config?: boolean;
  name?: string;
  hint?: string;
  type?: DataField | ObjectConstructor;
  default: unknown;
  onChange?: (value: unknown) => void;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint: string;
  restricted: boolean;
  type: new () => { render(options: object): unknown };
}

export const MODE_SETTING = isV14 ? "messageMode" : "rollMode";

export const TRACKER_SETTING = "combatTrackerConfig";

export const registered = new Map<string, SettingConfig>([
  [`core.${MODE_SETTING}`, { scope: "client", default: MODES[0] }],
  [`core.${TRACKER_SETTING}`, { scope: "world", default: { skipDefeated: false } }],
  ["core.keybindings", { scope: "client", default: {} }],
]);
export const menus = new Map<string, MenuConfig>();

function configFor(id: string): SettingConfig {
  const config = registered.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting.`);
  return config;
}

const storedInWorld = (id: string) => worldOf<Setting>("Setting").find(({ key }) => key === id);

export const settings = {
  register: (namespace: string, key: string, config: SettingConfig) =>
    void registered.set(`${namespace}.${key}`, config),
  registerMenu: (namespace: string, key: string, config: MenuConfig) => void menus.set(`${namespace}.${key}`, config),

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = configFor(id);
    const stored = config.scope === "world" ? storedInWorld(id)?.value : localStorage.getItem(`${userName}:${id}`);
    return stored ? JSON.parse(stored) : config.default;
  },

  async set(namespace: string, key: string, given: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = configFor(id);
    const value = JSON.stringify(config.type instanceof DataField ? config.type.clean(given, id) : given);
    if (config.scope === "world") return storedInWorld(id)?.update({ value }) ?? Setting.create({ key: id, value });
    localStorage.setItem(`${userName}:${id}`, value);
    return config.onChange?.(given);
  },
};

for (const hook of ["createSetting", "updateSetting"]) {
  Hooks.on(hook, ({ key, value }: Setting) => registered.get(key)?.onChange?.(JSON.parse(value)));
}
