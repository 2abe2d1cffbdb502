import { describe, expect } from "vitest";
import { onOneGeneration } from "./harness/table.js";

const SKILLS = {
  "Gun Combat (Slug)": 3,
  "Gun Combat (Energy)": 1,
  "Heavy Weapons": 0,
  Piloting: 1,
  Driving: 2,
  Pilot: 0,
  Engineering: 4,
  Repair: 2,
  Carousing: 1,
  Streetwise: 3,
  Medicine: 6,
  "Zero-G": 5,
  "Jack-o-T": 2,
};
const GUNS = { Revolver: "Gun Combat (Slug)", "Laser pistol": "Gun Combat (Energy)", Railgun: "Heavy Weapons" };

const skillItems = (type, field) =>
  Object.entries(SKILLS).map(([name, level]) => ({ _id: name, name, type, system: { [field]: level } }));
const gunItems = Object.entries(GUNS).map(([name, skill]) => ({ name, type: "weapon", system: { skill } }));

/** One character, as each source has her. */
const SOURCES = {
  text: [
    "Mara 777777 Age 34",
    "Scout (4 terms) Cr500, Debt Cr9,000, Pension Cr2,000",
    Object.entries(SKILLS)
      .map((skill) => skill.join("-"))
      .join(", "),
    Object.keys(GUNS).join(", "),
  ].join("\n"),
  twodsix: JSON.stringify({
    name: "Mara",
    type: "traveller",
    system: { financeValues: { cash: 500, debt: 9000, pension: 2000 } },
    items: [...skillItems("skills", "value"), ...gunItems],
  }),
  swnr: JSON.stringify({
    name: "Mara",
    type: "character",
    system: { stats: {}, credits: { carriedBase: 500, debt: 9000 } },
    items: [...skillItems("skill", "rank"), ...gunItems],
  }),
};

async function imported(gm, text, preset) {
  if (preset) await (await gm.load("features/actors/skill-list")).usePreset();
  return (await gm.api.importActors(text)).actors[0];
}

onOneGeneration((test) => {
  describe.each([
    ["a plain world", false],
    ["the Cepheus preset", true],
  ])("in %s", (_, preset) => {
    for (const [source, text] of Object.entries(SOURCES)) {
      test(`a character from ${source} throws and fires with her own skills`, async ({ gm }) => {
        const mara = await imported(gm, text, preset);
        await gm.place(mara);
        gm.select("Mara");
        const levels = {};
        for (const name of Object.keys(SKILLS)) {
          await gm.command(`/throw ${name} 8+`);
          levels[name] = gm.card().rolls[0].bonus;
        }
        expect([levels, gm.notices]).toEqual([SKILLS, []]);

        for (const [gun, skill] of Object.entries(GUNS)) {
          const card = await gm.api.attack(mara.items.getName(gun), { force: true });
          expect(await gm.read(card)).toContain(`${skill} +${SKILLS[skill]}`);
        }
      });

      test(`a character from ${source} is created with her debt, less her cash`, async ({ gm }) => {
        const created = [];
        gm.Hooks.on("createActor", ({ system }) => void created.push(system.credits));
        const mara = await imported(gm, text, preset);
        expect([created, mara.system.notes]).toEqual([[-8500], expect.stringMatching(/500.*9,?000/)]);
      });
    }

    test("her Jack o' Trades eases an untrained throw, and a twin answers to both its names", async ({ gm }) => {
      const mara = await imported(gm, "Mara 777777\nJack-of-All-Trades-2, Melee (Unarmed)-3", preset);
      const bonusOf = async (text) => (await gm.api.throw(mara, text)).rolls[0].bonus;
      expect(await bonusOf("Stealth 8+")).toEqual(preset ? -1 : 0);
      expect(await bonusOf("Punch 8+")).toBe(3);
      expect(await bonusOf("Melee (Unarmed) 8+")).toBe(3);
    });
  });

  // `forgiveDebt` in state/tidy.ts sets any negative credits to 0.
  test("her debt lasts, and what she earns pays it off", async ({ gm, table }) => {
    const mara = await imported(gm, SOURCES.text);
    await table.idle();
    await gm.api.pay(mara, 500);
    expect(mara.system.credits).toBe(-8000);
  });

  // `rollTyped` in features/throws/index.ts first reads the text without her names, and finds two skills in it.
  test("/throw takes a speciality that is another skill's twin", async ({ gm }) => {
    await gm.place(await imported(gm, "Mara 777777\nMelee (Unarmed)-2"));
    gm.select("Mara");
    await gm.command("/throw Melee (Unarmed) 8+");
    expect([gm.notices, gm.cards.at(-1)?.rolls[0].bonus]).toEqual([[], 2]);
  });

  test("with no preview, a guessed skill and guessed hit points are warnings", async ({ gm }) => {
    const { warnings } = await gm.api.importActors(SOURCES.text);
    expect(warnings).toContain("Mara: guessed Railgun · Attacks with as Heavy Weapons.");
    expect(warnings).toContainEqual(expect.stringMatching(/^Mara: guessed Hit points/));
  });

  test("a ship's gun that takes the numbers of ours keeps its mounting", async ({ gm }) => {
    const gun = { name: "Railgun", type: "component", system: { subtype: "armament", shipWeaponType: "turret" } };
    const ship = await imported(gm, JSON.stringify({ type: "ship", system: { techLevel: 9 }, items: [gun] }));
    const { damage, weaponClass, traits } = ship.items.getName("Railgun").system;
    expect(damage).toBe("3d8");
    expect(weaponClass).toBe("shipGun");
    expect(traits.has("turret")).toBe(true);
  });

  test("a printed list of gear arrives ready to use", async ({ gm }) => {
    const { actors } = await gm.api.importActors(
      "Mara 777777 Age 34\nEquipment: 4 Frag Grenades, Assault Rifle, Mesh, Cutlass",
    );
    const [grenades, rifle, mesh, cutlass] = actors[0].items.contents;
    expect(grenades.system).toMatchObject({ quantity: 4, isExpendable: true });
    expect(rifle.system).toMatchObject({ range: { normal: 100 }, ammo: { kind: "bullets", magazine: 30 } });
    expect(mesh.type).toBe("armor");
    expect(cutlass.img).toBe((await gm.entry("weapons/sword")).img);
  });

  test("with the preset on, Grav Vehicle is Grav Vehicles and not Piloting", async ({ gm }) => {
    await (await gm.load("features/actors/skill-list")).usePreset();
    const [{ system }] = (await gm.api.importActors("Mara 777777 Age 34\nSkills: Grav Vehicle-2")).actors;
    expect([system.skillLevel("gravvehicles"), system.skillLevel("pilot")]).toEqual([2, null]);
  });

  test("an NPC is good at the skills that it is printed with", async ({ gm }) => {
    const [{ system }] = (await gm.api.importActors("Guard: HD 1, AC 13, ML 8, Skills Gun Combat-2, Recon-1")).actors;
    expect(system).toMatchObject({ goodAt: ["shoot", "notice"], skillDm: 2, moraleDm: 0 });
  });
});
