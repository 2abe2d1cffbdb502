/** `starthrow/rules`. Those that the manual names have to keep working in every later release. */
export * from "./ammo.js";
export * from "./bands.js";
export * from "./characteristics.js";
export * from "./chase.js";
export * from "./classes.js";
export * from "./cover.js";
export * from "./craft.js";
export * from "./d20.js";
export * from "./damage.js";
export * from "./hits.js";
export * from "./modifiers.js";
export * from "./people.js";
export * from "./psionics.js";
export * from "./saves.js";
export * from "./situation.js";
export * from "./skills.js";
export * from "./throws.js";
export * from "./voyage.js";
export * from "./weapons.js";

export { demandOdds } from "./demands.js";
export { taskOdds } from "./tasks.js";

export { hexDistance } from "./charts/hexes.js";
export { newChart } from "./charts/new-chart.js";
