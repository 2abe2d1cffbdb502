import { asList, type Data, deepClone, getProperty } from "../common/objects.js";

let scripted: number[] = [];

/** Sets the faces that the next dice will show, replacing any left over. */
export const scriptDice = (...faces: number[]): void => void (scripted = faces);

interface Term {
  class: "Die" | "NumericTerm" | "OperatorTerm";
  number?: number;
  faces?: number;
  modifiers?: string[];
  results?: { result: number; active: boolean }[];
  operator?: string;
}

const TOKEN = /\s*(?:(\d*)d(\d+)(k[hl]?\d*)?|(\d+(?:\.\d+)?)|([-+*/()]))\s*/giy;

/** Reads sums and products of dice and numbers. Anything else throws. */
function parse(formula: string): Term[] {
  const matches = [...formula.matchAll(TOKEN)];
  if (matches.map(([text]) => text).join("") !== formula) throw new Error(`The sandbox cannot roll "${formula}".`);
  const terms = matches.map(([, count, faces, keep, number, operator]): Term => {
    if (operator) return { class: "OperatorTerm", operator };
    if (number) return { class: "NumericTerm", number: Number(number) };
    return {
      class: "Die",
      number: Number(count || 1),
      faces: Number(faces),
      modifiers: keep ? [keep] : [],
      results: [],
    };
  });
  calculate(terms);
  return terms;
}

const valueOf = ({ results, number = 0 }: Term): number =>
  results ? results.reduce((total, { result, active }) => total + (active ? result : 0), 0) : number;

function calculate(terms: Term[]): number {
  const rest = [...terms];
  const take = (...operators: string[]) => (operators.includes(rest[0]?.operator ?? "") ? rest.shift()?.operator : "");
  const malformed = (): never => {
    throw new Error("The formula is malformed.");
  };
  function operand(): number {
    if (take("-")) return -operand();
    if (take("(")) {
      const inner = sum();
      return take(")") ? inner : malformed();
    }
    const term = rest.shift();
    return term && !term.operator ? valueOf(term) : malformed();
  }
  function product(): number {
    let value = operand();
    for (let by = take("*", "/"); by; by = take("*", "/")) value = by === "*" ? value * operand() : value / operand();
    return value;
  }
  function sum(): number {
    let value = product();
    for (let by = take("+", "-"); by; by = take("+", "-")) value += by === "+" ? product() : -product();
    return value;
  }
  const total = sum();
  return rest.length === 0 ? total : malformed();
}

function throwDice(die: Term, fixed: number | undefined): void {
  const { number = 0, faces = 1, modifiers = [] } = die;
  if (number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results.");
  const face = () => fixed ?? scripted.shift() ?? Math.floor(diceConfig.randomUniform() * faces) + 1;
  die.results = Array.from({ length: number }, () => ({ result: face(), active: true }));
  const [, side, kept] = /k([hl]?)(\d*)/.exec(modifiers.join("")) ?? [];
  if (side === undefined) return;
  const ranked = die.results.toSorted((a, b) => (side === "l" ? a.result - b.result : b.result - a.result));
  for (const dropped of ranked.slice(Number(kept || 1))) dropped.active = false;
}

export class Roll {
  terms: Term[];
  options: Data;
  readonly formula: string;
  _evaluated = false;
  #total: number | undefined;

  constructor(formula = "0", data: Data = {}, options: Data = {}) {
    this.formula = formula.replace(/@([\w.]+)/g, (_, path: string) => String(Number(getProperty(data, path) ?? 0)));
    this.terms = parse(this.formula);
    this.options = options;
  }

  static validate(formula: string): boolean {
    try {
      return new Roll(formula).terms.length > 0;
    } catch {
      return false;
    }
  }

  /** Rebuilds a roll by the name of its class, which must be registered. */
  static fromData(data: Data): Roll {
    const Class = rollClasses.find(({ name }) => name === data.class);
    if (!Class) throw new Error(`The roll class ${String(data.class)} is not registered.`);
    const roll = new Class(String(data.formula), {}, deepClone(data.options as Data));
    roll.terms = asList(deepClone(data.terms)).map((term) => ({ class: "NumericTerm", ...term }));
    roll.#total = Number(data.total);
    roll._evaluated = Boolean(data.evaluated);
    return roll;
  }

  /** The terms must be all evaluated, or none. */
  static fromTerms(terms: Term[], options: Data = {}): Roll {
    const dice = terms.filter((term) => term.class === "Die");
    const thrown = dice.filter(({ results }) => results?.length);
    if (thrown.length > 0 && thrown.length < dice.length)
      throw new Error("Some of these terms are evaluated, and some are not.");
    const text = ({ operator, number, faces, modifiers = [] }: Term) =>
      operator ?? `${number}${faces ? `d${faces}` : ""}${modifiers.join("")}`;
    const roll = Object.assign(new this(terms.map(text).join(" "), {}, options), {
      terms,
      _evaluated: thrown.length > 0,
    });
    if (roll._evaluated) roll.#total = calculate(terms);
    return roll;
  }

  get total(): number | undefined {
    return this.#total;
  }

  get dice(): (Term & { total: number })[] {
    return this.terms
      .filter((term) => term.class === "Die")
      .map(
        (die) =>
          Object.defineProperty(die, "total", { get: () => valueOf(die), configurable: true }) as Term & {
            total: number;
          },
      );
  }

  async evaluate({ minimize = false, maximize = false } = {}): Promise<this> {
    if (this._evaluated) throw new Error("This roll has already been evaluated.");
    for (const term of this.terms) {
      if (term.class === "Die") throwDice(term, minimize ? 1 : maximize ? term.faces : undefined);
    }
    this.#total = calculate(this.terms);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { options, formula, terms, total } = this;
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }
}

const rollClasses: (typeof Roll)[] = [Roll];

export const diceConfig = { rolls: rollClasses, randomUniform: Math.random };
