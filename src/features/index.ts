import { actorsFeature } from "./actors/index.js";
import { attacksFeature } from "./attacks/index.js";
import { builderFeature } from "./builder/index.js";
import { chartsFeature } from "./charts/index.js";
import { chasesFeature } from "./chases/index.js";
import { craftFeature } from "./craft/index.js";
import { damageFeature } from "./damage/index.js";
import { forecastFeature } from "./forecast/index.js";
import { gmToolsFeature } from "./gm-tools/index.js";
import { importerFeature } from "./importer/index.js";
import { improvisingFeature } from "./improvising/index.js";
import { inventoryFeature } from "./inventory/index.js";
import { moraleFeature } from "./morale/index.js";
import { selfCheckFeature } from "./self-check/index.js";
import { sessionsFeature } from "./sessions/index.js";
import { startupFeature } from "./startup/index.js";
import { talentsFeature } from "./talents/index.js";
import { tasksFeature } from "./tasks/index.js";
import { throwsFeature } from "./throws/index.js";
import { timeFeature } from "./time/index.js";
import { tradeFeature } from "./trade/index.js";

/** In the order that they start, and that the help lists their commands. */
export const FEATURES = [
  startupFeature,
  throwsFeature,
  attacksFeature,
  moraleFeature,
  damageFeature,
  talentsFeature,
  timeFeature,
  tasksFeature,
  chasesFeature,
  craftFeature,
  chartsFeature,
  improvisingFeature,
  inventoryFeature,
  tradeFeature,
  actorsFeature,
  builderFeature,
  importerFeature,
  forecastFeature,
  selfCheckFeature,
  sessionsFeature,
  gmToolsFeature,
] as const;
