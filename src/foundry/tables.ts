import { keyOf, packDocuments } from "../data/lookup.js";
import { plainText } from "../rules/formula.js";
import { Refusal } from "../rules/refusal.js";
import { SYSTEM_ID } from "./system.js";

/** One result of one of our roll tables, as plain text. */
export interface TableEntry {
  name: string;
  /** Its first paragraph, which players may hear. */
  text: string;
  /** The rest, which is the GM's. */
  twist: string;
  fields: Record<string, unknown>;
}

/** Leaves the words of each link. */
const withoutLinks = (text: string): string =>
  text.replace(/(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g, "$1").replace(/\[\[\/(?:throw )?([^\]]*)\]\]/g, "$1");

function entryOf(result: TableResult.Implementation): TableEntry {
  const { body } = new DOMParser().parseFromString(result.description, "text/html");
  const [text = "", ...rest] = [...body.querySelectorAll("p")].map(({ textContent }) =>
    plainText(withoutLinks(textContent)),
  );
  return {
    name: result.name ?? "",
    text,
    twist: rest.join(" "),
    fields: Object(foundry.utils.getProperty(result, `flags.${SYSTEM_ID}`)),
  };
}

const read = new WeakMap<object, TableEntry[]>();

/** Only a GM may read the compendium. */
export async function shippedTable(key: string): Promise<RollTable.Implementation> {
  const documents: unknown[] = await packDocuments("tables");
  const table = documents.filter((one) => one instanceof RollTable).find((one) => keyOf(one) === key);
  if (!table) throw new Refusal("deleted", { name: key });
  return table;
}

/** In the table's order. */
export async function tableEntries(key: string): Promise<TableEntry[]> {
  const table = await shippedTable(key);
  const entries =
    read.get(table) ?? table.results.contents.sort((a, b) => Number(a.range[0]) - Number(b.range[0])).map(entryOf);
  read.set(table, entries);
  return entries;
}
