import { attempt } from "../../foundry/notify.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import type { Feature } from "../../ui/feature.js";
import { removeLeftovers } from "./leftovers.js";

interface Menus {
  registerMenu(namespace: string, key: string, config: object): void;
}

function registerSelfCheck(): void {
  /** A settings menu must be an application. This one only fetches the real window. */
  class SelfCheckLauncher extends foundry.applications.api.ApplicationV2 {
    override render(): Promise<this> {
      attempt(async () => (await import("./window.js")).openSelfCheck());
      return Promise.resolve(this);
    }
  }

  const menus: Menus = game.settings;
  menus.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "STARTHROW.SelfCheck.title",
    label: "STARTHROW.SelfCheck.open",
    hint: "STARTHROW.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckLauncher,
    restricted: true,
  });
}

export const selfCheckFeature = {
  init: registerSelfCheck,
  async ready() {
    if (game.user.isActiveGM) await removeLeftovers();
  },
} satisfies Feature;
