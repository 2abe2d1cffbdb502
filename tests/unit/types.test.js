import { expect, test } from "vitest";
import { compilerErrors } from "./helpers.js";

const PREAMBLE = `import { api } from "../../src/api.js";
import type { Character, Starship, WeaponItem } from "../../src/data/lookup.js";
import type { SheetButton } from "../../src/sheets/context/types.js";
import type { CardOf } from "../../src/state/card.js";
import type { Draft } from "../../src/state/draft.js";
import { newCard, updateCard } from "../../src/state/messages.js";
import { Refusal } from "../../src/rules/refusal.js";
import { plural, t } from "../../src/foundry/text/i18n.js";
import { cardPresenter } from "../../src/ui/cards/registry.js";
declare const [hero, ship, gun, card]: [Draft<Character>, Draft<Starship>, WeaponItem, CardOf<"report">];`;

/** Each is right with its first word, and wrong with its second. */
const STATEMENTS = [
  ['hero.set("§", 1)', "characteristics.str.score", "characteristics.str.scor"],
  ['hero.set("§", 1)', "skills.shoot.level", "skills.shoot.levle"],
  ['hero.set("level", §)', "2", '"2"'],
  ['hero.set("§", 1)', "boosts", "credits"],
  ['ship.add("§", 1)', "credits", "xp"],
  ['hero.setOn(gun, "§", true)', "ammo.fired", "ammo.fierd"],
  ['newCard("report", { §: 1 }, { mode: "gm" })', "count", "cuont"],
  ['newCard("§", {}, { mode: "gm" })', "report", "reprot"],
  ["updateCard(card, { §: true })", "undoable", "undoabel"],
  ['new Refusal("§")', "notOwner", "notOwnr"],
  ['t("§")', "Card.undo", "Card.udno"],
  ["t(`§.${gun.name}`)", "Skill", "Skil"],
  ['plural("§", 2)', "Time.days", "Time.day"],
  [
    'cardPresenter(() => ({ title: "", blocks: [{ buttons: [{ action: "§", label: "" }] }] }), { fly() {} })',
    "fly",
    "flee",
  ],
  ['({ action: "§", label: "" }) satisfies SheetButton', "endScene", "endSene"],
  ["api.§(hero.actor, 1)", "pay", "pya"],
];

test("a misspelt path, card field, action name, reason or text key does not compile", { tags: "long" }, () => {
  const lines = STATEMENTS.flatMap(([code, ...words]) => words.map((word) => `${code.replace("§", word)};`));
  const errors = compilerErrors([PREAMBLE, ...lines].join("\n"), {}, ["../../src"]);
  const first = PREAMBLE.split("\n").length + 1;
  const refused = new Set(errors.map((error) => lines[Number(/^probe\.ts\((\d+)/.exec(error)?.[1]) - first]));
  expect([...refused]).toEqual(lines.filter((_, index) => index % 2 === 1));
});

test("the shipped declarations name all of the API and the configuration, and fit them", { tags: "long" }, () => {
  const code = `import { api, configuration } from "../../src/api.js";
import type { StarthrowApi, StarthrowConfig } from "starthrow/api";
api satisfies StarthrowApi;
configuration satisfies StarthrowConfig;
declare const names: [keyof typeof api, keyof typeof configuration];
names satisfies [keyof StarthrowApi, keyof StarthrowConfig];`;
  expect(compilerErrors(code, {}, ["../../src"])).toEqual([]);
});

test("a module compiles against the declarations with no other package", () => {
  const code = `import type { StarthrowApi, StarthrowHooks } from "starthrow/api";
declare const [api, actor]: [StarthrowApi, object];
void api.throw(actor, "STR 8+", { mode: "gm" });
void api.throw(actor, "STR 8+", { mode: "secret" });
export const listener: StarthrowHooks["starthrow.preRoll"] = ({ modifiers }) => modifiers.length > 0;`;
  expect(compilerErrors(code, { types: [], skipLibCheck: false })).toEqual([expect.stringMatching(/^probe.ts\(4,/)]);
});
