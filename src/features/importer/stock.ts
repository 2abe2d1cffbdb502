import { isItem, packDocuments, type WeaponItem } from "../../data/lookup.js";
import { iconPath, ICONS } from "../../foundry/system.js";
import { blockOf } from "../../import/formats/blocks.js";
import { applyGuess, guessAttackSkills } from "../../import/shared/guesses.js";
import type { ActorRecord, Guess, ItemRecord } from "../../import/shared/record.js";
import { traitsOf } from "../../import/shared/values.js";
import { nearestEntry } from "../../import/shared/weapons.js";
import { searchable } from "../../rules/formula.js";
import { isOneOf } from "../../rules/keys.js";

/** How a gun is mounted is the source's to say. */
const MOUNT_TRAITS = ["shipGun", "turret"];

/** Fills in what the source has left out. Damage that it states stays. */
function takeNumbers(record: ActorRecord, weapon: ItemRecord, { system: ours }: WeaponItem): void {
  const { damage, skill, range, traits, shock, ap, tl, price, encumbrance, ammo } = ours.toObject();
  const kept = traitsOf(weapon.system).filter((trait) => MOUNT_TRAITS.includes(trait));
  weapon.system = {
    range,
    ap,
    tl,
    price,
    encumbrance,
    ammo,
    ...weapon.system,
    traits: [...new Set([...traits, ...kept])],
    ...(shock.damage > 0 && { shock }),
  };
  const values: Partial<Record<Guess["key"], string>> = { damage, skill, weaponClass: ours.weaponClass };
  for (const made of record.guesses.filter(({ item = -1 }) => record.items[item] === weapon))
    applyGuess(record, Object.assign(made, { value: values[made.key] ?? made.value }));
}

/**
 * Each weapon gets the icon of the one of ours that is most like it. One that is only a name gets the numbers of ours
 * by that name, and one in a character's printed list those of the most like. They are still shown as guesses.
 */
export async function guessFromStock(records: readonly ActorRecord[]): Promise<void> {
  const armed = records.filter(({ items }) => items.some(({ type }) => type === "weapon"));
  const packed: unknown[] = armed.length > 0 ? await packDocuments("weapons") : [];
  const stock = packed.filter((one) => isItem(one, "weapon"));
  const byName = new Map(stock.map((weapon) => [searchable(weapon.name), weapon]));
  const bySlug = new Map(stock.map((weapon) => [weapon.system.slug, weapon]));
  for (const record of armed) {
    const isListed = record.type === "character" && blockOf(record) !== undefined;
    const bare = new Set(record.guesses.flatMap(({ key, item = -1 }) => (key === "damage" ? record.items[item] : [])));
    for (const weapon of record.items.filter(({ type }) => type === "weapon")) {
      const same = byName.get(searchable(weapon.name));
      const like = same ?? bySlug.get(nearestEntry(weapon.name) ?? "");
      const img = like?.img ?? (weapon.system.skill === "shoot" ? "" : iconPath(ICONS.unarmed));
      if (img) weapon.img = img;
      // A plasma pistol looks like a pistol, and is not one.
      const isAlike =
        like && traitsOf(weapon.system).every((trait) => isOneOf([...like.system.traits, "twoHanded"], trait));
      if (like && ((same && bare.has(weapon)) || (isListed && isAlike))) takeNumbers(record, weapon, like);
    }
    guessAttackSkills(record);
  }
}
