// Lists what a language file lacks, beside the English one: npm run lang -- lang/de.json
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

/** Foundry takes keys that are nested and keys with dots alike. */
const entriesOf = (texts, prefix = "") =>
  Object.entries(texts).flatMap(([key, text]) =>
    text instanceof Object ? entriesOf(text, `${prefix}${key}.`) : [[prefix + key, String(text ?? "").trim()]],
  );

function textsIn(path) {
  try {
    return new Map(entriesOf(JSON.parse(new TextDecoder().decode(readFileSync(path)))));
  } catch (error) {
    console.error(`${path} cannot be read as JSON. ${error.message}`);
    return process.exit(2);
  }
}

const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].sort((a, b) => a.localeCompare(b)).join(" ");

if (process.argv.length !== 3) {
  console.error("Usage: npm run lang -- <language file>");
  process.exit(2);
}

const english = textsIn(new URL("../lang/en.json", import.meta.url));
const given = textsIn(resolve(process.env.INIT_CWD ?? "", process.argv[2]));

const missing = [...english].filter(([key, text]) => text && !given.get(key));
const mismatched = [...english].filter(
  ([key, text]) => given.get(key) && placeholdersOf(given.get(key)) !== placeholdersOf(text),
);
const unknown = [...given.keys()].filter((key) => !english.has(key));

for (const [key, text] of missing) console.log(`Missing: ${key} = ${JSON.stringify(text)}`);
for (const [key, text] of mismatched) console.log(`Placeholders: ${key} should have ${placeholdersOf(text) || "none"}`);
for (const key of unknown) console.log(`Not used: ${key}`);
console.log(
  `${missing.length} of ${english.size} texts are missing, and ${mismatched.length} have other placeholders.`,
);
process.exitCode = missing.length + mismatched.length > 0 ? 1 : 0;
