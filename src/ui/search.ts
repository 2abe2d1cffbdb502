import { searchable } from "../rules/formula.js";

/** The search boxes of a window's long lists. What is typed in one outlives a redraw. */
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
  const rows = [...(box.closest(".st-searched")?.querySelectorAll<HTMLElement>(".st-row, .st-choice") ?? [])];
  for (const row of rows) row.hidden = !searchable((row.querySelector(".st-grow") ?? row).textContent).includes(wanted);
  box.nextElementSibling?.toggleAttribute(
    "hidden",
    rows.some(({ hidden }) => !hidden),
  );
}
