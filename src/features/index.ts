import { abilitiesFeature } from "./talents/abilities-index.js";
import { ammoFeature } from "./attacks/ammo/index.js";
import { attacksFeature } from "./attacks/index.js";
import { billsFeature } from "./trade/bills/index.js";
import { builderFeature } from "./builder/index.js";
import { cargoFeature } from "./craft/cargo/index.js";
import { carryFeature } from "./throws/carry-index.js";
import { chasesFeature } from "./chases/index.js";
import { craftFeature } from "./craft/index.js";
import { damageFeature } from "./damage/index.js";
import { editingFeature } from "./actors/editing-index.js";
import { effectsFeature } from "./talents/effects/index.js";
import { executionsFeature } from "./attacks/executions-index.js";
import { facesFeature } from "./actors/faces/index.js";
import { forecastFeature } from "./forecast/index.js";
import { handoversFeature } from "./inventory/handovers/index.js";
import { helpFeature } from "./gm-tools/help-index.js";
import { hotbarFeature } from "./gm-tools/hotbar-index.js";
import { importerFeature } from "./importer/index.js";
import { inventoryFeature } from "./inventory/index.js";
import { itemPilesFeature } from "./inventory/item-piles-index.js";
import { lootFeature } from "./trade/loot/index.js";
import { medicineFeature } from "./damage/medicine-index.js";
import { moraleFeature } from "./morale/index.js";
import { npcsFeature } from "./actors/npcs-index.js";
import { offersFeature } from "./trade/offers/index.js";
import { opposedFeature } from "./throws/opposed/index.js";
import { particulatesFeature } from "./gm-tools/particulates-index.js";
import { partyFeature } from "./gm-tools/party-index.js";
import { psionicsFeature } from "./talents/psionics/index.js";
import { recoveryFeature } from "./startup/recovery-index.js";
import { reportsFeature } from "./time/reports-index.js";
import { requestsFeature } from "./throws/requests/index.js";
import { restFeature } from "./time/rest-index.js";
import { scenarioFeature } from "./gm-tools/scenario-index.js";
import { selfCheckFeature } from "./self-check/index.js";
import { shipFireFeature } from "./craft/ship-fire/index.js";
import { shopsFeature } from "./trade/shops/index.js";
import { skillListFeature } from "./actors/skill-list-index.js";
import { throwsFeature } from "./throws/index.js";
import { tokensFeature } from "./actors/tokens-index.js";
import { tradesFeature } from "./trade/trades-index.js";
import { turnsFeature } from "./time/turns-index.js";
import { upgradeFeature } from "./startup/upgrade-index.js";
import { volleysFeature } from "./attacks/volleys/index.js";
import { voyagesFeature } from "./craft/voyages/index.js";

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
