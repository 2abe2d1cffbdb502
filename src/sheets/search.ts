import { searchable } from "../rules/formula.js";

/** The search boxes of a sheet's long lists. What is typed in one outlives a redraw. */
export class Searches {
  readonly #typed = new Map<string, string>();

  bind(content: HTMLElement): void {
    for (const box of content.querySelectorAll<HTMLInputElement>("[data-search]")) {
      const { search: list = "" } = box.dataset;
      box.value = this.#typed.get(list) ?? "";
      box.oninput = () => {
        this.#typed.set(list, box.value);
        narrow(box);
      };
      // It is no part of the form.
      box.onchange = (event) => event.stopPropagation();
      narrow(box);
    }
  }
}

function narrow(box: HTMLInputElement): void {
  const wanted = searchable(box.value);
  for (const row of box.closest(".st-panel")?.querySelectorAll<HTMLElement>(".st-row") ?? [])
    row.hidden = !searchable(row.querySelector(".st-grow")?.textContent ?? "").includes(wanted);
}
