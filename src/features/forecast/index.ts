import { eachFigure } from "../../foundry/map/tokens.js";
import { isGm } from "../../state/guards.js";
import type { Click } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import type { Tool } from "../../ui/tools.js";
import { forecast, type ForecastOptions } from "./actions.js";
import { showForecast } from "./window.js";

const openForecast = ({ selected }: Click) => showForecast(selected);
const tool: Tool = { label: "Forecast.title", icon: "chart-simple", shown: isGm, run: openForecast };

export const forecastFeature = {
  tokenTools: { forecast: tool },
  commands: { forecast: { examples: ["/forecast"], run: (_text, click) => openForecast(click) } },
  api: {
    openForecast,
    forecast: (_click, party: unknown, foes: unknown, options: ForecastOptions = {}) =>
      forecast(eachFigure(party), eachFigure(foes), options),
  },
} satisfies Feature;
