import type { CharacterData } from "../data/actors/character.js";
import type { NpcData } from "../data/actors/npc.js";
import type { StarshipData } from "../data/actors/starship.js";
import type { VehicleData } from "../data/actors/vehicle.js";
import type { AttackCard } from "../features/attacks/card.js";
import type { PayloadCard } from "../features/damage/card.js";
import type { MoraleCard, ReactionCard } from "../features/morale/card.js";
import type { OpposedCard } from "../features/opposed/card.js";
import type { AmmoCard } from "../features/ammo/card.js";
import type { TransferCard } from "../features/handovers/card.js";
import type { ReportCard } from "../features/reports/card.js";
import type { RequestCard } from "../features/requests/card.js";
import type { BatteryCard } from "../features/ship-fire/card.js";
import type { SaveCard, ThrowCard } from "../features/throws/card.js";
import type { ArmorData } from "../data/items/armor.js";
import type { BackgroundData } from "../data/items/background.js";
import type { FittingData } from "../data/items/fitting.js";
import type { FocusData } from "../data/items/focus.js";
import type { GearData } from "../data/items/gear.js";
import type { KitData } from "../data/items/kit.js";
import type { TechniqueData } from "../data/items/technique.js";
import type { WeaponData } from "../data/items/weapon.js";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: {
      character: typeof CharacterData;
      npc: typeof NpcData;
      starship: typeof StarshipData;
      vehicle: typeof VehicleData;
    };
    ChatMessage: {
      throw: typeof ThrowCard;
      save: typeof SaveCard;
      attack: typeof AttackCard;
      effect: typeof PayloadCard;
      morale: typeof MoraleCard;
      reaction: typeof ReactionCard;
      opposed: typeof OpposedCard;
      request: typeof RequestCard;
      battery: typeof BatteryCard;
      ammo: typeof AmmoCard;
      report: typeof ReportCard;
      transfer: typeof TransferCard;
    };
    Item: {
      armor: typeof ArmorData;
      background: typeof BackgroundData;
      fitting: typeof FittingData;
      focus: typeof FocusData;
      gear: typeof GearData;
      kit: typeof KitData;
      technique: typeof TechniqueData;
      weapon: typeof WeaponData;
    };
  }
  interface AssumeHookRan {
    ready: never;
  }
}
