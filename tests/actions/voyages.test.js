import { expect } from "vitest";
import { everyoneOwns, hpOf } from "./harness/reading.js";
import { clickSheet, sheetAction, typeInto, viewOf } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";
import { booksOf, DAY, fitOut, jump } from "./harness/voyage.js";

const BEFORE = [2, 10_000, 1, 0];
const AFTER = [1, 6760, 7, 6];
