import type { AnyActor } from "../../data/lookup.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { isCard } from "../../state/card.js";
import { create } from "../../state/documents.js";

const MARK = `flags.${SYSTEM_ID}.selfCheck`;

/** A failed expectation. Its message is our own, so it can go into the report. */
export class Mismatch extends Error {}

export function expect(what: string, actual: unknown, expected: unknown = true): void {
  if (actual !== expected) throw new Mismatch(`${what}: ${String(actual)} ≠ ${String(expected)}`);
}

const isMarked = (document: object): boolean => foundry.utils.getProperty(document, MARK) === true;

/** Makes the temporary documents of a self-check. Each is marked, so that nothing else is ever removed. */
export class Scratch {
  readonly #messages: (string | null)[] = [];

  async #make<Made>(Class: Parameters<typeof create>[0], data: object): Promise<Made> {
    const [made] = await create<Made>(Class, [
      { name: t("SelfCheck.temporary"), ...data, flags: { [SYSTEM_ID]: { selfCheck: true } } },
    ]);
    if (!made) throw new Mismatch("create");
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

  scene(data: object): Promise<Scene.Implementation> {
    return this.#make(Scene.implementation, { navigation: false, active: false, ...data });
  }

  /** Notes a card for removal. */
  async card<Card extends { id: string | null }>(posted: Promise<Card>): Promise<Card> {
    const card = await posted;
    this.#messages.push(card.id);
    return card;
  }

  /** Also removes what an earlier run left behind when its page was closed. */
  async clear(): Promise<void> {
    const actors = game.actors.filter(isMarked);
    const about = (message: unknown) =>
      isCard(message) && actors.some(({ uuid }) => JSON.stringify(message.system).includes(uuid));
    const messages = game.messages.filter((message) => this.#messages.includes(message.id) || about(message));
    const doomed: { delete(): Promise<unknown> }[] = [...messages, ...game.scenes.filter(isMarked), ...actors];
    const failures = [];
    for (const document of doomed) failures.push(await document.delete().then(() => null, String));
    expect("not removed", failures.filter(Boolean).length, 0);
  }
}
