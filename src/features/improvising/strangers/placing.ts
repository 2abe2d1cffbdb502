import { isCharacter } from "../../../data/lookup.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import type { Figure } from "../../../foundry/map/tokens.js";
import { fixedId } from "../../../rules/hash.js";
import { Refusal } from "../../../rules/refusal.js";
import { create, unlessBeaten } from "../../../state/documents.js";
import type { Click } from "../../../ui/click.js";
import { keepStranger } from "./actions.js";
import type { Stranger } from "./card.js";

/** The nearest free square to a selected token, to one of the party, or to the middle of the map. */
function freeSquare(scene: Scene.Implementation, selected: readonly Figure[]): object {
  const { size } = scene.grid;
  const tokens = scene.tokens.contents;
  const beside = selected[0]?.token ?? tokens.find(({ actor }) => isCharacter(actor) && isOfParty(actor));
  const [width = 0, height = 0] = [scene.width, scene.height].map((length) => (length ?? 0) * (1 + 2 * scene.padding));
  const anchor = beside ?? { x: Math.floor(width / 2 / size) * size, y: Math.floor(height / 2 / size) * size };
  const steps = [0, 1, -1, 2, -2];
  const squares = steps.flatMap((down) =>
    steps.map((across) => ({ x: anchor.x + across * size, y: anchor.y + down * size, gap: Math.hypot(across, down) })),
  );
  const isFree = ({ x, y }: { x: number; y: number }) =>
    x >= 0 &&
    y >= 0 &&
    x < width &&
    y < height &&
    !tokens.some(
      (token) => x >= token.x && x < token.x + token.width * size && y >= token.y && y < token.y + token.height * size,
    );
  const { x, y } = squares.sort((a, b) => a.gap - b.gap).find(isFree) ?? anchor;
  // Only v14 has levels.
  const floor = Object.entries(beside?.toObject() ?? {}).filter(([key]) => key === "elevation" || key === "level");
  return { x, y, ...Object.fromEntries(floor) };
}

export async function placeStranger(card: Stranger, _key: string, { selected }: Click): Promise<void> {
  const { scene } = canvas;
  if (!scene) throw new Refusal("noScene");
  const actor = await keepStranger(card);
  const _id = fixedId("token", actor.id);
  if (scene.tokens.has(_id)) throw new Refusal("alreadyOnMap", { name: actor.name });
  const token = await actor.getTokenDocument();
  const data = { ...token.toObject(), ...freeSquare(scene, selected), _id };
  await unlessBeaten(create(TokenDocument.implementation, [data], { parent: scene, keepId: true }), () =>
    scene.tokens.has(_id),
  );
}
