import "../styles/index.css";
import { publicApi } from "./api.js";
import { FEATURES } from "./features/index.js";
import { sheets } from "./sheets/index.js";
import { registerFeatures } from "./ui/register.js";

registerFeatures([...FEATURES, sheets, publicApi]);
