import { glyph } from "../icons.js";
import { type MapPlan, type PlannedWall, type Room, wallsOf } from "./map-plan.js";

/** The picture's own units for a square. */
const UNIT = 100;
const COLOURS = {
  space: "#070a10",
  ground: "#1a212c",
  hull: "#27354b",
  floor: "#1d2839",
  passage: "#2a3a52",
  faint: "#4a5b75",
  label: "#93a3bb",
  prop: "#c9a36a",
  wall: "#c9d2df",
  door: "#ffb454",
  window: "#6cb6ff",
};

const box = ({ at: [x, y, width, height] }: Room, style: string, margin = 0): string =>
  `<rect x="${x * UNIT - margin}" y="${y * UNIT - margin}" width="${width * UNIT + 2 * margin}" height="${height * UNIT + 2 * margin}" ${style}/>`;

const icon = (name: string, x: number, y: number, size: number, colour: string): string =>
  `<g transform="translate(${x * UNIT - size / 2} ${y * UNIT - size / 2}) scale(${size / 512})">${glyph(name, colour)}</g>`;

/** The name stands at the foot of its place, where a token is least likely to cover it. */
function caption({ name = "", icon: emblem, at: [x, y, width, height] }: Room): string {
  const baseline = height > 1 ? (y + height) * UNIT - 24 : (y + 0.6) * UNIT;
  const text = `<text x="${(x + width / 2) * UNIT}" y="${baseline}">${name.toUpperCase()}</text>`;
  return (
    (emblem ? icon(emblem, x + width / 2, y + height / 2 - 0.15, Math.min(width, height) * 38, COLOURS.faint) : "") +
    text
  );
}

function wallLine({ line, kind }: PlannedWall): string {
  const [x1, y1, x2, y2] = line.map((end) => end * UNIT);
  const style =
    kind === "wall"
      ? `stroke-width="12" stroke-linecap="square"`
      : `stroke-width="${kind === "door" ? 18 : 7}" stroke-dasharray="0 10 80 10"`;
  return `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="${COLOURS[kind]}" ${style}/>`;
}

function stars([columns, rows]: MapPlan["size"]): string {
  const spread = (index: number, step: number, squares: number) =>
    Math.round(((index * index * step) % 1) * squares * UNIT);
  return Array.from(
    { length: columns * 6 },
    (_, index) =>
      `<circle cx="${spread(index, 0.618034, columns)}" cy="${spread(index, 0.414214, rows)}" r="${1 + (index % 3)}" fill="${COLOURS.faint}"/>`,
  ).join("");
}

/** `pixels` is the width of a square. Firefox cannot draw an SVG on the map unless it has a width and a height. */
export function pictureOf(plan: MapPlan, pixels: number): string {
  const {
    size: [columns, rows],
    outdoors,
    areas = [],
    rooms,
    props,
  } = plan;
  const marking = `fill="${COLOURS.passage}" fill-opacity=".45" stroke="${COLOURS.faint}" stroke-width="6" stroke-dasharray="28 18"`;
  const layers = [
    `<rect width="100%" height="100%" fill="${outdoors ? COLOURS.ground : COLOURS.space}"/>`,
    ...(outdoors ? [] : [stars(plan.size), ...rooms.map((room) => box(room, `rx="60" fill="${COLOURS.hull}"`, 45))]),
    ...areas.map((area) => box(area, `rx="${area.round ? area.at[2] * UNIT : 12}" ${marking}`, -6)),
    ...rooms.map((room) => box(room, `fill="${room.name ? COLOURS.floor : COLOURS.passage}"`)),
    ...[...areas, ...rooms].map(caption),
    ...Object.entries(props).flatMap(([name, squares]) =>
      squares.map(([x, y]) => icon(name, x + 0.5, y + 0.5, 76, COLOURS.prop)),
    ),
    ...wallsOf(plan).map(wallLine),
  ];
  const lettering = `fill="${COLOURS.label}" font-family="sans-serif" font-size="24" font-weight="600" letter-spacing="2" text-anchor="middle"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * pixels}" height="${rows * pixels}" viewBox="0 0 ${columns * UNIT} ${rows * UNIT}" ${lettering}>${layers.join("")}</svg>`;
}
