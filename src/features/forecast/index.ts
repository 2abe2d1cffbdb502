import { lazy } from "../../foundry/lazy.js";
import { eachFigure, selectedFigures } from "../../foundry/map/tokens.js";
import { isGm } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import type { ForecastOptions } from "./actions.js";

const { forecast } = lazy(() => import("./actions.js"));
const { showForecast } = lazy(() => import("./window.js"));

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
