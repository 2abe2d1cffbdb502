import { asData } from "../common/objects.js";
import { settings } from "./settings.js";

interface Binding {
  key: string;
}

interface Action {
  name: string;
  hint?: string;
  editable?: Binding[];
  restricted?: boolean;
  onDown(): unknown;
}

export const actions = new Map<string, Action>();

const chosen = () => asData(settings.get("core", "keybindings")) as Record<string, Binding[] | undefined>;

export const bindingsOf = (id: string): Binding[] => chosen()[id] ?? actions.get(id)?.editable ?? [];

export const keybindings = {
  register: (namespace: string, action: string, config: Action) => void actions.set(`${namespace}.${action}`, config),
  get: (namespace: string, action: string) => bindingsOf(`${namespace}.${action}`),
  set: (namespace: string, action: string, bindings: Binding[]) =>
    settings.set("core", "keybindings", { ...chosen(), [`${namespace}.${action}`]: bindings }),
};

/** Returns whether an action has consumed the key. */
export const runBindings = (code: string): boolean =>
  [...actions].some(([id, { onDown }]) => bindingsOf(id).some(({ key }) => key === code) && onDown() === true);
