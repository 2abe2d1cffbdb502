import { type AnyActor, type ChartItem, idOf } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { UNLISTED } from "../../state/card.js";
import { create, remove } from "../../state/documents.js";

/** Everything that a self-check makes is marked, so that nothing else is ever removed. */
const MARK = `flags.${SYSTEM_ID}.selfCheck`;

const isMarked = (document: object): boolean => foundry.utils.getProperty(document, MARK) === true;

/** Removes what a self-check has made, even one whose page was closed. Resolves to how many documents would not go. */
export async function removeLeftovers(): Promise<number> {
  const marked = [
    ...game.messages.filter(isMarked),
    ...game.scenes.filter(isMarked),
    ...game.actors.filter(isMarked),
    ...game.items.filter(isMarked),
  ];
  let failures = 0;
  for (const document of marked) await remove(document).catch(() => failures++);
  return failures;
}

/** A failed expectation. Its message is our own, so it can go into the report. */
export class Mismatch extends Error {}

export function expect(what: string, actual: unknown, expected: unknown = true): void {
  if (actual !== expected) throw new Mismatch(`${what}: ${String(actual)} ≠ ${String(expected)}`);
}

const PATIENCE = 4000;
const PAUSE = 25;

export const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, PAUSE));

/** Waits for something that a click or an event has set going. */
export async function eventually(what: string, holds: () => unknown): Promise<void> {
  for (let waited = 0; waited < PATIENCE && !holds(); waited += PAUSE) await pause();
  expect(what, Boolean(holds()));
}

/** Nobody else at the table sees the cards. */
export const SELF = { mode: "self", isModeNamed: true } as const;

export const GUN = { type: "weapon", system: { damage: "1d6", ammo: { kind: "bullets" } } };

/** Makes the temporary documents of a self-check. */
export class Scratch {
  readonly #ids: string[] = [];

  /** A check's cards name its actors, and the GM's own do not. They are silent, and are not listed for anyone else. */
  readonly #marking = hooks.on("preCreateChatMessage", (message: ChatMessage.Implementation) => {
    const data = JSON.stringify(message._source);
    if (this.#ids.some((id) => data.includes(id)))
      message.updateSource(foundry.utils.expandObject({ [MARK]: true, [UNLISTED]: true, sound: null }));
  });

  async #make<Made extends { id: string | null }>(Class: Parameters<typeof create>[0], data: object): Promise<Made> {
    const [made] = await create<Made>(Class, [
      { name: t("SelfCheck.temporary"), ...data, flags: { [SYSTEM_ID]: { selfCheck: true } } },
    ]);
    if (!made) throw new Mismatch("create");
    this.#ids.push(idOf(made));
    return made;
  }

  actor<Type extends AnyActor["type"]>(
    type: Type,
    system: object = {},
    items: object[] = [],
  ): Promise<Actor.OfType<Type>> {
    return this.#make(Actor.implementation, {
      type,
      system,
      items: items.map((item) => ({ name: t("SelfCheck.temporary"), ...item })),
    });
  }

  chart(system: object): Promise<ChartItem> {
    return this.#make(Item.implementation, { type: "chart", system });
  }

  scene(data: object): Promise<Scene.Implementation> {
    return this.#make(Scene.implementation, { navigation: false, active: false, ...data });
  }

  async clear(): Promise<void> {
    hooks.off("preCreateChatMessage", this.#marking);
    expect("not removed", await removeLeftovers(), 0);
  }
}
