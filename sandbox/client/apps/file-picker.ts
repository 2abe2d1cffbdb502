import { h } from "../ui/dom.js";

/** A path can be typed. There are no files to browse. */
class FilePicker extends HTMLElement {
  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get value(): string {
    return this.querySelector("input")?.value ?? "";
  }

  connectedCallback(): void {
    const onchange = (event: Event) => {
      event.stopPropagation();
      this.dispatchEvent(new Event("change", { bubbles: true }));
    };
    this.replaceChildren(h("input", { type: "text", value: this.getAttribute("value") ?? "", onchange }));
  }
}

customElements.define("file-picker", FilePicker);
