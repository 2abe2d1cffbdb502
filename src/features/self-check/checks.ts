/** Each check uses the system as a table would, or probes one thing that it assumes of Foundry. */

import { effectsLasting, endOf } from "../../data/durations.js";
import { bonusPath, skillBonusPath } from "../../data/effects.js";
import { stockOf } from "../../data/ledger/stock.js";
import { itemsOf } from "../../data/lookup.js";
import { addingEffect, effectChanges } from "../../foundry/compat.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { total } from "../../rules/modifiers.js";
import { BLANK_THROW } from "../../rules/throw-spec.js";
import { DAY_SECONDS } from "../../rules/time.js";
import type { Card } from "../../state/card.js";
import { change, changeEmbedded, saveField } from "../../state/change.js";
import { create } from "../../state/documents.js";
import { asStarship } from "../../state/guards.js";
import { changeHitPoints } from "../../state/hit-points.js";
import { hitOf } from "../../state/hits.js";
import { tidyUp } from "../../state/lock.js";
import { post } from "../../state/post.js";
import { cardTypes } from "../../ui/cards/registry.js";
import { addSkill, removeSkill } from "../actors/index.js";
import { attack, resupply, volley } from "../attacks/index.js";
import { loadDraft } from "../builder/index.js";
import { startChase } from "../chases/index.js";
import { jump } from "../craft/index.js";
import { damage } from "../damage/index.js";
import { morale } from "../morale/index.js";
import { applyDamage, undoDamage } from "../rows/index.js";
import { addBonus } from "../talents/index.js";
import { correctThrow, demand, NOTICE, opposed, rollThrow } from "../throws/index.js";
import { rest } from "../time/index.js";
import { inheritedItems, maps, tokenLooks, tokens, walls } from "./map-checks.js";
import { expect, GUN, type Scratch, SELF } from "./scratch.js";
import { editor, forms, layout, sheets } from "./sheet-checks.js";
import { charts, ports } from "./voyage-checks.js";

async function cards(scratch: Scratch): Promise<void> {
  const hero = await scratch.actor("character", {}, [GUN]);
  const ours = figureOf(hero);
  const theirs = figureOf(await scratch.actor("npc", { hp: { max: 99 } }));
  const ship = figureOf(await scratch.actor("starship"));
  const [gun] = itemsOf(hero, "weapon");

  const made: (Card | undefined)[] = [
    await rollThrow(ours, NOTICE, SELF),
    await rollThrow(ours, { ...BLANK_THROW, save: "evasion" }, SELF),
    gun && (await attack(gun, { ...SELF, targets: [theirs] })),
    await volley([theirs], { ...SELF, targets: [ours] }),
    await damage([theirs], "1d6", SELF),
    await startChase([ours], [theirs], SELF),
    await morale([theirs], SELF),

    await opposed({ figure: ours, test: NOTICE }, { figure: theirs, test: NOTICE }, SELF),
    await resupply(hero, SELF),
    await jump(asStarship(ship.actor), { ...SELF, passTime: false }),
    await rest([hero], SELF),
    await demand(ours, [theirs], SELF),
  ];
  // The other types would need a second user, or would leave something behind, so each is posted blank.
  for (const type of cardTypes().filter((one) => !made.some((card) => card?.type === one)))
    made.push(await post({ ...SELF, type, speaker: ours, system: {} }));
  for (const type of cardTypes()) {
    const element = await made.find((card) => card?.type === type)?.renderHTML();
    expect(`${type} card`, Boolean(element?.querySelector(".st-card-title")?.textContent));
  }
  const classes = made.flatMap((card) => card?.rolls.map(({ constructor }) => constructor.name) ?? []);
  for (const name of ["ThrowRoll", "SaveRoll", "AttackRoll", "DamageRoll", "MoraleRoll"])
    expect(name, classes.includes(name));
}

async function hitPoints(scratch: Scratch): Promise<void> {
  const car = await scratch.actor("vehicle", { dr: 4, hp: { value: 10, max: 10 } });
  const card = await damage([figureOf(car)], "11", SELF);
  await Promise.all([applyDamage(card), applyDamage(card)]);
  expect("applied once", car.system.hp.value, 3);
  await changeHitPoints(car, -5, true);
  expect("wrecked", car.statuses.has("wrecked"));
  await undoDamage(card);
  expect("undone", car.system.hp.value, 5);
  expect("no longer wrecked", car.statuses.has("wrecked"), false);
  await car.modifyTokenAttribute("hp", -1, true, true);
  await tidyUp(car);
  expect("token bar receipt", hitOf(car, car.system.receipts.all.at(-1) ?? null)?.amount, 1);
}

/** A draw is judged in the hook that tells of its landing, and what it brings is created with an id of our choosing. */
async function stock(scratch: Scratch): Promise<void> {
  const hero = await scratch.actor("character", { credits: 10 });
  const id = foundry.utils.randomID();
  await change(hero, (draft) => {
    draft.add("credits", -4);
    draft.addItem({ name: hero.name, type: "gear", system: { quantity: 2 } }, id);
  });
  expect("paid", hero.system._source.credits, 6);
  expect("delivered", stockOf(hero, id).value, 2);
  const overdrawn = await change(hero, (draft) => draft.add("credits", -7)).catch(() => null);
  expect("overdraft taken back", overdrawn === null && hero.system.credits, 6);
  await saveField(hero, "credits", 20);
  expect("typed receipt", hero.system.receipts.all.at(-1)?.overwrite);
}

async function corrections(scratch: Scratch): Promise<void> {
  const card = await rollThrow(figureOf(await scratch.actor("npc")), NOTICE, SELF);
  const dice = card.system.natural();
  await correctThrow(card, 2, [{ key: "dm", label: "", value: 3 }]);
  expect("same dice", card.rolls[0]?.total, dice + 3);
}

async function effects(scratch: Scratch): Promise<void> {
  const hero = await scratch.actor("character");
  await addBonus(hero, { name: "Probe", path: bonusPath("attack"), value: 2, duration: "day" });
  expect("timed effect", effectsLasting(hero, ["day"]).map(endOf).join(), `${game.time.worldTime + DAY_SECONDS}`);
  expect("named bonus", JSON.stringify(hero.system.bonus("attack")), '[{"key":"named","label":"Probe","value":2}]');
  expect("stored bonus", hero.system.toObject().bonuses.attack, 0);
  const ac = hero.system.ac ?? 0;
  await changeEmbedded(hero, () =>
    create(ActiveEffect.implementation, [{ name: "Probe", ...addingEffect("system.ac", 2) }], { parent: hero }),
  );
  expect("bonus to AC", hero.system.ac, ac + 2);
  await addBonus(hero, { name: "Probe", path: skillBonusPath("fix"), value: 2 });
  expect("bonus to one skill", total(hero.system.skillBonus("fix")), 2);

  await addSkill(hero, "Probing", "int");
  await removeSkill(hero, "probing");
  expect("key removed", "probing" in hero.system.toObject().skills, false);

  expect("builder's draft", loadDraft("probe").answers.length, 0);
  expect("field label", Boolean(hero.system.schema.getField("level")?.label));
}

async function compendiums(): Promise<void> {
  const packs = game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);
  expect("packs", packs.length > 0);
  for (const pack of packs) {
    const documents: unknown[] = await pack.getDocuments();
    expect(pack.collection, documents.length > 0 && documents.length === pack.index.size);
    const packedEffects = documents.flatMap((item) => (item instanceof Item ? item.effects.contents : []));
    expect(
      `${pack.collection} effects`,
      packedEffects.every((effect) => effectChanges(effect).some(({ adds }) => adds)),
    );
  }
}

async function links(): Promise<void> {
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML("[[/throw STR 8+]] [[/ammo]]");
  expect("links", html.split("st-link").length - 1, 2);
  expect("link listener", html.includes("enriched-content"));
}

export const CHECKS: Record<string, (scratch: Scratch) => Promise<void>> = {
  sheets,
  forms,
  editor,
  layout,
  cards,
  hitPoints,
  stock,
  corrections,
  effects,
  tokens,
  inheritedItems,
  tokenLooks,
  walls,
  maps,
  charts,
  ports,
  compendiums,
  links,
};
