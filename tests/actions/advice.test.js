import { expect } from "vitest";
import { onOneGeneration } from "./harness/table.js";

const ROLE_SKILLS = {
  gun: "shoot",
  pilot: "pilot",
  medic: "heal",
  talker: "talk",
  engineer: "fix",
  sneak: "sneak",
  psychic: "telepathy",
};
const RUNS = 25;

onOneGeneration((test) => {
  test.for([...Object.keys(ROLE_SKILLS), ""])(
    "whoever follows the advice for %j, from whatever scores, can do their part",
    async (role, { gm }) => {
      const library = await (await gm.load("features/builder/library")).readLibrary();
      const [{ creationSession }, { contentsOf }] = [
        await gm.load("features/builder/create"),
        await gm.load("features/inventory/actions"),
      ];
      for (let run = 0; run < RUNS; run++) {
        const session = creationSession(library, run % 2 ? "2d6" : "3d6");
        await session.advance();
        if (run > 1) await session.answer("word:roll");
        await session.takeAdvice(role || undefined);
        const { skills, kit, foci } = session.progress.hero;
        const [[weapon]] = await contentsOf(library.find("kit", kit));
        const levels = Object.values(skills);
        expect(
          {
            hasRole: !role || skills[ROLE_SKILLS[role]] === 1,
            knowsWeapon: weapon.system.skill in skills,
            hasSpread: levels.length >= 4 && levels.filter((level) => level === 1).length <= 2,
            isSturdy: foci.some(({ key }) => key === "hard-to-kill"),
          },
          JSON.stringify(session.progress.hero),
        ).toEqual({ hasRole: true, knowsWeapon: true, hasSpread: true, isSturdy: true });
      }
    },
  );
});
