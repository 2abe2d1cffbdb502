import type { CharacterData } from "../data/actors/character.js";
import type { NpcData } from "../data/actors/npc.js";
import type { StarshipData } from "../data/actors/starship.js";
import type { VehicleData } from "../data/actors/vehicle.js";
import type { AbilityData } from "../data/items/ability.js";
import type { ArmorData } from "../data/items/armor.js";
import type { BackgroundData } from "../data/items/background.js";
import type { FittingData } from "../data/items/fitting.js";
import type { FocusData } from "../data/items/focus.js";
import type { GearData } from "../data/items/gear.js";
import type { ChartData } from "../data/items/chart.js";
import type { KitData } from "../data/items/kit.js";
import type { TechniqueData } from "../data/items/technique.js";
import type { WeaponData } from "../data/items/weapon.js";
import type { CardModels } from "../state/card.js";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: {
      character: typeof CharacterData;
      npc: typeof NpcData;
      starship: typeof StarshipData;
      vehicle: typeof VehicleData;
    };
    ChatMessage: CardModels;
    Item: {
      ability: typeof AbilityData;
      armor: typeof ArmorData;
      background: typeof BackgroundData;
      fitting: typeof FittingData;
      focus: typeof FocusData;
      gear: typeof GearData;
      kit: typeof KitData;
      chart: typeof ChartData;
      technique: typeof TechniqueData;
      weapon: typeof WeaponData;
    };
  }
  interface AssumeHookRan {
    ready: never;
  }
}
