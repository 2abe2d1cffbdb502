/** The checks of tokens and walls. Their scene is never shown. */

import { tokenDefaults } from "../../data/actors/token-defaults.js";
import { stockOf } from "../../data/ledger/stock.js";
import { type AnyActor, idOf, itemsOf } from "../../data/lookup.js";
import { measure } from "../../foundry/map/measure.js";
import { shippedMaps } from "../../foundry/map/plans.js";
import { figureOf, type MapToken } from "../../foundry/map/tokens.js";
import { Sight } from "../../foundry/map/walls.js";
import { iconPath, ICONS } from "../../foundry/system.js";
import { change, undoChange } from "../../state/change.js";
import { create, update } from "../../state/documents.js";
import { changeHitPoints } from "../../state/hit-points.js";
import { dropPatch } from "../../state/retention.js";
import { damage } from "../damage/index.js";
import { undoDamage } from "../rows/index.js";
import { eventually, expect, GUN, type Scratch, SELF } from "./scratch.js";

const GRID = { type: 1, size: 100, distance: 2, units: "m" };

async function place(
  scene: Scene.Implementation,
  { id, name, img, prototypeToken }: AnyActor,
  ...columns: number[]
): Promise<MapToken[]> {
  const token = { name, actorId: id, actorLink: prototypeToken.actorLink, texture: { src: img }, y: 0 };
  const placed = columns.map((column) => ({ ...token, x: column * GRID.size }));
  return create<MapToken>(TokenDocument.implementation, placed, { parent: scene });
}

export async function tokens(scratch: Scratch): Promise<void> {
  const guard = await scratch.actor("npc", { hp: { value: 10, max: 10 } });
  const [first, second] = await place(await scratch.scene({ grid: GRID }), guard, 0, 5);
  if (!first || !second) return expect("tokens", false);
  expect("distance", measure(first, second)?.distance, 10);
  const card = await damage([figureOf(second)], "4", { ...SELF, apply: true });
  const read = () => [figureOf(first).actor, figureOf(second).actor, guard].map(({ system }) => system.hp.value).join();
  expect("one token hurt", read(), "10,6,10");
  await undoDamage(card);
  expect("one token restored", read(), "10,10,10");
  const { actor } = figureOf(second);
  await changeHitPoints(actor, 7, false);
  expect("typed value on a token", read(), "10,7,10");
  await update(actor, dropPatch(actor, actor.system.receipts.all));
  expect("key removed from a token", actor.system.receipts.all.length, 0);
}

/** Undoing loot gives a token back an item that it had inherited, under the same id. */
export async function inheritedItems(scratch: Scratch): Promise<void> {
  const guard = await scratch.actor("npc", {}, [GUN]);
  const [token] = await place(await scratch.scene({ grid: GRID }), guard, 0);
  const { actor } = figureOf(token);
  const [gun] = itemsOf(actor, "weapon");
  if (!gun) return expect("inherited", false);
  await change(actor, (draft) => draft.addTo(gun, -1), { name: "probe" });
  expect("removed from the token alone", [actor.items.size, guard.items.size].join(), "0,1");
  await undoChange(actor, "probe");
  expect("back on the token", stockOf(actor, idOf(gun)).value * actor.items.size, 1);
}

export async function tokenLooks(scratch: Scratch): Promise<void> {
  const hero = await scratch.actor("character");
  const guard = await scratch.actor("npc");
  for (const { type, img, prototypeToken } of [hero, guard]) {
    for (const [path, value] of Object.entries(tokenDefaults(type, img ?? "")))
      expect(`${type} ${path}`, foundry.utils.getProperty(prototypeToken, path), value);
  }
  const [token] = await place(await scratch.scene({ grid: GRID }), hero, 0);
  const img = iconPath(ICONS.npc);
  await update(hero, { img });
  expect("portrait on the prototype", hero.prototypeToken.texture.src, img);
  await eventually("portrait on the token", () => token?.texture.src === img);
}

/** A plain wall, which hides one token from another, and an open door, which keeps its other fields. */
export async function walls(scratch: Scratch): Promise<void> {
  const scene = await scratch.scene({
    grid: GRID,
    walls: [{ c: [300, 0, 300, 100] }, { c: [0, 100, 0, 200], door: 1, ds: 1 }],
  });
  const stored = scene.walls.map(({ c, sight, move, door, ds }) => [...c, sight, move, door, ds].join());
  expect("walls", stored.join(" "), "300,0,300,100,20,20,0,0 0,100,0,200,20,20,1,1");
  const [near, far] = await place(scene, await scratch.actor("npc"), 1, 5);
  if (!near || !far) return expect("tokens", false);

  expect("hidden by a wall", new Sight(near).of(far).inSight, false);
}

/** Each map that comes with the system keeps its walls and its picture when it is made a scene. */
export async function maps(scratch: Scratch): Promise<void> {
  for (const { _id, name, ...map } of await shippedMaps()) {
    const scene = await scratch.scene({ ...map, navigation: false, active: false });
    expect(`${name} walls`, scene.walls.size, map.walls.length);
    const [picture = "no picture"] = /systems\/[^"]+\.svg/.exec(JSON.stringify(scene.toObject())) ?? [];
    expect(`${name} picture`, (await fetch(picture)).ok);
  }
}
