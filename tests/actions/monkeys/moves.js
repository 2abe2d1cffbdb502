// What a monkey can do. A move picks its arguments and returns the click, so that the click can be made twice.
import { setRollMode } from "../harness/reading.js";
import { buy, chooseLevel, sheetAction, takeBackLevel, typeInto } from "../harness/sheet.js";

export const PURSES = ["Ilse Varga", "Bram Okoro", "Kestrel"];
const PEOPLE = ["Ilse Varga", "Bram Okoro", "Dock guard 1", "Dock guard 2"];
const GUARDS = ["Dock guard 1", "Dock guard 2", "Dock guard 3"];

/** Only he is ever asked to leave the ship. */
export const LEAVER = "Bram Okoro";

/** The choices that moves share, as one tab sees the world. */
export function choicesFor(tab, books) {
  const { random } = tab.table;
  const any = (names) => tab.who(random.pick(names));
  const hero = () => (tab.game.user.character && random() < 0.9 ? tab.game.user.character : any(PURSES.slice(0, 2)));
  return {
    tab,
    books,
    random,
    hero,
    api: tab.api,
    upTo: (most) => 1 + random.below(most),
    person: () => any(PEOPLE),
    guard: () => any(GUARDS),
    purse: () => any(PURSES),
    victim: () => any([...PEOPLE, "Kestrel", "Patrol car"]),
    heroes: () => (tab.game.user.isGM ? [tab.ilse, tab.bram] : [hero()]),
    held: (actor, ...types) => random.pick(actor.items.filter(({ type }) => types.includes(type))),
    recent: () => random.pick(tab.cards.slice(-6)),
  };
}

const call = (name, pick) => (choices) => {
  const given = pick(choices);
  return () => choices.api[name](...given);
};

const calls = (picks) => Object.fromEntries(Object.entries(picks).map(([name, pick]) => [name, call(name, pick)]));

/** Presses any button of a recent card whose name matches. */
const press =
  (names) =>
  async ({ tab, random, recent }) => {
    const card = recent();
    const name = card && random.pick((await tab.buttons(card)).filter((one) => names.test(one)));
    return async () => name && (await tab.buttons(card)).includes(name) && tab.click(card, name);
  };

/** Moves that change nothing, or that have an Undo. */
export const UNDOABLE = {
  ...calls({
    throw: ({ hero, guard }) => [hero(), "Talk 8+ # Chat", { toward: guard() }],
    save: ({ hero }) => [hero(), "evasion"],
    reaction: ({ guard, random }) => [{ actor: random() < 0.5 && guard() }],
    demand: ({ hero, guard }) => [hero(), [guard(), guard()]],
    task: ({ heroes, upTo }) => [heroes(), "Rob the shed", { length: upTo(7) }],
    taskThrow: ({ tab, hero }) => [tab.cards.findLast(({ type }) => type === "task"), hero(), "Sneak # In"],
    request: ({ heroes }) => [heroes(), "Notice 8+"],
    opposed: ({ guard, hero }) => [guard(), "Notice", hero(), "Sneak", { leave: true }],
    morale: ({ guard }) => [[guard(), guard()]],
    damage: ({ victim, random }) => [[victim(), victim()], "1d6", { weaponClass: "", apply: random() < 0.6 }],
    heal: ({ victim, random }) => [victim(), "1d6", { apply: random() < 0.6 }],
    volley: ({ guard, heroes }) => [[guard(), guard()], { targets: heroes() }],
    patch: ({ tab, random }) => [tab.ship, random.pick(tab.ship.system.broken) ?? "driveOut"],
    hazard: ({ tab }) => [tab.ship, "2d6"],
    repair: ({ tab }) => [tab.ship, "1d6"],
    sustainedFire: ({ tab }) => [tab.ship],
    batteryRun: ({ tab }) => [tab.ship],
    firstAid: ({ hero, person }) => [hero(), person()],
    rest: ({ heroes }) => [heroes()],
    endScene: ({ heroes }) => [heroes()],
    awardXp: ({ heroes, upTo }) => [heroes(), upTo(3)],
    resupply: ({ hero }) => [hero()],
    ammoCheck: ({ hero }) => [hero()],
    applyDamage: ({ recent, random }) => [recent(), { share: random.pick(["full", "half", "double"]) }],
    undoDamage: ({ recent }) => [recent()],
    undo: ({ recent }) => [recent()],
    chaseTurn: ({ tab }) => [tab.cards.findLast(({ type }) => type === "chase")],
    chase: ({ tab, guard, random }) => [tab.ship, [guard(), tab.who("Patrol car")], { dogfight: random() < 0.5 }],
    transfer: ({ purse, upTo }) => [purse(), purse(), upTo(300)],
  }),
  handOver: call("transfer", ({ purse, held, upTo }) => {
    const from = purse();
    return [from, purse(), upTo(2), held(from, "gear", "weapon")];
  }),
  complete: press(/^(Complete|Decline|Withdraw|Finish|Mark|Carry out)/),
  answer: press(/^(Roll for|Roll \d|Throw$|\w+ save$)/),
  chaseButton: press(/^(Throw for|Act for|Fire |Next turn|Let them escape|End$|Take back this turn)/),
  taskButton: press(/^(Pass for|Call it off|Take back the last|Draw a comp|Make )/),
  carry: press(/^Carry [+−]/),
  pressApply: press(/^(Apply|Undo|Put back)/),
};

/** What tables do to an action that is under way. */
export const UPSETS = {
  clearLog:
    ({ tab, random }) =>
    () =>
      tab.game.user.isGM &&
      random() < 0.5 &&
      tab.ChatMessage.deleteDocuments(tab.cards.map(({ id }) => id)).catch(() => {}),

  /** Aims something at a new token, and deletes the token while that is being carried out. */
  deleteToken:
    ({ tab, api, random }) =>
    async () => {
      if (!tab.game.user.isGM) return;
      const { scene } = tab.canvas;
      const [token] = await scene.createEmbeddedDocuments("Token", [tab.sandbox.tokenDataOf(tab.who("Extra"), scene)]);
      const { actor } = token;
      const acts = [
        () => api.damage(actor, "9", { apply: true }),
        () => api.loot(actor),
        () => api.rest(actor),
        () => api.morale(actor),
      ];
      await Promise.all([random.pick(acts)(), tab.table.clock.wait(random.below(1500)).then(() => token.delete())]);
    },

  pickMode:
    ({ tab, random }) =>
    () => {
      const mode = random.pick(["public", "gm", "blind", "self"]);
      tab.secretSince = mode === "public" ? undefined : (tab.secretSince ?? tab.table.clock.now);
      return setRollMode(tab, mode);
    },
};

/** Moves that leave a mark. */
export const LASTING = {
  ...calls({
    attack: ({ hero, held, victim }) => [held(hero(), "weapon"), { targets: [victim()], force: true }],
    execute: ({ hero, held, guard }) => [held(hero(), "weapon"), { target: guard(), situation: { adjacent: true } }],
    reload: ({ hero, held }) => [held(hero(), "weapon")],
    stabilise: ({ hero, person }) => [hero(), person()],
    useTechnique: ({ tab, held }) => [held(tab.ilse, "technique")],
    useAbility: ({ guard, held, person }) => [held(guard(), "ability"), { targets: [person()] }],
    click({ hero, books }) {
      const stims = hero().items.getName("Healing Stim");
      books.stimIds.add(stims?.id);
      return [stims ?? { uuid: "" }];
    },
    rest: ({ heroes, random }) => [heroes(), { passTime: random() < 0.5 }],
    setFlight: ({ tab, random }) => [tab.ship, random.pick(["grounded", "low", "space"])],
    toggleParticulates: () => [],
    createCharacter: ({ tab }) => [{ random: true, name: "Spare", actor: tab.who("Spare") }],
    importActors: () => ["Enforcer: HD 2, AC 13, Atk +3, Dmg 1d8"],
  }),
  pay({ api, purse, upTo, books }) {
    const [actor, amount] = [purse(), upTo(400) - 250];
    return () => books.payment(amount, (note) => api.pay(actor, amount, { note }));
  },
  seat({ tab, api, person, random, books }) {
    const [who, place] = [
      person(),
      random.pick(["pilot", "engineer", "passenger", undefined, tab.ship.items.getName("Gun")?.id]),
    ];
    return () => api.seat(tab.ship, who, place).then(() => books.boarded.add(who.uuid));
  },
  timedEffect({ tab, person, random }) {
    const [actor, duration] = [person(), random.pick(["rounds", "scene", "day"])];
    return async () =>
      (await tab.load("features/talents/effects/actions")).addBonus(actor, {
        name: "Boost",
        path: "system.bonuses.attack",
        value: 1,
        duration,
      });
  },
  askForSeat: call("seat", ({ tab, hero }) => [tab.who("Patrol car"), hero()]),
  allow: press(/^Allow it/),
  unseat:
    ({ tab, random }) =>
    () =>
      sheetAction(tab, tab.ship, "unseat", `${random.pick(["pilot", "passenger"])} ${tab.who(LEAVER).uuid}`),
  buy:
    ({ tab, hero }) =>
    () =>
      buy(tab, hero(), "weapons/shotgun"),
  type({ tab, hero, random, upTo }) {
    const [actor, box, sign] = [hero(), random.pick(["hp", "strain", "xp"]), random.pick(["", "+", "-"])];
    return () => typeInto(tab, actor, box, `${sign}${upTo(6)}`);
  },
  typeCredits:
    ({ tab, random, upTo }) =>
    () =>
      typeInto(tab, tab.who("Gravtank"), "credits", `${random.pick(["", "-"])}${upTo(99)}`),
  macro:
    ({ tab, hero, upTo }) =>
    () =>
      hero().isOwner && tab.game.user.character?.update({ "system.hp.value": upTo(6) }),
  levelUp: ({ tab, hero }) => chooseLevel(tab, hero()),
  levelDown:
    ({ tab, hero }) =>
    () =>
      takeBackLevel(tab, hero()),
  ability: press(/^(Reroll|Cancel this hit|Turn it|Take that back|Check morale)/),
  deleteCard({ tab, recent }) {
    const card = recent();
    return () =>
      card?.isAuthor &&
      tab
        .card(card)
        ?.delete()
        .catch(() => {});
  },

  ...UPSETS,
};

/** The calls that only read, open a window or set a world up. */
export const NOT_PLAYED =
  `selected selectedOrParty targets party unarmed warn rolls sheets models openParty openShop forecast openForecast fillHotbar importScenario createChart importChart endSession`.split(
    " ",
  );
