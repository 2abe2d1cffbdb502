import type { Data } from "../../common/objects.js";
import { Roll } from "../dice.js";
import { fromUuid } from "../packs.js";
import { draggable, h } from "../ui/dom.js";

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: object) => Promise<HTMLElement | null>;
  onRender?: (element: HTMLElement) => void;
}

export const enrichers: Enricher[] = [];

const contentLinks: Enricher = {
  pattern: /@UUID\[([^\]]+)\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label]) {
    const target = await fromUuid(uuid);
    return h(
      target ? "a.content-link" : "a.content-link.broken",
      { href: "#", "data-uuid": uuid },
      label ?? target?.name ?? uuid,
    );
  },
};

const inlineRolls: Enricher = {
  pattern: /\[\[([^/\]][^\]]*)\]\]/g,
  async enricher([, formula = ""], { rollData }: { rollData?: Data }) {
    return h("a.inline-roll", {}, String((await new Roll(formula, rollData).evaluate()).total));
  },
};

async function enrichNode(node: Text, { id, pattern, enricher, onRender }: Enricher, options: object): Promise<void> {
  for (const match of [...node.data.matchAll(pattern)].reverse()) {
    const element = await enricher(match, options);
    if (!element) continue;
    const matched = node.splitText(match.index);
    matched.splitText(match[0].length);
    matched.replaceWith(id && onRender ? h("enriched-content", { enricher: id }, element) : element);
  }
}

/** The result is a string again, so listeners that an enricher attached are lost. */
export async function enrichHTML(html: string, options: { secrets?: boolean } = {}): Promise<string> {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  if (!options.secrets) for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  for (const enricher of [contentLinks, inlineRolls, ...enrichers]) {
    const walker = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    const nodes: Text[] = [];
    while (walker.nextNode()) nodes.push(walker.currentNode as Text);
    for (const node of nodes) await enrichNode(node, enricher, options);
  }
  return body.innerHTML;
}

class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

/** A plain stand-in for the rich-text editor. While it is open, its value is what has been typed. Closing its window does not save it. */
class ProseMirror extends HTMLElement {
  static formAssociated = true;

  #shown: Node[] = [];

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.querySelector("[contenteditable]")?.innerHTML ?? this.getAttribute("value") ?? "";
  }

  connectedCallback(): void {
    if (this.querySelector(".editor-content")) return;
    const toggle = h("button.toggle.fa-solid.fa-pen", {
      type: "button",
      "aria-label": "Edit text",
      onclick: () => this.#edit(),
    });
    this.replaceChildren(h("div.editor-content", {}, ...this.childNodes), toggle);
  }

  #edit(): void {
    const area = h("div.editor-content", { contenteditable: "true", role: "textbox", "aria-label": "Text" });
    area.innerHTML = this.value;
    this.#shown = [...this.childNodes];
    this.classList.add("active");
    this.replaceChildren(area, h("button", { type: "button", onclick: () => this.#save() }, "Save text"));
    area.focus();
    this.dispatchEvent(new Event("open"));
  }

  /** An editor that is closed unedited fires no change. */
  #save(): void {
    const { value } = this;
    const edited = value !== this.getAttribute("value");
    this.setAttribute("value", value);
    this.classList.remove("active");
    this.replaceChildren(...this.#shown);
    if (edited) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

customElements.define("enriched-content", EnrichedContent);
customElements.define("prose-mirror", ProseMirror);

const linkAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("a.content-link");

document.addEventListener("pointerdown", (event) => {
  const link = linkAt(event);
  const uuid = link?.dataset.uuid ?? "";
  if (link) draggable(link, () => ({ type: uuid.split(".").at(-2), uuid }));
});

document.addEventListener("click", async (event) => {
  const uuid = linkAt(event)?.dataset.uuid;
  if (!uuid) return;
  event.preventDefault();
  const target = await fromUuid(uuid);
  const isPage = target?.documentName === "JournalEntryPage";
  await (isPage ? target.parent : target)?.sheet?.render({ force: true, ...(isPage && { pageId: target.id }) });
});
