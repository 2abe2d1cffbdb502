import { eachFigure, selectedFigures } from "../../foundry/map/tokens.js";
import { isGm } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { forecast, type ForecastOptions } from "./actions.js";
import { showForecast } from "./window.js";

const openForecast = () => showForecast(selectedFigures());
const tool = { label: "Forecast.title", icon: "chart-simple", shown: isGm, run: openForecast };

export const forecastFeature = {
  tokenTools: { forecast: tool },
  commands: { forecast: { examples: ["/forecast"], run: openForecast } },
  api: {
    openForecast,
    forecast: (party: unknown, foes: unknown, options: ForecastOptions = {}) =>
      forecast(eachFigure(party), eachFigure(foes), options),
  },
} satisfies Feature;
