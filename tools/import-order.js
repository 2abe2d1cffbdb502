// The linter's rule for what may import what. It is plain JavaScript, because the linter loads it as it is.
import { dirname, relative, resolve, sep } from "node:path";

/** Each folder of `src`, and the folders that it may import from. `api.ts` and `main.ts` may import from any. */
const LAYERS = new Map([
  ["rules", []],
  ["import", ["rules"]],
  ["data", ["rules", "foundry"]],
  ["foundry", ["rules", "data"]],
  ["state", ["rules", "data", "foundry"]],
  ["ui", ["rules", "data", "foundry", "state"]],
  ["features", ["rules", "import", "data", "foundry", "state", "ui"]],
  ["sheets", ["rules", "data", "foundry", "state", "ui", "features"]],
]);

/** The areas of `src/features`. Each may import from those before it, and only what their `index.ts` exports. */
const AREAS = [
  "rows",
  "morale",
  "throws",
  "damage",
  "talents",
  "tasks",
  "time",
  "inventory",
  "trade",
  "boarding",
  "chases",
  "craft",
  "charts",
  "improvising",
  "attacks",
  "actors",
  "builder",
  "importer",
  "forecast",
  "sessions",
  "gm-tools",
  "self-check",
  "startup",
];

/** @param {string} path */
function placeOf(path) {
  const [layer = "", ...rest] = relative(resolve(import.meta.dirname, "../src"), path).split(sep);
  const area = layer === "features" && rest.length > 1 ? rest[0] : undefined;
  return { layer, area, isIndex: rest.length === 2 && rest[1] === "index.js" };
}

/**
 * Why one file may not import another, or blank.
 * @param {string} importer
 * @param {string} imported
 */
export function objection(importer, imported) {
  const from = placeOf(importer);
  const to = placeOf(imported);
  if (to.layer === "..") return "";
  if (to.layer !== from.layer && LAYERS.get(from.layer)?.includes(to.layer) === false)
    return `${from.layer} may not import from ${to.layer}.`;
  if (!to.area || to.area === from.area) return "";
  if (!AREAS.includes(to.area)) return `Add ${to.area} to the areas in tools/import-order.js.`;
  if (!to.isIndex) return `Import this from the index of ${to.area}.`;
  return from.area && AREAS.indexOf(from.area) < AREAS.indexOf(to.area) ? `${from.area} comes before ${to.area}.` : "";
}

/** @typedef {{ source?: { value?: unknown } | null }} Import */

/** @param {{ filename: string, report(problem: { node: Import, message: string }): void }} context */
function create(context) {
  /** @param {Import} node */
  function check(node) {
    const path = String(node.source?.value);
    const message = path.startsWith(".") && objection(context.filename, resolve(dirname(context.filename), path));
    if (message) context.report({ node, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default { meta: { name: "starthrow" }, rules: { "import-order": { create } } };
