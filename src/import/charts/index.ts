import {
  cellDistance,
  cellOf,
  type Grid,
  gridAround,
  hexAt,
  hexesOf,
  isHex,
  isInGrid,
  shiftedHex,
} from "../../rules/charts/hexes.js";
import { mustBeFewWorlds } from "../../rules/charts/worlds.js";
import { MAX_TEXT } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import { mustBeSmall } from "../shared/record.js";
import { type ChartRecord, MAX_CHART_BYTES, type Survey, type WorldRecord } from "./record.js";
import { readSectors } from "./sectors.js";
import { looksLikeWorlds, readWorldText } from "./text.js";

const isJson = (text: string): boolean => /^\s*\{\s*"/.test(text.slice(0, MAX_TEXT));

/** Whether a text that could be anything is a chart. */
export const looksLikeChart = (text: string): boolean =>
  isJson(text) ? /"sector"\s*:\s*\{/.test(text) && text.includes('"parentEntity"') : looksLikeWorlds(text);

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal("chartBadJson", { cause: error instanceof Error ? error.message : "" });
  }
}

/** The free hexes, nearest the middle first, so that worlds with no hex make one cluster. */
function freeHexes(grid: Grid, taken: ReadonlyMap<string, unknown>): string[] {
  const middle = {
    column: grid.firstColumn + Math.floor((grid.columns - 1) / 2),
    row: grid.firstRow + Math.floor((grid.rows - 1) / 2),
  };
  return hexesOf(grid)
    .filter((hex) => !taken.has(hex))
    .sort((a, b) => cellDistance(middle, cellOf(a)) - cellDistance(middle, cellOf(b)));
}

/** Gives each world a hex of its own, named from 0101, and the chart a grid that holds them all. */
function laidOut({ worlds: found, ...survey }: Survey): ChartRecord {
  const fromZero =
    survey.format === "sectors" || (survey.format === "worldList" && found.some(({ hex }) => /^00|00$/.test(hex)));
  const placed = new Map<string, WorldRecord>();
  const problems = [...survey.problems];
  for (const record of found.filter(({ hex }) => hex !== "")) {
    const hex = fromZero ? shiftedHex(record.hex, 1) : record.hex;
    const details = {
      name: record.world.name || record.hex,
      hex: record.hex,
      other: placed.get(hex)?.world.name ?? "",
    };
    if (!isHex(hex) || placed.has(hex)) problems.push({ reason: isHex(hex) ? "hexTaken" : "badHex", details });
    else placed.set(hex, record);
  }
  const loose = found.filter(({ hex }) => hex === "");
  const holdsAll = (grid: Grid) => [...placed.keys()].every((hex) => isInGrid(cellOf(hex), grid));
  let grid = survey.grid && holdsAll(survey.grid) ? survey.grid : gridAround([...placed.keys()]);
  if (grid.columns * grid.rows < found.length && loose.length > 0) {
    const side = Math.ceil(Math.sqrt(found.length));
    grid = gridAround([...placed.keys(), "0101", hexAt({ column: side, row: side })]);
  }
  const free = loose.length > 0 ? freeHexes(grid, placed) : [];
  for (const [index, record] of loose.entries()) {
    record.guesses.add("hex");
    placed.set(free[index] ?? "", record);
  }
  const worlds = [...placed].map(([hex, record]) => {
    if (record.world.name === "") record.guesses.add("name");
    return {
      ...record,
      hex,
      world: { ...record.world, name: record.world.name || (fromZero ? shiftedHex(hex, -1) : hex) },
    };
  });
  return { ...survey, problems, worlds, grid, fromZero };
}

/** Tells the format of a text and reads its worlds. One bad line does not stop the others. */
export function readChart(given: string): ChartRecord {
  mustBeSmall(given.length, MAX_CHART_BYTES);
  const text = given.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
  if (text.trim() === "") throw new Refusal("nothingToImport");
  if (text.slice(0, MAX_TEXT).includes("\0")) throw new Refusal("chartNotUtf8");
  if (/^\s*<[?\w]/.test(text)) throw new Refusal("chartIsMarkup");
  const survey = isJson(text) ? readSectors(parsed(text)) : readWorldText(text);
  mustBeFewWorlds(survey.worlds.length);
  const chart = laidOut(survey);
  if (chart.worlds.length === 0) throw new Refusal("notAChart");
  return chart;
}
