import type { World, WorldTrait } from "../charts/worlds.js";

interface Good {
  /** Credits for a ton. */ price: number;
  madeBy: WorldTrait;
  wantedBy: readonly WorldTrait[];
}

export const GOODS = {
  grain: { price: 100, madeBy: "farming", wantedBy: ["crowded", "harsh"] },
  fibre: { price: 200, madeBy: "farming", wantedBy: ["industrial", "rich"] },
  ore: { price: 100, madeBy: "mining", wantedBy: ["industrial", "highTech"] },
  metals: { price: 400, madeBy: "mining", wantedBy: ["highTech", "rich"] },
  chemicals: { price: 200, madeBy: "harsh", wantedBy: ["farming", "industrial"] },
  hides: { price: 300, madeBy: "frontier", wantedBy: ["rich", "crowded"] },
  machines: { price: 500, madeBy: "industrial", wantedBy: ["farming", "mining"] },
  tools: { price: 300, madeBy: "industrial", wantedBy: ["frontier", "harsh"] },
  clothing: { price: 300, madeBy: "crowded", wantedBy: ["frontier", "mining"] },
  electronics: { price: 800, madeBy: "highTech", wantedBy: ["industrial", "crowded"] },
  medicine: { price: 1000, madeBy: "highTech", wantedBy: ["frontier", "harsh"] },
  luxuries: { price: 1000, madeBy: "rich", wantedBy: ["crowded", "mining"] },
} as const satisfies Record<string, Good>;

export type Commodity = keyof typeof GOODS;
export const COMMODITIES = Object.keys(GOODS) as Commodity[];

export const isMadeBy = (goods: Commodity, { traits }: Pick<World, "traits">): boolean =>
  traits.includes(GOODS[goods].madeBy);

export const isWantedBy = (goods: Commodity, world: Pick<World, "traits">): boolean =>
  !isMadeBy(goods, world) && GOODS[goods].wantedBy.some((trait) => world.traits.includes(trait));
