import { actorAt } from "../../data/lookup.js";
import { isSame } from "../../data/patch.js";
import { knowsArmour } from "../../foundry/map/knowledge.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText } from "../../foundry/text/labels.js";
import { sustainedFireDice } from "../../rules/craft.js";
import { type Modifier, total } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { isShot } from "../../rules/situation.js";
import { isHarmless } from "../../rules/weapons.js";
import { type CardOf, mayEdit } from "../../state/card.js";
import { type Consequence, isVoid, rowState } from "../../state/rows.js";
import {
  type Block,
  buttons,
  type CardView,
  type Entry,
  hiddenNote,
  note,
  outcome,
  rollBlock,
  toneFor,
  type VerdictLine,
} from "../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import type { Click } from "../../ui/click.js";
import { type Button, type Chip, chipsOf, iconButton, type Line, type Maybe, present } from "../../ui/widgets.js";
import { sustainedFireDialog } from "../craft/index.js";
import { newTargets, rowEntry, takeBackTool, watchedRows, wholeCardBlocks } from "../rows/index.js";
import { ROW_ACTIONS } from "../throws/index.js";
import { correctAttack } from "./corrections.js";
import { correctionDialog } from "./dialogs.js";
import { forceHit, mayForceHit } from "./forced-hit.js";
import { retarget } from "./retarget.js";
import { isKnown } from "./rolled.js";
import { acText, damageLabel, knownStrikes, strikeBlocks } from "./row-view.js";
import type { AttackRow } from "./schema.js";
import { intentOf } from "./targets.js";

type Attack = CardOf<"attack">;

async function askSustainedFire({ system }: Attack, key: string, { mode }: Click): Promise<unknown> {
  const row = system.rows.find(({ id }) => id === key);
  const ship = actorAt(row?.uuid ?? "");
  if (!ship) throw new Refusal("deleted", { name: row?.name ?? "" });
  return sustainedFireDialog(figureOf(ship), { tl: system.weapon.tl, mode });
}

const ACTIONS = {
  ...ROW_ACTIONS,
  async retarget(card, _key, click) {
    const attacker = actorAt(card.system.origin);
    return retarget(card, await newTargets(click, attacker ? intentOf(attacker) : {}));
  },
  correct: async (card) => correctionDialog(card, card.system.rolled, (overrides) => correctAttack(card, overrides)),
  sustainedFire: askSustainedFire,
  forceHit: (card, key) => forceHit(card, key, true),
  unforceHit: (card, key) => forceHit(card, key, false),
} satisfies CardActions<Attack>;

type Action = keyof typeof ACTIONS | FrameAction;

/** What every target has in common counts in the card's own total. */
function sharedModifiers({ system: { rows, aim } }: Attack): Modifier[] {
  const [first = aim, ...others] = rows;
  return first.modifiers.filter((modifier) =>
    others.every(({ modifiers }) => modifiers.some((one) => isSame(one, modifier))),
  );
}

function ownModifiers(card: Attack, { modifiers }: AttackRow): Modifier[] {
  const shared = sharedModifiers(card);
  return modifiers.filter((modifier) => !shared.some((one) => isSame(one, modifier)));
}

function rowBlocks(card: Attack, row: AttackRow, consequence: Consequence): Maybe<Block<Action>>[] {
  const { system } = card;
  const { weapon, subject } = system;
  const key = row.id;
  const hit = system.hits(row);
  const attacker = actorAt(subject.uuid);
  const changeable = mayEdit(card) && !isVoid(card) && rowState(card, row) === "open";
  const own: Chip[] =
    system.rows.filter(isKnown).length > 1
      ? [
          {
            label: t("Card.total"),
            value: factsText(formatNumber(system.rolled.totalFor(row)), acText(system.rolled, row)),
          },
          ...chipsOf(ownModifiers(card, row)),
        ]
      : [];
  const hull =
    weapon.weaponClass === "smallArms" && row.defence.protection === "capital" && isShot(weapon, row.situation);
  const wears = hit && hull && sustainedFireDice(10, weapon.tl) > 0 && knowsArmour(row.uuid);
  return [
    own.length > 0 && { chips: own },
    ...strikeBlocks(card, system.rolled, row, consequence),
    wears && note(t("Card.sustainedHint")),
    buttons(
      wears && { action: "sustainedFire", key, style: "roll", label: t("Card.rollSustained") },
      changeable &&
        !hit &&
        mayForceHit(card) && { action: "forceHit", key, icon: "hand-fist", label: t("Card.forceHit") },
      changeable &&
        row.forced &&
        attacker?.isOwner && { action: "unforceHit", key, icon: "rotate-left", label: t("Card.unforceHit") },
    ),
  ];
}

/** One target gets the whole card. Several get a line each, under a count of the hits. */
function targetBlocks(card: Attack): Block<Action>[] {
  const { system } = card;
  const targets = knownStrikes(card, system.rolled).map(({ row, consequence }) => ({
    row,
    consequence,
    hit: system.hits(row),
    blocks: present(...rowBlocks(card, row, consequence)),
  }));
  const [only, second] = targets;
  if (only && !second) {
    const { row, consequence, hit, blocks } = only;
    const said = outcome(hit, t(hit ? "Card.hit" : "Card.miss", { name: consequence.target.name }));
    return [
      {
        verdict: {
          ...said,
          tone: toneFor(row.uuid, !hit),
          aside: acText(system.rolled, row),
          term: "ac",
          uuid: row.uuid,
        },
      },
      ...blocks,
    ];
  }
  const struck = targets.filter(({ hit }) => hit);
  const tones = (struck.length > 0 ? struck : targets).map(({ hit, row }) => toneFor(row.uuid, !hit));
  const verdict: VerdictLine = {
    ...outcome(struck.length > 0, t("Card.hits", { hits: struck.length, count: targets.length })),
    tone: tones.includes("bad") ? "bad" : "good",
    aside:
      struck.length > 0 && !isHarmless(system.weapon.dice) ? t("Card.deals.damage", { amount: system.damage }) : "",
  };
  const entries = targets.map(({ row, consequence, hit, blocks }): Entry<Action> => {
    const entry = rowEntry(card, consequence, blocks);
    const own =
      total(ownModifiers(card, row)) !== 0 && t("Card.totalOf", { total: formatNumber(system.rolled.totalFor(row)) });
    return {
      ...entry,
      remark: factsText(own, entry.remark),
      result: { text: t(hit ? "Card.wasHit" : "Card.wasMissed"), tone: hit ? toneFor(row.uuid, false) : "dim" },
    };
  });
  return [{ verdict }, { entries }];
}

function untargeted(card: Attack): Maybe<Block<Action>>[] {
  const { damage, shock, aim, weapon } = card.system;
  const lines = present<Line>(
    !isHarmless(weapon.dice) && { label: damageLabel(card.system), value: formatNumber(damage) },
    shock.amount && { label: t("Card.shock", { ac: shock.ac }), value: formatNumber(shock.amount) },
  );
  return [
    aim.obstacle && note(t("Card.rolledAnyway", { reason: t(`Obstacle.${aim.obstacle}`) })),
    { lines },
    buttons(mayEdit(card) && !isVoid(card) && { action: "retarget", icon: "crosshairs", label: t("Card.addTargets") }),
  ];
}

function attackView(card: Attack): CardView<Action> {
  const { system } = card;
  const { weapon } = system;
  const rows = system.rows.filter(isKnown);
  const shown = [...system.modifiers, ...sharedModifiers(card)];

  return {
    title: weapon.name,
    img: weapon.img,
    tag:
      weapon.radius > 0 ? t("Sheet.blast", { radius: weapon.radius }) : choiceName("weaponClass", weapon.weaponClass),
    rules: rows.some(({ defence }) => !defence.person) ? "armour" : "attacks",
    tools: present<Button<Action>>(
      takeBackTool(card),
      ...(mayEdit(card) && !isVoid(card)
        ? [iconButton("correct", t("Card.correct"), "pen"), iconButton("retarget", t("Card.retarget"), "crosshairs")]
        : []),
    ),
    watches: [system.subject.uuid, ...watchedRows(card)],
    blocks: present<Block<Action>>(
      hiddenNote(card, system.subject),
      note(
        factsText(system.mount && t("Card.mountedOn", { name: system.mount }), system.corrected && t("Card.corrected")),
      ),
      rollBlock(card.rolls[0], shown, system.natural() + total(shown)),
      system.overruled && note(t("Card.rolledAnyway", { reason: t(`Obstacle.${system.overruled}`) })),

      weapon.radius > 0 &&
        rows.every(({ around, situation }) => !around && situation.distance === null) &&
        note(t("Card.unmeasuredBlast")),
      ...(rows.length === 0 ? untargeted(card) : [...targetBlocks(card), ...wholeCardBlocks(card)]),
    ),
  };
}

export const attackPresenter = cardPresenter(attackView, ACTIONS);
