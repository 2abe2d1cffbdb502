import { asData, asList, asText, type Data, getProperty } from "../../common/objects.js";
import { Token, tokens, viewedScene } from "../canvas.js";
import { Actor, statuses } from "../documents/actor.js";
import { currentUser } from "../documents/document.js";
import { tokenDataOf } from "../documents/placing.js";
import type { Point, Scene, TokenDocument, Wall } from "../documents/scene.js";
import type { User } from "../documents/user.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { fromCompendium, fromUuid } from "../packs.js";
import { isV14 } from "../socket.js";
import { button, draggable, dropZone, h, popUp, region } from "./dom.js";

const isGM = () => currentUser<User>().isGM;

function showHud(event: MouseEvent, token: Token): void {
  const { document, actor } = token;
  if (!actor && !isV14 && statuses.configured.some(({ hud }) => hud))
    throw new Error("The HUD has read the type of no actor.");
  if (!actor && isGM())
    return Hooks.callAll(
      "renderTokenHUD",
      { object: token },
      popUp(
        event,
        button("Delete token", () => document.delete()),
      ),
    );
  if (!actor?.isOwner) return;
  const typed = ({ target }: Event) => (target as HTMLInputElement).value.trim();
  const setHp = (text: string) => actor.modifyTokenAttribute("hp", Number(text), /^[+-]/.test(text), true);
  const field = (label: string, value: unknown, onchange: (event: Event) => unknown) =>
    h("label", {}, label, h("input", { value: String(value), onchange }));
  const offered = statuses.configured.filter(({ hud }) => hud?.actorTypes.includes(actor.type) ?? true);
  const toggles = offered.map(({ id, name }) =>
    h(
      "label",
      {},
      h("input", { type: "checkbox", checked: actor.statuses.has(id), onchange: () => actor.toggleStatusEffect(id) }),
      i18n.localize(name),
    ),
  );
  const hud = popUp(
    event,
    field("Token bar", getProperty(actor.system, "hp.value"), (change) => setHp(typed(change))),
    field("Elevation", document.elevation, (change) => document.update({ elevation: Number(typed(change)) })),
    h("div.statuses", {}, ...toggles),
    h("div.col.left"),
    h("div.col.right"),
    isGM() &&
      button(document.hidden ? "Reveal token" : "Hide token", () =>
        document.update({ hidden: !document.hidden }).then(() => hud.remove()),
      ),
    isGM() && button("Delete token", () => document.delete().then(() => hud.remove())),
  );
  Hooks.callAll("renderTokenHUD", { object: token }, hud);
}

/** A click selects a token that the user owns, and targets any other. Alt-click always targets. Shift adds. */
function onClick({ shiftKey, altKey }: MouseEvent, token: Token): void {
  if (altKey || !token.document.isOwner) token.setTarget(!token.isTargeted, { releaseOthers: !shiftKey });
  else if (shiftKey && token.controlled) token.release();
  else token.control({ releaseOthers: !shiftKey });
}

const elements = new Map<Token, HTMLElement>();

function elementFor(token: Token): HTMLElement {
  const element = elements.get(token) ?? h("button.token", { type: "button" });
  elements.set(token, element);
  element.onclick = (event) => onClick(event, token);
  element.ondblclick = () => token.actor?.visible && token.actor.sheet?.render({ force: true });
  element.oncontextmenu = (event) => {
    event.preventDefault();
    showHud(event, token);
  };
  return token.document.isOwner ? draggable(element, () => ({ type: "Token", id: token.id })) : element;
}

function draw(token: Token, size: number): HTMLElement {
  const { width, height, name, texture, hidden, rotation, lockRotation } = token.document;
  const { x, y } = token.document._source;
  const { actor } = token;
  const element = elementFor(token);
  const marks = statuses.configured.filter(({ id }) => actor?.statuses.has(id));
  const hp = asData(getProperty(actor, "system.hp"));
  element.style.cssText = `left:${Number(x)}px; top:${Number(y)}px; width:${width * size}px; height:${height * size}px`;
  element.ariaLabel = name;
  for (const [state, on] of Object.entries({
    controlled: token.controlled,
    targeted: token.isTargeted,
    unseen: hidden,
    hovered: token.hover,
  })) {
    element.classList.toggle(state, on);
  }
  element.replaceChildren(
    h("span.art", { style: `background-image:url("${texture.src}"); rotate:${lockRotation ? 0 : rotation}deg` }),
    h("span.marks", {}, ...marks.map(({ img, name: label }) => h("img", { src: img, alt: i18n.localize(label) }))),
    actor?.isOwner ? h("meter", { value: String(hp.value), max: String(hp.max) }) : "",
    h("span.token-name", {}, name),
  );
  return element;
}

/** A token turns to face the way that it moves. */
function walk(token: TokenDocument | undefined, to: Point): Promise<unknown> | undefined {
  const rotation = token && (Math.atan2(to.y - token.y, to.x - token.x) * 180) / Math.PI - 90;
  return token?.update({ ...to, rotation });
}

/** A click opens or closes a door. */
function drawWall(wall: Wall): HTMLElement {
  const {
    c: [x1, y1, x2, y2],
    door,
    ds,
  } = wall;
  const style = `left:${x1}px; top:${y1}px; width:${Math.hypot(x2 - x1, y2 - y1)}px; rotate:${Math.atan2(y2 - y1, x2 - x1)}rad`;
  const toggle = {
    type: "button",
    "aria-label": "Door",
    "aria-pressed": String(ds === 1),
    onclick: () => wall.update({ ds: 1 - ds }),
  };
  return door === 1 ? h("button.wall", { ...toggle, style }) : h("div.wall", { style });
}

async function onDrop(data: Data, event: DragEvent, scene: Scene): Promise<unknown> {
  const { left, top } = region("grid").getBoundingClientRect();
  const snap = (pixels: number) => Math.floor(pixels / scene.grid.size) * scene.grid.size;
  const square = { x: snap(event.clientX - left), y: snap(event.clientY - top) };
  if (data.type === "Token") return walk(scene.tokens.get(asText(data.id)), square);
  const dropped = await fromUuid(asText(data.uuid));
  if (!(dropped instanceof Actor) || !isGM()) return null;
  const actor = (dropped.pack ? await Actor.create(fromCompendium(dropped)) : dropped) as Actor;
  return scene.createEmbeddedDocuments("Token", [{ ...tokenDataOf(actor, scene), ...square }]);
}

export function drawGrid(): void {
  const grid = region("grid");
  const scene = viewedScene();
  if (!scene) return grid.replaceChildren();
  const shown = tokens.placeables.filter(({ isVisible }) => isVisible || isGM());
  for (const wall of grid.querySelectorAll(".wall")) wall.remove();
  grid.append(...scene.walls.map(drawWall));
  for (const [token, element] of elements) {
    if (shown.includes(token)) continue;
    element.remove();
    elements.delete(token);
  }
  grid.append(...shown.map((token) => draw(token, scene.grid.size)).filter(({ isConnected }) => !isConnected));
  const { background, levels, width, height } = scene._source;
  const picture = asText(asData(background ?? asList(levels)[0]?.background).src);
  grid.style.setProperty("--picture", picture ? `url("${new URL(picture, document.baseURI).href}")` : "none");
  const square = `${scene.grid.size}px ${scene.grid.size}px`;
  grid.style.backgroundSize = `${square}, ${square}, ${Number(width)}px ${Number(height)}px`;
  grid.classList.toggle("pictured", picture !== "");
  dropZone(grid, (data, event) => onDrop(data, event, scene));
  selectByDragging(grid);
}

/** Dragging over empty ground selects the tokens inside, and a plain click selects none. */
function selectByDragging(grid: HTMLElement): void {
  grid.onpointerdown = (start) => {
    if (start.target !== grid) return;
    grid.onpointerup = (end) => {
      grid.onpointerup = null;
      const between = (value: number, a: number, b: number) => value >= Math.min(a, b) && value <= Math.max(a, b);
      tokens.releaseAll();
      for (const [token, element] of elements) {
        const { x, y, width, height } = element.getBoundingClientRect();
        if (between(x + width / 2, start.x, end.x) && between(y + height / 2, start.y, end.y))
          token.control({ releaseOthers: false });
      }
    };
  };
}
