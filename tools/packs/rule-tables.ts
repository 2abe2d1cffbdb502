import lang from "../../lang/en.json" with { type: "json" };
import { getProperty } from "../../sandbox/common/objects.js";
import { FACILITIES, type Facilities, PORTS } from "../../src/rules/charts/worlds.js";
import * as rules from "../../src/rules/index.js";
import { GOODS } from "../../src/rules/trade/goods.js";

type Table = (string | number)[][];

const t = (key: string): string => String(getProperty(lang.STARTHROW, key));
const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
const range = (from: number, to: number): number[] => Array.from({ length: to - from + 1 }, (_, index) => from + index);

function characteristicTable(scale: rules.Scale, highest: number): Table {
  const dms = [...new Set(range(0, highest).map((score) => rules.characteristicDm(score, scale)))];
  const spans = dms.map((dm) => range(0, highest).filter((score) => rules.characteristicDm(score, scale) === dm));
  return [
    [`Score (${scale})`, ...spans.map((span) => (span.length > 1 ? `${span[0]}–${span.at(-1)}` : `${span[0]}+`))],
    ["DM", ...dms.map(signed)],
  ];
}

const bandTable = (names: string[]): Table => [
  ["2d6 + DM", "Result"],
  ...rules.BANDS.map(([low, high], band) => {
    const span = low === -Infinity ? `${high} or less` : high === Infinity ? `${low} or more` : `${low}–${high}`;
    return [span, names[band] ?? ""];
  }),
];

const { cover, ...situations } = rules.SITUATION_MODIFIERS;
const hulls = rules.HULL_CLASSES;

/** The tables of the rules journal. They are worked out by the rules themselves, so they cannot drift. */
export const RULE_TABLES: Record<string, (() => Table) | undefined> = {
  scale2d6: () => characteristicTable("2d6", 20),
  scale3d6: () => characteristicTable("3d6", 18),
  difficulties: () => [
    ["Difficulty", "Target", ...range(-1, 3).map((dm) => `DM ${signed(dm)}`)],
    ...Object.entries(rules.DIFFICULTIES).map(([key, target]) => [
      t(`Difficulty.${key}`),
      `${target}+`,
      ...range(-1, 3).map((dm) => `${Math.round(rules.throwOdds(dm, target) * 100)}%`),
    ]),
  ],
  usualCharacteristics: () => [
    ["Characteristic", "Skills"],
    ...rules.CHARACTERISTICS.map((key) => [
      t(`Characteristic.${key}.short`),
      rules.ALL_SKILLS.filter((skill) => rules.usualCharacteristic(skill) === key)
        .map((skill) => t(`Skill.${skill}`))
        .join(", "),
    ]),
  ],
  classBonus: () => [
    ["Level", ...range(1, 10)],
    ...(["warrior", "partialWarrior", "other"] as const).map((track) => [
      t(`Track.${track}`),
      ...range(1, 10).map((level) => signed(rules.classAttackBonus(track, level))),
    ]),
  ],
  situations: () => [
    ["Situation", "Modifier"],
    ...Object.entries(situations).map(([key, value]) => [t(`Situation.${key}`), signed(value)]),
    ...(["typical", "perfect"] as const).map((grade) => [t(`Modifier.cover.${grade}`), signed(cover[grade])]),
  ],
  armour: () => [
    ["Target", ...rules.WEAPON_CLASSES.map((key) => t(`Choice.weaponClass.${key}`))],
    ...[...rules.PROTECTIONS, "inside" as const].map((key) => [
      key === "inside" ? "Capital, from inside" : t(`Choice.protection.${key}`),
      ...rules.WEAPON_CLASSES.map((weapon) => {
        const rule = key === "inside" ? rules.armourRule(weapon, "capital", true) : rules.armourRule(weapon, key);
        return t(`ArmourRule.${rule}`).replace("{dr}", "DR");
      }),
    ]),
  ],
  goods: () => {
    const trait = (key: string) => t(`Choice.worldTrait.${key}`);
    return [
      ["Goods", "A ton", "Made by", "Wanted by"],
      ...Object.entries(GOODS).map(([key, { price, madeBy, wantedBy }]) => [
        t(`Choice.goods.${key}`),
        price.toLocaleString("en"),
        trait(madeBy),
        wantedBy.map(trait).join(", "),
      ]),
    ];
  },
  ports: () => {
    const row = (label: string, cell: (port: Facilities) => string | number) => [
      label,
      ...PORTS.map((port) => cell(FACILITIES[port])),
    ];
    return [
      ["Port", ...PORTS],
      row("Size", ({ size }) => size),
      row("A load of fuel", ({ fuel }) => (fuel * rules.VOYAGE_RATES.fuel).toLocaleString("en").replace(/^0$/, "None")),
      row("Repairs", ({ repairs }) => (repairs ? "Yes" : "No")),
      row("Shop, up to the world's TL", ({ shop, fittings }) => (fittings ? "All" : shop ? "No fittings" : "None")),
    ];
  },
  flight: () => [
    ["Ship is", "AC"],
    ...rules.FLIGHT_STATES.map((state) => [
      t(`Choice.flight.${state}`),
      state === "space" ? "The hull's own" : (rules.flightAc(state, 0) ?? "Cannot be missed"),
    ]),
  ],
  hulls: () => [
    ["Hull class", ...hulls.map((key) => t(`Choice.hullClass.${key}`))],
    ["Cost marked \\*", ...hulls.map((key) => `×${rules.HULL_MULTIPLIERS[key].cost}`)],
    ["Power or mass marked #", ...hulls.map((key) => `×${rules.HULL_MULTIPLIERS[key].size}`)],
    ["Tons for each mass of cargo space", ...hulls.map((key) => rules.cargoTons(1, key).toLocaleString("en"))],
  ],
  ammo: () => [
    ["Fight since resupply", ...range(1, 5)],
    ["Target", ...range(0, 4).map((earlier) => `${rules.ammoTarget(earlier)}+`)],
  ],
  morale: () => bandTable(rules.MORALE_REACTIONS.map((key) => t(`Band.${key}`))),
  reaction: () => bandTable(rules.ATTITUDES.map((key) => t(`Choice.attitude.${key}`))),
  stabilise: () => [
    ["Aid", "Target, +1 for each round down"],
    ...Object.entries(rules.STABILISE_TARGETS).map(([aid, target]) => [t(`Aid.${aid}`), `${target}+`]),
  ],
  experience: () => [
    ["Level", ...range(2, 10)],
    ["XP", ...range(2, 10).map(rules.xpForLevel)],
  ],
  purchases: () => [
    ["Skill level", "Boost", "Skill points", "Character level needed"],
    ...rules.PURCHASES.map(({ cost, level }, step) => [step, `No. ${step + 1}`, cost, level]),
  ],
};
