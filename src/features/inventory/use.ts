import { type AnyItem, isOurActor } from "../../data/lookup.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import type { Draft } from "../../state/draft.js";
import { mustOwn } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { postWithCost } from "../../state/post.js";
import type { Click } from "../../ui/click.js";
import { publicDescription } from "../../ui/item-facts.js";
import { recipients } from "../../ui/whom.js";
import { payloadCard, postPayload } from "../damage/index.js";

const speakerOf = ({ actor }: AnyItem): Figure | undefined => (isOurActor(actor) ? figureOf(actor) : undefined);

export async function postItem(item: AnyItem, { mode }: ModeOption): Promise<CardOf<"effect">> {
  const description = await publicDescription(item);
  const speaker = item.isOwner ? speakerOf(item) : undefined;
  return postPayload({
    occasion: "item",
    name: item.name,
    img: item.img ?? "",
    description,
    speaker,
    targets: [],
    payload: {},
    mode,
  });
}

/** Spends one of a consumable. */
export async function consume(item: Item.OfType<"gear">, click: Click): Promise<CardOf<"effect">> {
  mustOwn(item);
  const speaker = speakerOf(item);
  if (!speaker) throw new Refusal("notHeld", { name: item.name });
  const { use } = item.system;
  const acts = Boolean(use.healing || use.strain || use.status);

  const targets = acts ? await recipients(click, speaker, Boolean(use.healing) || !use.status, { one: true }) : [];
  const cost = (draft: Draft) => {
    if (item.system.quantity === 0) throw new Refusal("noneLeft", { weapon: item.name });
    draft.spend(item, 1);
  };
  return postWithCost(speaker.actor, cost, async () => {
    const payload = {
      deals: use.healing ? ("healing" as const) : ("nothing" as const),
      formula: use.healing,
      strain: use.strain,
      status: use.status,
    };

    return payloadCard({
      occasion: "use",
      name: item.name,
      img: item.img ?? "",
      description: await publicDescription(item),
      speaker,
      targets,
      payload,
      mode: click.mode,
    });
  });
}
