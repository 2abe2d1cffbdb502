import { DISPOSITIONS } from "../../../data/actors/token-defaults.js";
import { type AnyActor, isNpc, keyOf, type Npc, packDocuments } from "../../../data/lookup.js";
import { randomFace } from "../../../foundry/faces.js";
import { SYSTEM_ID } from "../../../foundry/system.js";
import { strangerAttitude } from "../../../rules/bands.js";
import { Refusal } from "../../../rules/refusal.js";
import { create, unlessBeaten } from "../../../state/documents.js";
import { mustBeGm, oneOf } from "../../../state/guards.js";
import { newCard, updateCard } from "../../../state/messages.js";
import type { ModeOption } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import { chance, drawEntry, drawName, ideaMode } from "../draws.js";
import type { Stranger, StrangerValues } from "./card.js";

const LINES = {
  name: async () => ({ name: await drawName() }),
  face: async () => ({ img: randomFace().img }),
  async trade(old) {
    const { name, text, fields } = await drawEntry("trades", (entry) => entry.name === old.trade?.name);
    return {
      trade: { name, text, model: String(fields.npc).replace("npcs/", ""), goodAt: [fields.goodAt].flat().map(String) },
    };
  },
  manner: async (old) => ({ manner: (await drawEntry("people-names", ({ text }) => text === old.manner)).text }),
  async want(old) {
    const { text, twist } = await drawEntry("motives", (entry) => old.want?.startsWith(entry.text) === true);
    return { want: `${text} ${twist}` };
  },
  async attitude(old) {
    let attitude = old.attitude;
    while (!attitude || attitude === old.attitude) attitude = strangerAttitude(chance(6) + chance(6));
    return { attitude };
  },
} satisfies Record<string, (old: Partial<StrangerValues>) => Promise<Partial<StrangerValues>>>;

export async function improviseStranger(options: ModeOption): Promise<Stranger> {
  mustBeGm();
  const lines: Partial<StrangerValues> = Object.assign(
    {},
    ...(await Promise.all(Object.values(LINES).map((draw) => draw({})))),
  );
  return post(newCard("stranger", lines, { mode: ideaMode(options) }));
}

export async function rerollStranger(card: Stranger, key: string): Promise<void> {
  mustBeGm();
  if (card.system.kept) throw new Refusal("alreadyKept", { name: card.system.name });
  const line: Partial<StrangerValues> = await LINES[oneOf(Object.keys(LINES) as (keyof typeof LINES)[], key)](
    card.system,
  );
  await updateCard(card, line);
}

async function modelFor({ system: { trade } }: Stranger): Promise<Npc | undefined> {
  const npcs: unknown[] = await packDocuments("npcs");
  return npcs.filter(isNpc).find((npc) => keyOf(npc) === trade.model);
}

/** Makes the actor, once. */
export async function keepStranger(card: Stranger): Promise<AnyActor> {
  mustBeGm();
  const model = await modelFor(card);
  const { actorId: _id, name, img, trade, manner, want, attitude } = card.system;
  if (model && !card.system.kept) {
    const data = foundry.utils.mergeObject(model.toObject(), {
      _id,
      name,
      img,
      folder: null,
      flags: { [SYSTEM_ID]: { key: "" } },
      prototypeToken: {
        name,
        texture: { src: img },
        actorLink: true,
        appendNumber: false,
        disposition: DISPOSITIONS[attitude === "hostile" ? "foe" : "neutral"],
      },
      system: {
        tactics: `${trade.name}. ${trade.text} ${manner}`,
        wants: want,
        attitude,
        goodAt: trade.goodAt,
        skillDm: Math.max(1, model.system.skillDm),
        rollsHp: false,
      },
    });
    await unlessBeaten(create(Actor.implementation, [data], { keepId: true }), () => card.system.kept !== null);
  }
  if (!card.system.kept) throw new Refusal("notSaved");
  return card.system.kept;
}
