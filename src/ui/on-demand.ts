/** The parts of the system that load only when someone first asks for them. */
export const dialogs = () => import("./dialogs.js");
export const sheetViews = () => import("../sheets/context/index.js");
export const builder = () => import("../features/builder/open.js");
export const importer = () => import("../features/importer/window.js");
export const partyWindow = () => import("../features/party/window.js");
export const scenario = () => import("../features/scenario/welcome.js");
export const selfCheck = () => import("../features/self-check/window.js");
