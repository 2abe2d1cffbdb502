import { gunSeats, personIn } from "../../data/actors/crew.js";
import {
  type AnyActor,
  holderOf,
  isCharacter,
  isCraft,
  mountedGuns,
  type Person,
  type WeaponItem,
  weaponsInHand,
} from "../../data/lookup.js";
import {
  type AttackPlan,
  bareHands,
  earlierFights,
  intentOf,
  oddsOf,
  planAttack,
  UNARMED,
} from "../../features/attacks/index.js";
import { placeOf } from "../../features/chases/index.js";
import { knowsNumbers } from "../../foundry/map/knowledge.js";
import { nameOf } from "../../foundry/map/names.js";
import { craftCarrying, surveyFrom } from "../../foundry/map/situation.js";
import { type Figure, figureOf, isSeen } from "../../foundry/map/tokens.js";
import { explain, formatNumber, percent, signed, t } from "../../foundry/text/i18n.js";
import { diceText, factsText, partsOf, wallsText } from "../../foundry/text/labels.js";
import { meaningOf, type Term, termFor } from "../../foundry/text/terms.js";
import { ammoTarget } from "../../rules/ammo.js";
import { armourRule } from "../../rules/damage.js";
import { total } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { isHarmless } from "../../rules/weapons.js";
import { currentTargets } from "../../ui/click.js";
import { doubtAbout, doubtText, likelyTargets } from "../../ui/doubts.js";
import { factsOf } from "../../ui/item-facts.js";
import { type Chip, chipsOf, iconButton, present } from "../../ui/widgets.js";
import { focusModifiers } from "./header.js";
import { itemRow } from "./rows.js";
import type { SheetButton, SheetRow } from "./types.js";

const targetsOf = (actor: AnyActor): Figure[] => likelyTargets(currentTargets(), intentOf(actor));

/** Why the user's target has no odds, if it makes no sense. */
function doubtsText(actor: AnyActor): string {
  const [target] = currentTargets();
  const doubt = target && doubtAbout(target, intentOf(actor));
  return doubt && doubt !== "oneself" ? doubtText(target, doubt) : "";
}

/** "Target: Patrol car, 42 m". */
export function targetText(actor: AnyActor): string {
  const [target, ...others] = targetsOf(actor);
  if (actor.pack) return "";
  if (!target) return doubtsText(actor);
  const isChased = placeOf(actor) && placeOf(target.actor);
  const situation = isSeen(target) && !isChased ? surveyFrom(figureOf(actor))(target) : {};
  const { distance = null } = situation;
  const name =
    others.length > 0 ? t("Sheet.andOthers", { name: nameOf(target), count: others.length }) : nameOf(target);
  return factsText(
    t("Sheet.target", { name }),
    distance !== null && t("Sheet.metres", { count: formatNumber(distance) }),
    wallsText(situation),
  );
}

function ammoText({ system, actor }: WeaponItem): string {
  if (system.tracking === "counted")
    return t("Sheet.rounds", { rounds: system.rounds, magazine: system.ammo.magazine });
  if (system.tracking === "checked" && isCharacter(actor))
    return t("Sheet.nextCheck", { target: ammoTarget(earlierFights(actor)) });
  return system.quantity > 1 && (system.isExpendable || !isCraft(actor)) ? `×${system.quantity}` : "";
}

function oddsText(plan: AttackPlan): string {
  const { card } = plan;
  const [row] = card.rows;
  const { obstacle } = row ?? card.aim;
  if (obstacle) return t(`Obstacle.${obstacle}`);
  if (row && knowsNumbers(row.uuid) && armourRule(card.weapon.weaponClass, row.defence.protection) === "nothing")
    return t("Sheet.cannotHurt");
  if (!row || !knowsNumbers(row.uuid)) return "";
  return t("Sheet.toHit", { odds: percent(oddsOf(plan)) });
}

function weaponButtons({ weapon, card, attacker: { actor } }: AttackPlan, key: string): SheetButton[] {
  const { name, system } = weapon;
  const live = (weapon.isOwner || actor.isOwner) && !weapon.pack;
  const modifiers = [...card.modifiers, ...(card.rows[0] ?? card.aim).modifiers];
  const bonus = total(modifiers);
  const attacks = actor.type === "npc" && actor === weapon.actor ? actor.system.attacks : 1;
  const damage = diceText(card.weapon.dice, total(card.damageModifiers));
  const harmless = isHarmless(card.weapon.dice);
  return present<SheetButton>(
    system.tracking === "counted" &&
      system.ammo.spent > 0 &&
      iconButton("reload", t("Sheet.reloadNamed", { name }), "rotate-right", key),
    system.traits.has("burst") &&
      weapon.isOwner && {
        action: "burst",
        key,
        style: "quiet",
        text: t("Dialog.burst"),
        label: t("Sheet.burstNamed", { name }),
        pressed: system.bursting,
      },
    {
      action: "attack",
      key,
      live,
      style: "roll",
      icon: "dice-d20",
      text: signed(bonus),
      label: t("Sheet.attackWith", { name, bonus: signed(bonus) }),
      term: "attack",
      parts: present(
        ...partsOf(modifiers),
        modifiers.some((one) => termFor(one.key) === "untrained") && meaningOf("untrained"),
      ),
    },
    attacks > 1 && {
      action: "allAttacks",
      key,
      style: "roll",
      text: `×${attacks}`,
      label: t("Sheet.allAttacks", { name, count: attacks }),
    },
    {
      action: "damage",
      key,
      live,
      style: "roll",
      text: harmless ? t("Sheet.use") : damage,
      label: t(harmless ? "Sheet.useNamed" : "Sheet.damageWith", { name, damage }),
      parts: partsOf(card.damageModifiers),
    },
    { ...iconButton("attackOptions", t("Sheet.optionsFor", { name }), "sliders", key), live },
  );
}

function weaponMeanings({ system: { traits, ap, shock, range, tracking } }: WeaponItem): string[] {
  const terms = present<Term>(
    tracking === "checked" && "ammoCheck",
    ap > 0 && "ap",
    shock.damage > 0 && "shock",
    range.max + range.normal > 0 && "range",
  );
  return [...terms, ...[...traits].map((trait): Term => `trait.${trait}`)].map(meaningOf);
}

/** A weapon with its odds against the user's target. `viewer` is the actor whose sheet it is on. */
export function weaponRow(weapon: WeaponItem, viewer: AnyActor, seat = ""): SheetRow {
  const own = weapon.actor === viewer;
  const key = `${own ? (weapon.id ?? UNARMED) : weapon.uuid} ${seat}`.trim();
  const sub = factsText(
    !own && t("Card.mountedOn", { name: nameOf(holderOf(weapon)) }),
    ammoText(weapon),
    factsOf(weapon),
  );
  const row = {
    ...(own && weapon.id ? itemRow(weapon) : { name: weapon.name, img: weapon.img }),
    sub,
    meanings: weaponMeanings(weapon),
  };
  try {
    const plan = planAttack(weapon, { seat, targets: targetsOf(holderOf(weapon)).slice(0, 1) });
    const shortage = plan.card.overruled;
    const ladder = plan.card.rows[0]?.modifiers.filter((one) => one.key.startsWith("chase")) ?? [];
    return {
      ...row,
      chips: present<Chip>(
        shortage && { label: t(`Obstacle.${shortage}`), tone: "bad" },
        ...chipsOf([
          ...ladder,
          ...focusModifiers(plan.attacker.actor, [...plan.card.modifiers, ...plan.card.damageModifiers]).slice(0, 1),
        ]),
      ),
      aside: shortage ? "" : oddsText(plan),
      buttons: weaponButtons(plan, key),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return {
      ...row,
      sub: explain(error),
      buttons: [{ action: "attack", key, style: "roll", icon: "dice-d20", label: t("Link.attack") }],
    };
  }
}

/** A person's weapons, then their bare hands and any gun that they man. */
export function weaponRows(actor: Person): SheetRow[] {
  const manned = craftCarrying(actor).flatMap((craft) =>
    mountedGuns(craft).flatMap((gun) => {
      const seat = gunSeats(gun).find((one) => personIn(craft, one)?.uuid === actor.uuid);
      return seat ? [weaponRow(gun, actor, seat)] : [];
    }),
  );

  return [...[...weaponsInHand(actor), bareHands(actor)].map((weapon) => weaponRow(weapon, actor)), ...manned];
}
