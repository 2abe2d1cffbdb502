import { type Data, deepClone } from "../../common/objects.js";
import type { ApplicationV2, RenderOptions } from "./application.js";
import { loadTemplates, renderTemplate } from "./templates.js";

type Parts = Record<string, { template: string; templates?: string[]; scrollable?: string[] }>;

const scrollers = (part: Element, selectors: string[] = []) =>
  selectors.map((selector) => (selector ? part.querySelector(selector) : part));

/** Swaps a part for its new rendering. Scrolling survives, and so does focus on a control with an id or a name. */
function swap(previous: Element, next: Element, scrollable: string[] | undefined): void {
  const focused = previous.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const selector = focused?.id ? `#${CSS.escape(focused.id)}` : name && `[name="${name}"]`;
  const offsets = scrollers(previous, scrollable).map((scroller) => scroller?.scrollTop ?? 0);
  previous.replaceWith(next);
  scrollers(next, scrollable).forEach((scroller, index) => scroller?.scrollTo({ top: offsets[index] ?? 0 }));
  if (selector) next.querySelector<HTMLElement>(selector)?.focus();
}

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Parts = {};
    #parts: Parts = {};

    _configureRenderParts(_options: RenderOptions): Parts {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Map<string, Element>> {
      const rendered = new Map<string, Element>();
      // Every part loads its templates, drawn or not.
      await loadTemplates(
        Object.values(this.#parts).flatMap(({ template, templates = [] }) => [template, ...templates]),
      );
      for (const [id, { template }] of Object.entries(this.#parts)) {
        if (!options.parts?.includes(id)) continue;
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(template, await this._preparePartContext(id, context, options));
        const [root, ...others] = holder.children;
        if (!root || others.length > 0) throw new Error(`Template part "${id}" must render a single HTML element.`);
        root.setAttribute("data-application-part", id);
        rendered.set(id, root);
      }
      return rendered;
    }

    override _replaceHTML(result: Map<string, Element>, content: HTMLElement): void {
      for (const [id, next] of result) {
        const previous = content.querySelector(`[data-application-part="${id}"]`);
        if (previous) swap(previous, next, this.#parts[id]?.scrollable);
        else content.append(next);
      }
    }
  };
}
