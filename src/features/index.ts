import { abilitiesFeature } from "./abilities/index.js";
import { ammoFeature } from "./ammo/index.js";
import { attacksFeature } from "./attacks/index.js";
import { billsFeature } from "./bills/index.js";
import { builderFeature } from "./builder/index.js";
import { cargoFeature } from "./cargo/index.js";
import { carryFeature } from "./carry/index.js";
import { chasesFeature } from "./chases/index.js";
import { craftFeature } from "./craft/index.js";
import { damageFeature } from "./damage/index.js";
import { editingFeature } from "./editing/index.js";
import { effectsFeature } from "./effects/index.js";
import { executionsFeature } from "./executions/index.js";
import { facesFeature } from "./faces/index.js";
import { forecastFeature } from "./forecast/index.js";
import { handoversFeature } from "./handovers/index.js";
import { helpFeature } from "./help/index.js";
import { hotbarFeature } from "./hotbar/index.js";
import { importerFeature } from "./importer/index.js";
import { inventoryFeature } from "./inventory/index.js";
import { itemPilesFeature } from "./item-piles/index.js";
import { lootFeature } from "./loot/index.js";
import { medicineFeature } from "./medicine/index.js";
import { moraleFeature } from "./morale/index.js";
import { npcsFeature } from "./npcs/index.js";
import { offersFeature } from "./offers/index.js";
import { opposedFeature } from "./opposed/index.js";
import { particulatesFeature } from "./particulates/index.js";
import { partyFeature } from "./party/index.js";
import { psionicsFeature } from "./psionics/index.js";
import { recoveryFeature } from "./recovery/index.js";
import { reportsFeature } from "./reports/index.js";
import { requestsFeature } from "./requests/index.js";
import { restFeature } from "./rest/index.js";
import { scenarioFeature } from "./scenario/index.js";
import { selfCheckFeature } from "./self-check/index.js";
import { shipFireFeature } from "./ship-fire/index.js";
import { shopsFeature } from "./shops/index.js";
import { skillListFeature } from "./skill-list/index.js";
import { throwsFeature } from "./throws/index.js";
import { tokensFeature } from "./tokens/index.js";
import { tradesFeature } from "./trades/index.js";
import { turnsFeature } from "./turns/index.js";
import { upgradeFeature } from "./upgrade/index.js";
import { volleysFeature } from "./volleys/index.js";
import { voyagesFeature } from "./voyages/index.js";

/** In the order that they start, and that the help lists their commands. */
export const FEATURES = [
  upgradeFeature,
  recoveryFeature,
  throwsFeature,
  carryFeature,
  attacksFeature,
  volleysFeature,
  executionsFeature,
  opposedFeature,
  requestsFeature,
  moraleFeature,
  damageFeature,
  ammoFeature,
  shipFireFeature,
  chasesFeature,
  medicineFeature,
  psionicsFeature,
  abilitiesFeature,
  restFeature,
  turnsFeature,
  npcsFeature,
  effectsFeature,
  tokensFeature,
  facesFeature,
  inventoryFeature,
  handoversFeature,
  craftFeature,
  tradesFeature,
  offersFeature,
  shopsFeature,
  lootFeature,
  billsFeature,
  cargoFeature,
  voyagesFeature,
  editingFeature,
  reportsFeature,
  builderFeature,
  importerFeature,
  partyFeature,
  forecastFeature,
  particulatesFeature,
  hotbarFeature,
  itemPilesFeature,
  selfCheckFeature,
  skillListFeature,
  scenarioFeature,
  helpFeature,
] as const;
