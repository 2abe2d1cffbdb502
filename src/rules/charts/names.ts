import { type Die, drawFrom } from "../dice.js";

// The parts that a new world's name is made of. Names are not translated.

const words = (text: string): string[] => text.trim().split(/\s+/);

const OPENINGS = words(
  `Ab Al Am An Ar Bal Bes Bor Cal Cas Cor Dal Der Dun Eb El Es Fal Fen Gal Gor Hal Hes Il Is Jas Jor Kal Kes Kir Lan Lor Mal Mer Mor Nar Nes Ob Ol Or Pal Per Quen Ras Rul Sab Sel Sor Tam Tes Tol Ul Ur Val Ves Yal Zan Zer`,
);
const ENDINGS = words(
  `ada aine ak amar ander ara ath avo eca edon elle emi enne eth ia idan ika imar ion iri isk ita ix oba ock odel omir onde ora oss ova ubi ula umar une uris ush yne`,
);
const FRONTS = words(
  `Ash Barley Bitter Black Bram Bright Brine Candle Chalk Cinder Cold Copper Crow Dun Ember Fair Far Flint Glass Grey Half Hither Iron Lantern Last Long Mill Nether Pale Pitch Rain Rook Rust Salt Slate Small Sorrel Tar Thistle Tin Winter Yarrow`,
);
const BACKS = words(
  `bank bell bourne cote cross deep ditch fall ferry field fold ford gate hithe hold hollow landing latch light march mere moor pool reach rest shoal side stair stead stile wake ward well wick yard`,
);
const FOUNDERS = words(
  `Abara Bodo Chen Dacey Eze Farah Gant Hale Ibe Juno Kade Lund Mbeki Nagy Ojo Pike Quill Rao Sato Tace Udo Voss Wren Yun Zola`,
);
const CLAIMS = words(`Bet Claim Debt Drift End Error Folly Guess Halt Luck Nap Prize Share Wager`);
const WHOLE = words(
  `Abeyance Almanac Anvil Arrears Ballast Bellows Bramble Caveat Chancery Compline Cordage Crucible Dowry Dregs Errand Fathom Forfeit Furlough Gannet Grist Halyard Hearsay Ingot Jetsam Keelson Ledger Levy Mercy Mizzen Nettle Oakum Pardon Patience Plumb Quorum Ransom Remnant Respite Sequel Sexton Sundry Tariff Tenancy Thrift Tithe Umber Verdict Vesper Windlass Yonder`,
);

const STYLES: ((die: Die) => string)[] = [
  (die) => drawFrom(OPENINGS, die) + drawFrom(ENDINGS, die),
  (die) => drawFrom(OPENINGS, die) + drawFrom(ENDINGS, die),
  (die) => drawFrom(FRONTS, die) + drawFrom(BACKS, die),
  (die) => drawFrom(FRONTS, die) + drawFrom(BACKS, die),
  (die) => `${drawFrom(FOUNDERS, die)}'s ${drawFrom(CLAIMS, die)}`,
  (die) => drawFrom(WHOLE, die),
];

/** A longer name would run into its neighbour's on the map. */
const LONGEST = 12;

export function newWorldName(die: Die, taken: readonly string[]): string {
  for (;;) {
    const name = drawFrom(STYLES, die)(die);
    if (name.length <= LONGEST && !taken.includes(name)) return name;
  }
}

const REGIONS = words(`Approaches Banks Deeps Drift Gap Marches Narrows Reach Roads Shoals Sound Verge`);

export const newChartName = (die: Die): string => `${drawFrom(FRONTS, die)} ${drawFrom(REGIONS, die)}`;
