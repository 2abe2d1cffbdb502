import { AmmoCard } from "../features/ammo/card.js";
import { AttackCard } from "../features/attacks/card.js";
import { PayloadCard } from "../features/damage/card.js";
import { TransferCard } from "../features/handovers/card.js";
import { MoraleCard, ReactionCard } from "../features/morale/card.js";
import { OpposedCard } from "../features/opposed/card.js";
import { ReportCard } from "../features/reports/card.js";
import { RequestCard } from "../features/requests/card.js";
import { BatteryCard } from "../features/ship-fire/card.js";
import { SaveCard, ThrowCard } from "../features/throws/card.js";
import { CharacterData } from "./actors/character.js";
import { NpcData } from "./actors/npc.js";
import { StarshipData } from "./actors/starship.js";
import { VehicleData } from "./actors/vehicle.js";
import { ArmorData } from "./items/armor.js";
import { BackgroundData } from "./items/background.js";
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
  background: BackgroundData,
  kit: KitData,
};

export const CARD_MODELS = {
  throw: ThrowCard,
  save: SaveCard,
  attack: AttackCard,
  effect: PayloadCard,
  morale: MoraleCard,
  reaction: ReactionCard,
  opposed: OpposedCard,
  request: RequestCard,
  battery: BatteryCard,
  ammo: AmmoCard,
  report: ReportCard,
  transfer: TransferCard,
};
