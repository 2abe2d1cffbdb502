import { Refusal } from "../refusal.js";

// A chart's grid: flat-topped hexes, of which the even columns sit half a hex lower.

export interface Cell {
  column: number;
  row: number;
}

/** The part of the grid that a chart shows. */
export interface Grid {
  firstColumn: number;
  firstRow: number;
  columns: number;
  rows: number;
}

export const SUBSECTOR: Readonly<Grid> = { firstColumn: 1, firstRow: 1, columns: 8, rows: 10 };

/** A hex's name has two digits for each of its column and its row. */
export const LONGEST_SIDE = 99;

export const hexAt = ({ column, row }: Cell): string => `${column * 100 + row}`.padStart(4, "0");

export const cellOf = (hex: string): Cell => ({ column: Math.floor(Number(hex) / 100), row: Number(hex) % 100 });

export const isHex = (text: string): boolean => /^(?!00)\d\d(?!00)\d\d$/.test(text);

/** Moves a hex's name along both axes, between labels that start at 0000 and at 0101. */
export function shiftedHex(hex: string, by: 1 | -1): string {
  const { column, row } = cellOf(hex);
  return hexAt({ column: column + by, row: row + by });
}

/** Reads "0304", "304", 304 or "03.04". */
export function readHex(given: unknown): string {
  const hex = String(given)
    .replace(/[\s.,-]/g, "")
    .replace(/^\d{3}$/, "0$&");
  if (!isHex(hex)) throw new Refusal("notAHex", { text: String(given).slice(0, 20) });
  return hex;
}

const slantedRow = ({ column, row }: Cell): number => row - Math.floor((column - 1) / 2);

export function cellDistance(a: Cell, b: Cell): number {
  const across = a.column - b.column;
  const down = slantedRow(a) - slantedRow(b);
  return Math.max(Math.abs(across), Math.abs(down), Math.abs(across + down));
}

export const hexDistance = (a: string, b: string): number => cellDistance(cellOf(readHex(a)), cellOf(readHex(b)));

export const isInGrid = ({ column, row }: Cell, { firstColumn, firstRow, columns, rows }: Grid): boolean =>
  column >= firstColumn && column < firstColumn + columns && row >= firstRow && row < firstRow + rows;

/** The grid's other cells within some hexes of one. */
export function cellsAround(centre: Cell, reach: number, grid: Grid): Cell[] {
  const cells: Cell[] = [];
  const span = Math.min(reach, LONGEST_SIDE);
  for (let column = centre.column - span; column <= centre.column + span; column++)
    for (let row = centre.row - span; row <= centre.row + span; row++) {
      const cell = { column, row };
      const distance = cellDistance(centre, cell);
      if (distance > 0 && distance <= reach && isInGrid(cell, grid)) cells.push(cell);
    }
  return cells;
}

export const hexesAround = (hex: string, reach: number, grid: Grid): string[] =>
  cellsAround(cellOf(hex), reach, grid).map(hexAt);

export const hexesOf = ({ firstColumn, firstRow, columns, rows }: Grid): string[] =>
  Array.from({ length: columns * rows }, (_, index) =>
    hexAt({ column: firstColumn + Math.floor(index / rows), row: firstRow + (index % rows) }),
  );

/** The whole subsectors that hold some hexes. */
export function gridAround(hexes: readonly string[]): Grid {
  const span = (values: number[], side: number) => {
    const first = Math.floor((Math.min(...values) - 1) / side) * side + 1;
    return { first, length: Math.min(Math.ceil(Math.max(...values) / side) * side, LONGEST_SIDE) - first + 1 };
  };
  const cells = (hexes.length > 0 ? hexes : ["0101"]).map(cellOf);
  const across = span(
    cells.map(({ column }) => column),
    SUBSECTOR.columns,
  );
  const down = span(
    cells.map(({ row }) => row),
    SUBSECTOR.rows,
  );
  return { firstColumn: across.first, firstRow: down.first, columns: across.length, rows: down.length };
}
