import { actorAt, type AnyActor, idOf, isDown, isNpc, type Npc } from "../../data/lookup.js";
import { nameOf, subjectOf } from "../../foundry/map/names.js";
import type { Figure } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { type Attitude, attitudeAfter, attitudeDm, SOCIAL_SKILLS } from "../../rules/bands.js";
import { isOneOf } from "../../rules/keys.js";
import { type Modifier, modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { replacementOf } from "../../state/answers.js";
import type { CardOf } from "../../state/card.js";
import { change, undoChange } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { mustBeGm, ownedActorAt } from "../../state/guards.js";
import { type Block, buttons, undoButton } from "../../ui/cards/blocks.js";
import type { Maybe } from "../../ui/widgets.js";
import type { Toward } from "./card.js";

// How an NPC's attitude counts on a throw, and how the throw may change it.

/** A throw is made toward the user's target, if there is just one. */
export const addresseeOf = ([only, second]: readonly Figure[]): Figure | undefined => (second ? undefined : only);

export function attitudeOf(addressee: Figure | undefined, thrower: AnyActor, skill: string): Toward | undefined {
  const npc = addressee?.actor;
  if (!addressee || !isNpc(npc) || npc === thrower || isDown(npc) || !isOneOf(SOCIAL_SKILLS, skill)) return undefined;
  const { attitude } = npc.system;
  return attitude ? { ...subjectOf(addressee), attitude } : undefined;
}

export function attitudeModifiers(toward: Toward | undefined): Modifier[] {
  if (!toward?.attitude) return [];
  const { attitude, name } = toward;
  return [modifier("attitude", attitudeDm(attitude), t(`Attitude.is.${attitude}`, { name }))];
}

const receiptName = (card: CardOf<"throw">): string => `${card.id}-attitude`;

/** The band that the NPC would move to. There is none once their attitude is another than the one that counted. */
function offered(card: CardOf<"throw">, npc: Npc): Attitude | undefined {
  const {
    toward: { attitude },
    effect,
    subject,
  } = card.system;
  const stands = attitude && attitude === npc.system.attitude && !replacementOf(idOf(card), subject.uuid);
  return stands ? attitudeAfter(attitude, effect) : undefined;
}

export async function moveAttitude(card: CardOf<"throw">, back: boolean): Promise<void> {
  mustBeGm();
  const npc = ownedActorAt(card.system.toward);
  if (!isNpc(npc)) throw new Refusal("onlyNpcsCheck");
  if (back) return undoChange(npc, receiptName(card));
  const describe = (draft: Draft<Npc>) => {
    const attitude = offered(card, npc);
    if (!attitude) throw new Refusal("changedMeanwhile", { name: nameOf(npc) });
    draft.set("attitude", attitude);
  };
  await change(npc, describe, { name: receiptName(card) });
}

export function attitudeOffer(card: CardOf<"throw">): Maybe<Block<"moveAttitude">> {
  const npc = actorAt(card.system.toward.uuid);
  if (!game.user.isGM || !isNpc(npc)) return null;
  const name = nameOf(npc);
  const { attitude, receipts } = npc.system;
  if (attitude && receipts.standing(receiptName(card)))
    return {
      status: t(`Attitude.is.${attitude}`, { name }),
      buttons: [{ ...undoButton("back"), action: "moveAttitude" }],
    };
  const next = offered(card, npc);
  return buttons(next && { action: "moveAttitude", label: t(`Attitude.make.${next}`, { name }) });
}
