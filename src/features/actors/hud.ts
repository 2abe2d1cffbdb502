import { isCharacter, isOurActor, type WeaponItem, weaponsInHand } from "../../data/lookup.js";
import { coverOf } from "../../foundry/map/situation.js";
import { actorsOf, type Figure, figureOf } from "../../foundry/map/tokens.js";
import { attempt } from "../../foundry/notify.js";
import { t } from "../../foundry/text/i18n.js";
import { type Click, readClick } from "../../ui/click.js";
import { blurAfterClick } from "../../ui/keyboard.js";
import { present } from "../../ui/widgets.js";
import { clickWeapon } from "../attacks/index.js";
import { checksMorale, clickMorale } from "../morale/index.js";
import { clickDemand } from "../throws/index.js";
import { cycleCover } from "./tokens.js";

function controlButton(label: string, face: HTMLElement, run: (click: Click) => unknown): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button", className: "control-icon st-hud" });
  button.setAttribute("aria-label", label);
  button.dataset.tooltip = foundry.utils.escapeHTML(label);
  button.append(face);
  button.addEventListener("click", (event) => {
    blurAfterClick(event);
    if (event.detail < 2) attempt(() => run(readClick(event)));
  });
  return button;
}

const icon = (name: string): HTMLElement =>
  Object.assign(document.createElement("i"), { className: `fa-solid fa-${name}` });

const weaponButton = (weapon: WeaponItem): HTMLElement =>
  controlButton(
    t("Hud.attack", { name: weapon.name }),
    Object.assign(document.createElement("img"), { src: weapon.img ?? "", alt: "" }),
    (click) => clickWeapon(weapon, click),
  );

/** Like Foundry's own buttons, these act on the whole selection. */
const withSelection = (figure: Figure, { selected }: Click): Figure[] =>
  selected.filter(({ actor }) => actor !== figure.actor && actor.isOwner);

function coverButton(figure: Figure): HTMLElement {
  const cover = coverOf(figure.actor);
  const button = controlButton(
    t(`Hud.cover.${cover}`),
    icon(cover === "perfect" ? "shield" : "shield-halved"),
    async (click) => {
      await cycleCover([figure.actor, ...actorsOf(withSelection(figure, click))]);
      button.replaceWith(coverButton(figure));
    },
  );
  button.classList.toggle("active", cover !== "none");
  return button;
}

const moraleButton = (figure: Figure): HTMLElement =>
  controlButton(t("Card.checkMorale"), icon("flag"), (click) =>
    clickMorale([figure, ...withSelection(figure, click)], click),
  );

export function addHudButtons({ object }: { object?: { actor: unknown } }, hud: HTMLElement): void {
  if (!isOurActor(object?.actor) || !object.actor.isOwner) return;
  const figure = figureOf(object);
  const right = hud.querySelector(".col.right");
  for (const old of hud.querySelectorAll(".st-hud")) old.remove();
  (hud.querySelector(".col.left") ?? right)?.append(...weaponsInHand(figure.actor).map(weaponButton));
  right?.append(
    ...present(
      coverButton(figure),
      checksMorale(figure.actor) && moraleButton(figure),
      isCharacter(figure.actor) &&
        controlButton(t("Demand.hint"), icon("bullhorn"), (click) => clickDemand(figure, click)),
    ),
  );
}
