import { asData, asList, asText, type Data, deepClone, getProperty } from "../common/objects.js";
import { GM_ROLE, OWNER, type World } from "../common/protocol.js";
import type { Packs } from "./packs.js";

export const USER_IDS = {
  gm: "gamemaster000000",
  player1: "player1000000000",
  player2: "player2000000000",
  player3: "player3000000000",
};

const SQUARE = 50;

interface Role {
  pack: string;
  key: string;
  ownership?: Data;
  /** Column and row of each token. */
  squares: [number, number][];
  size?: number;
}

const CAST: Role[] = [
  { pack: "characters", key: "warrior-psychic", ownership: { [USER_IDS.player1]: OWNER }, squares: [[2, 4]] },
  { pack: "characters", key: "warrior", ownership: { [USER_IDS.player2]: OWNER }, squares: [[2, 6]] },
  {
    pack: "cast",
    key: "dock-guard",
    squares: [
      [9, 3],
      [11, 4],
      [9, 6],
      [11, 7],
    ],
  },
  { pack: "cast", key: "patrol-car", squares: [[13, 1]], size: 2 },
  { pack: "cast", key: "armoured-car", squares: [[13, 5]], size: 2 },
  { pack: "vehicles", key: "gravtank", squares: [[13, 9]], size: 2 },
  { pack: "cast", key: "kestrel", ownership: { default: OWNER }, squares: [[1, 9]], size: 3 },
];

const keyOf = (document: Data) => getProperty(document, "flags.starthrow.key");

const imported = (document: Data, ownership: Data = {}): Data => ({
  ...deepClone(document),
  folder: null,
  ownership: { default: 0, ...ownership },
});

function tokensOf(actor: Data, { squares, size = 1 }: Role): Data[] {
  const { name, actorLink, disposition, texture, lockRotation, sight } = asData(actor.prototypeToken);
  return squares.map(([column, row], index) => ({
    _id: `${asText(actor._id).slice(1)}${index}`,
    actorId: actor._id,
    name: squares.length > 1 ? `${asText(name)} ${index + 1}` : name,
    actorLink,
    disposition,
    texture,
    lockRotation,
    sight,
    x: column * SQUARE,
    y: row * SQUARE,
    width: size,
    height: size,
  }));
}

function linkedToWorld(journal: Data, actors: Data[]): Data {
  const isHere = (id: string) => [journal, ...actors].some(({ _id }) => _id === id);
  const toWorld = (link: string, uuid: string, id: string) => (isHere(id) ? uuid : link);
  return JSON.parse(JSON.stringify(journal).replace(/Compendium\.\w+\.\w+\.(\w+\.(\w+))/g, toWorld));
}

/** The first scenario, set out on the grid and ready to play. */
export function demoWorld(packs: Packs): World {
  const staged = CAST.map((role) => {
    const entry = packs[role.pack]?.find((document) => keyOf(document) === role.key);
    if (!entry) throw new Error(`The demo needs ${role.pack}/${role.key}.`);
    return { role, actor: imported(entry, role.ownership) };
  });
  const offstage = (packs.cast ?? []).filter(({ _id }) => !staged.some(({ actor }) => actor._id === _id));
  const actors = [...staged.map(({ actor }) => actor), ...offstage.map((actor) => imported(actor))];
  const padNine = asList(packs.maps?.[0]?.scenes).find((scene) => keyOf(scene) === "pad-nine");
  // These two are old hands, and the third player is new.
  const greeted = () => ({ starthrow: { greeted: true } });
  const [first, second] = staged.map(({ actor }) => actor._id);
  return {
    User: [
      { _id: USER_IDS.gm, name: "Gamemaster", role: GM_ROLE },
      { _id: USER_IDS.player1, name: "Player 1", role: 1, character: first, flags: greeted() },
      { _id: USER_IDS.player2, name: "Player 2", role: 1, character: second, flags: greeted() },
      { _id: USER_IDS.player3, name: "Player 3", role: 1 },
    ],
    Actor: actors,
    JournalEntry: (packs.scenario ?? []).map((entry) => linkedToWorld(imported(entry), actors)),
    Scene: [{ ...deepClone(padNine ?? {}), tokens: staged.flatMap(({ actor, role }) => tokensOf(actor, role)) }],
    // The demo is already set up, so it skips the greeting of a new world.
    Setting: [{ _id: "welcomed00000000", key: "starthrow.welcomed", value: "true" }],
  };
}
