import { type Cell, cellOf, type Grid, hexAt, isInGrid } from "../../rules/charts/hexes.js";

// Where a chart's hexes lie on its plane, in pixels before any zoom.

export interface Point {
  x: number;
  y: number;
}

const RADIUS = 42;
const COLUMN_STEP = RADIUS * 1.5;
const ROW_STEP = 72;

function centreOfCell({ column, row }: Cell, { firstColumn, firstRow }: Grid): Point {
  return {
    x: RADIUS + (column - firstColumn) * COLUMN_STEP,
    y: (row - firstRow + (column % 2 === 0 ? 1 : 0.5)) * ROW_STEP,
  };
}

export const centreOf = (hex: string, grid: Grid): Point => centreOfCell(cellOf(hex), grid);

export const planeSize = ({ columns, rows }: Grid): { width: number; height: number } => ({
  width: RADIUS / 2 + columns * COLUMN_STEP,
  height: (rows + 0.5) * ROW_STEP,
});

/** Blank outside the grid. */
export function hexUnder({ x, y }: Point, grid: Grid): string {
  const left = grid.firstColumn + Math.floor((x - RADIUS) / COLUMN_STEP);
  const cells = [left, left + 1].map((column) => ({
    column,
    row: grid.firstRow + Math.floor(y / ROW_STEP - (column % 2 === 0 ? 0.5 : 0)),
  }));
  const gap = (cell: Cell) => Math.hypot(centreOfCell(cell, grid).x - x, centreOfCell(cell, grid).y - y);
  const [nearest] = cells.sort((a, b) => gap(a) - gap(b));
  return nearest && isInGrid(nearest, grid) ? hexAt(nearest) : "";
}

const SIDES = `l${RADIUS / 2} ${-ROW_STEP / 2}h${RADIUS}l${RADIUS / 2} ${ROW_STEP / 2}l${-RADIUS / 2} ${ROW_STEP / 2}h${-RADIUS}z`;

/** An SVG path around each of some hexes. */
export const outlines = (hexes: readonly string[], grid: Grid): string =>
  hexes
    .map((hex) => centreOf(hex, grid))
    .map(({ x, y }) => `M${x - RADIUS} ${y}${SIDES}`)
    .join("");

/** An SVG path from the centre of each to that of the next. */
export const trail = (hexes: readonly string[], grid: Grid): string =>
  hexes
    .map((hex) => centreOf(hex, grid))
    .map(({ x, y }, index) => `${index > 0 ? "L" : "M"}${x} ${y}`)
    .join("");
