import { sellLot } from "./actions.js";
import { lotDialog, saleDialog } from "./dialogs.js";
import { asStarship } from "../../../state/guards.js";
import type { Feature } from "../../../ui/feature.js";

export const cargoFeature = {
  sheetActions: {
    addCargo: (ship) => lotDialog(asStarship(ship), ""),
    editLot: (ship, id) => lotDialog(asStarship(ship), id),
    sellLot: (ship, id) => saleDialog(asStarship(ship), id),
    deliverLot: (ship, id) => sellLot(asStarship(ship), id),
  },
} satisfies Feature;
