import { CharacterData } from "./actors/character.js";
import { NpcData } from "./actors/npc.js";
import { StarshipData } from "./actors/starship.js";
import { VehicleData } from "./actors/vehicle.js";
import { AbilityData } from "./items/ability.js";
import { ArmorData } from "./items/armor.js";
import { BackgroundData } from "./items/background.js";
import { ChartData } from "./items/chart.js";
import { FittingData } from "./items/fitting.js";
import { FocusData } from "./items/focus.js";
import { GearData } from "./items/gear.js";
import { KitData } from "./items/kit.js";
import { TechniqueData } from "./items/technique.js";
import { WeaponData } from "./items/weapon.js";

export const ACTOR_MODELS = { character: CharacterData, npc: NpcData, vehicle: VehicleData, starship: StarshipData };

export const ITEM_MODELS = {
  weapon: WeaponData,
  armor: ArmorData,
  gear: GearData,
  fitting: FittingData,
  focus: FocusData,
  technique: TechniqueData,
  ability: AbilityData,
  background: BackgroundData,
  kit: KitData,
  chart: ChartData,
};
