import { attempt } from "../../foundry/notify.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { selfCheck } from "../../ui/on-demand.js";

/** A settings menu must be an application. This one only fetches the real window. */
class SelfCheckLauncher extends foundry.applications.api.ApplicationV2 {
  override render(): Promise<this> {
    attempt(async () => (await selfCheck()).openSelfCheck());
    return Promise.resolve(this);
  }
}

interface Menus {
  registerMenu(namespace: string, key: string, config: object): void;
}

export function registerSelfCheck(): void {
  const menus: Menus = game.settings;
  const texts = {
    name: "STARTHROW.SelfCheck.title",
    label: "STARTHROW.SelfCheck.open",
    hint: "STARTHROW.SelfCheck.hint",
  };
  menus.registerMenu(SYSTEM_ID, "selfCheck", {
    ...texts,
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckLauncher,
    restricted: true,
  });
}
