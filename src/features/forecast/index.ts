import { eachFigure, selectedFigures } from "../../foundry/map/tokens.js";
import type { Feature } from "../../ui/feature.js";
import type { ForecastOptions } from "./actions.js";

const openForecast = async () => (await import("./window.js")).showForecast(selectedFigures());
const tool = { label: "Forecast.title", icon: "chart-simple", shown: () => game.user.isGM, run: openForecast };

export const forecastFeature = {
  tokenTools: { forecast: tool },
  commands: { forecast: { examples: ["/forecast"], run: openForecast } },
  api: {
    openForecast,
    forecast: async (party: unknown, foes: unknown, options: ForecastOptions = {}) =>
      (await import("./actions.js")).forecast(eachFigure(party), eachFigure(foes), options),
  },
} satisfies Feature;
