import { isItem, packDocuments } from "../../data/lookup.js";
import { applyGuess, guessAttackSkills } from "../../import/shared/guesses.js";
import type { ActorRecord, Guess } from "../../import/shared/record.js";
import { traitsOf } from "../../import/shared/values.js";
import { searchable } from "../../rules/formula.js";

/** How a gun is mounted is the source's to say. */
const MOUNT_TRAITS = ["shipGun", "turret"];

/** A weapon that a source gives only by name gets the numbers of ours by that name. They are still shown as guesses. */
export async function guessFromStock(records: readonly ActorRecord[]): Promise<void> {
  const unknown = records.flatMap((record) =>
    record.guesses.filter(({ key }) => key === "damage").map(({ item = -1 }) => ({ record, item })),
  );
  const stock: unknown[] = unknown.length > 0 ? await packDocuments("weapons") : [];
  const byName = new Map(
    stock.filter((one) => isItem(one, "weapon")).map((weapon) => [searchable(weapon.name), weapon.system]),
  );
  for (const { record, item } of unknown) {
    const weapon = record.items[item];
    const ours = weapon && byName.get(searchable(weapon.name));
    if (!weapon || !ours) continue;
    const { damage, skill, range, traits, shock, ap, tl, price, encumbrance, ammo } = ours.toObject();
    weapon.system = {
      range,
      ap,
      tl,
      price,
      encumbrance,
      ammo,
      ...weapon.system,
      traits: [...new Set([...traits, ...traitsOf(weapon.system).filter((trait) => MOUNT_TRAITS.includes(trait))])],
      ...(shock.damage > 0 && { shock }),
    };
    const values: Partial<Record<Guess["key"], string>> = { damage, skill, weaponClass: ours.weaponClass };
    for (const made of record.guesses.filter((one) => one.item === item))
      applyGuess(record, Object.assign(made, { value: values[made.key] ?? made.value }));
  }
  for (const record of new Set(unknown.map((one) => one.record))) guessAttackSkills(record);
}
