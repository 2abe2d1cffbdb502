import { currentUser } from "../documents/document.js";
import type { User } from "../documents/user.js";
import { i18n } from "../i18n.js";
import { actions, bindingsOf, keybindings } from "../keybindings.js";
import { menus, registered, type SettingConfig, settings } from "../settings.js";
import { button, h, select } from "./dom.js";

function control(id: string, { name = "", type }: SettingConfig): HTMLElement {
  const [namespace = "", key = ""] = id.split(".");
  const value = settings.get(namespace, key);
  const save = (next: unknown) => settings.set(namespace, key, next);
  if (type && "choices" in type && type.choices) {
    const labels = Object.entries(type.choices).map(([choice, label]) => [choice, i18n.localize(label)]);
    return select(i18n.localize(name), Object.fromEntries(labels), value, save);
  }
  const input = ({ target }: Event) => target as HTMLInputElement;
  if (typeof value === "boolean")
    return h("input", { type: "checkbox", checked: value, onchange: (event) => save(input(event).checked) });
  return h("input", { type: "number", value: String(value), onchange: (event) => save(input(event).value) });
}

/** Binds the key that is pressed in it. */
function keyControl(id: string): HTMLElement {
  const [namespace = "", action = ""] = id.split(".");
  const input = h("input", { placeholder: "Press a key", value: bindingsOf(id)[0]?.key ?? "" });
  input.onkeyup = ({ code }) => {
    Object.assign(input, { value: code }).blur();
    void keybindings.set(namespace, action, [{ key: code }]);
  };
  return input;
}

export function settingsPanel(): HTMLElement {
  const { isGM } = currentUser<User>();
  const hint = (key = "") => h("p.hint", {}, i18n.localize(key));
  const buttons = [...menus.values()]
    .filter(({ restricted }) => isGM || !restricted)
    .flatMap(({ label, hint: text, type: Menu }) => [
      button(i18n.localize(label), () => new Menu().render({ force: true })),
      hint(text),
    ]);
  const fields = [...registered]
    .filter(([, { config, scope }]) => config && (isGM || scope === "client"))
    .flatMap(([id, config]) => [
      h("label", {}, i18n.localize(config.name ?? ""), control(id, config)),
      hint(config.hint),
    ]);
  const keys = [...actions].flatMap(([id, { name, hint: text }]) => [
    h("label", {}, i18n.localize(name), keyControl(id)),
    hint(text),
  ]);
  return h("div.settings", {}, ...buttons, ...fields, ...keys);
}
