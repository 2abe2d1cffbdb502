// A map's one description, and the walls that follow from it. Its picture is drawn from those same walls.

export type Place = [column: number, row: number, width: number, height: number];
export type Square = [column: number, row: number];
export type Segment = [x1: number, y1: number, x2: number, y2: number];

export interface Room {
  name?: string;
  at: Place;
  icon?: string;
}

/** In squares. */
export interface MapPlan {
  key: string;
  name: string;
  size: [columns: number, rows: number];
  outdoors?: boolean;
  /** Marked on the ground, with no walls. */
  areas?: (Room & { round?: boolean })[];
  rooms: Room[];
  doors: Segment[];
  windows: Segment[];
  /** Low things, by icon. They have no walls. */
  props: Record<string, Square[]>;
  /** Where boarders come in, and where the crew stand. */
  lock?: Square[];
  posts?: Square[];
}

export interface PlannedWall {
  line: Segment;
  kind: "wall" | "door" | "window";
}

function sidesOf({ at: [left, top, width, height] }: Room): Segment[] {
  const along = (length: number, side: (step: number) => Segment[]) =>
    Array.from({ length }, (_, step) => side(step)).flat();
  return [
    ...along(width, (step) => [top, top + height].map((y): Segment => [left + step, y, left + step + 1, y])),
    ...along(height, (step) => [left, left + width].map((x): Segment => [x, top + step, x, top + step + 1])),
  ];
}

/** Joins the sides of squares that continue each other. */
function joined(sides: readonly Segment[]): Segment[] {
  const lines: Segment[] = [];
  for (const [x1, y1, x2, y2] of sides.toSorted((a, b) => a[0] - b[0] || a[1] - b[1])) {
    const before = lines.find((line) => line[2] === x1 && line[3] === y1 && (line[0] === x2 || line[1] === y2));
    if (before) before.splice(2, 2, x2, y2);
    else lines.push([x1, y1, x2, y2]);
  }
  return lines;
}

export function wallsOf({ rooms, doors, windows }: MapPlan): PlannedWall[] {
  const sides = new Map(rooms.flatMap(sidesOf).map((side) => [side.join(), side]));
  for (const opening of [...doors, ...windows])
    if (!sides.delete(opening.join())) throw new Error(`The opening ${opening.join()} is not in a wall.`);
  const lines = { wall: joined([...sides.values()]), door: doors, window: windows };
  return (["wall", "door", "window"] as const).flatMap((kind) => lines[kind].map((line) => ({ line, kind })));
}
