import { currentUser } from "./documents/document.js";
import type { Point, TokenDocument, Wall } from "./documents/scene.js";
import type { User } from "./documents/user.js";

const NORMAL_SIGHT = 20;
const OPEN = 1;

const sideOf = (a: Point, b: Point, { x, y }: Point) => Math.sign((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x));

function blocks({ c: [x1, y1, x2, y2], sight, door, ds }: Wall, from: Point, to: Point): boolean {
  const [a, b] = [
    { x: x1, y: y1 },
    { x: x2, y: y2 },
  ];
  const crosses = sideOf(a, b, from) !== sideOf(a, b, to) && sideOf(from, to, a) !== sideOf(from, to, b);
  return crosses && sight === NORMAL_SIGHT && !(door > 0 && ds === OPEN);
}

/** Whether this user sees a token: through the selected tokens that have vision, or else through all that they own. */
export function isVisible(token: TokenDocument, selected: TokenDocument[]): boolean {
  const { isGM } = currentUser<User>();
  const { tokens, walls, tokenVision } = token.parent;
  if (token.hidden && !isGM) return false;
  const chosen = selected.filter(({ sight }) => sight.enabled);
  const eyes = chosen.length > 0 || isGM ? chosen : tokens.filter(({ sight, isOwner }) => sight.enabled && isOwner);
  if (!tokenVision || (isGM && eyes.length === 0) || eyes.includes(token) || selected.includes(token)) return true;
  const centre = (one: TokenDocument) => one.getCenterPoint(one._source);
  const sees = (eye: TokenDocument) => !walls.some((wall) => blocks(wall, centre(eye), centre(token)));
  return !token.actor?.statuses.has("invisible") && eyes.some(sees);
}
