import { asData, type Data } from "./objects.js";

export const FIRST_LEVEL = "defaultLevel0000";

/** A v14 server moves the picture of a stored v13 scene onto a level. Nothing does that for a scene that code creates. */
export function upgradedScene(scene: Data): Data {
  const { background, ...rest } = scene;
  if (!background) return scene;
  return {
    ...rest,
    levels: [{ _id: FIRST_LEVEL, background: { src: asData(background).src }, visibility: { levels: [] } }],
  };
}
