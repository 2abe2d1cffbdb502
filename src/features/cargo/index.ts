import { asStarship } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

const dialogs = () => import("./dialogs.js");

export const cargoFeature = {
  sheetActions: {
    addCargo: async (ship) => (await dialogs()).lotDialog(asStarship(ship), ""),
    editLot: async (ship, id) => (await dialogs()).lotDialog(asStarship(ship), id),
    sellLot: async (ship, id) => (await dialogs()).saleDialog(asStarship(ship), id),
    deliverLot: async (ship, id) => (await import("./actions.js")).sellLot(asStarship(ship), id),
  },
} satisfies Feature;
