export const SYSTEM_ID = "starthrow";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/assets/icons/${name}.svg`;

/** The icons that the code itself uses: one for each type of actor and item, and a few more. */
export const ICONS = {
  character: "astronaut-helmet",
  npc: "cowled",
  vehicle: "jeep",
  starship: "spaceship",
  weapon: "ray-gun",
  armor: "armor-vest",
  gear: "cardboard-box",
  fitting: "gears",
  focus: "star-swirl",
  technique: "psychic-waves",
  ability: "embrassed-energy",
  background: "scroll-unfurled",
  kit: "backpack",
  chart: "galaxy",
  unarmed: "fist",
  throw: "rolling-dices",
  effect: "aura",
} as const;

/** The picture that a new item starts with, unless a module has added its type. */
export function defaultIcon(type: unknown): string | undefined {
  const icon = Object.entries(ICONS).find(([key]) => key === type)?.[1];
  return icon && iconPath(icon);
}
