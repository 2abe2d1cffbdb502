import { holderOf, itemsOf, type WeaponItem } from "../../../data/lookup.js";
import { nameOf } from "../../../foundry/map/names.js";
import { drawRounds } from "../../../rules/ammo.js";
import { modifier } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import type { CardOf } from "../../../state/card.js";
import { ownedCharacter } from "../../../state/guards.js";
import type { ModeOption } from "../../../state/modes.js";
import { postChange } from "../../../state/post.js";
import { reportOn } from "../../../state/report.js";

/** Fills a magazine from the ammunition that the character carries. */
export function reload(weapon: WeaponItem, { mode }: ModeOption): Promise<CardOf<"report">> {
  const character = ownedCharacter(holderOf(weapon));
  return postChange(character, (draft) => {
    const { kind, magazine } = weapon.system.ammo;
    if (kind === "none" || weapon.system.tracking !== "counted")
      throw new Refusal("notCounted", { weapon: weapon.name });
    let wanted = magazine - weapon.system.rounds;
    if (wanted === 0) throw new Refusal("alreadyFull", { weapon: weapon.name });
    for (const supply of itemsOf(character, "gear").filter(({ system }) => system.role === kind)) {
      const { drawn, left } = drawRounds(kind, supply.system, wanted);
      if (drawn === 0) continue;
      wanted -= drawn;
      draft.spend(supply, supply.system.quantity - left.quantity);
      draft.setOn(supply, "used", left.used);
    }
    if (draft.isEmpty) throw new Refusal(`noSupply.${kind}`, { name: nameOf(character) });
    draft.exclusive("reload");
    draft.setOn(weapon, "ammo.spent", wanted);
    const lines = [modifier("loaded", magazine - wanted, weapon.name)];
    return reportOn(character, { occasion: "reload", lines, undoable: true }, { mode });
  });
}
