import { asText, type Data } from "../../common/objects.js";
import type { ActiveEffect } from "../documents/effect.js";
import { configOf } from "../documents/registry.js";
import type { JournalEntry, Macro, RollTable } from "../documents/simple.js";
import { button, h } from "../ui/dom.js";
import { ApplicationV2, type RenderOptions } from "./application.js";
import { DocumentSheetV2 } from "./sheets.js";
import { enrichHTML } from "./text-editor.js";

async function richText(html: string, secrets: boolean): Promise<HTMLElement> {
  const article = h("article.journal-page-content", { tabindex: "0" });
  article.innerHTML = await enrichHTML(html, { secrets });
  return article;
}

/** A window that only shows a document. Buttons in its text are disabled for readers, and its own stay alive. */
class Viewer<Kind extends JournalEntry | Macro | RollTable | ActiveEffect> extends DocumentSheetV2<Kind> {
  static override DEFAULT_OPTIONS: object = { position: { width: 420 } };
  override _toggleDisabled(): void {
    for (const control of this.element.querySelectorAll("article button")) control.toggleAttribute("disabled", true);
  }
}

class JournalViewer extends Viewer<JournalEntry> {
  static override DEFAULT_OPTIONS: object = { position: { width: 720, height: 640 }, window: { resizable: true } };
  #pageId: unknown;

  override async _renderHTML(_context: Data, { pageId }: RenderOptions): Promise<HTMLElement> {
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const page = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const contents = pages.map(({ id, name }) =>
      button(name, () => this.render({ pageId: id }), { "aria-current": String(id === page?.id) }),
    );
    const article = await richText(page?.text.content ?? "", this.document.isOwner);
    article.prepend(h("h2", {}, page?.name ?? ""));
    return h("div.journal", {}, h("nav", { "aria-label": "Pages" }, ...contents), article);
  }
}

class TableViewer extends Viewer<RollTable> {
  override _renderHTML(): Promise<HTMLElement> {
    return richText(
      this.document.results
        .map(({ name, range, description }) => `<h3>${[...new Set(range)].join(" to ")}: ${name}</h3>${description}`)
        .join(""),
      false,
    );
  }
}

class MacroViewer extends Viewer<Macro> {
  override async _renderHTML(): Promise<HTMLElement> {
    return h(
      "div",
      {},
      h("pre", {}, this.document.command),
      button("Execute macro", () => this.document.execute()),
    );
  }
}

class EffectViewer extends Viewer<ActiveEffect> {
  override async _renderHTML(): Promise<HTMLElement> {
    const lines = this.document.operations.map(({ key, type, value }) => `${key}: ${type} ${value}`);
    return h(
      "div",
      {},
      h("pre", {}, lines.join("\n")),
      h("p", {}, "The sandbox shows an effect's changes, but has no editor for them."),
    );
  }
}

configOf("JournalEntry").sheets.base = JournalViewer;
configOf("RollTable").sheets.base = TableViewer;
configOf("Macro").sheets.base = MacroViewer;
configOf("ActiveEffect").sheets.base = EffectViewer;

export class ImagePopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = { classes: ["image-popout"], position: { width: 420 } };

  override async _renderHTML(): Promise<HTMLElement> {
    return h("img", { src: asText(this.options.src), alt: this.title });
  }
}
