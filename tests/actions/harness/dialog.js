export const words = ({ textContent }) => textContent.replace(/\s+/g, " ").trim();

/** A dialog that a tab has open. */
export class Dialog {
  constructor(tab, element) {
    Object.assign(this, { tab, element });
    // happy-dom does not start a list on the option that its markup selects.
    for (const option of element.querySelectorAll("option[selected]")) {
      const { parentElement: list, value } = option;
      option.removeAttribute("selected");
      list.value = value;
    }
  }

  get text() {
    return words(this.element);
  }

  /** The labels of the tick boxes that are in sight. */
  get choices() {
    return [...this.element.querySelectorAll(".st-tick:not([hidden])")].map(words);
  }

  control(label) {
    const found = [...this.element.querySelectorAll("label")].find((one) => words(one).startsWith(label));
    if (!found) throw new Error(`There is no ${label} in: ${this.text}`);
    return found.querySelector("input, select");
  }

  /** Ticks a box, types a text, or picks the option that starts with one. */
  async fill(label, value = true) {
    const control = this.control(label);
    const option = [...(control.options ?? [])].find((one) => words(one).startsWith(value));
    Object.assign(control, typeof value === "boolean" ? { checked: value } : { value: option?.value ?? value });
    control.dispatchEvent(new this.tab.Event("input", { bubbles: true }));
    await this.tab.table.idle();
  }

  async press(name) {
    const buttons = [...this.element.querySelectorAll("button")];
    const button = buttons.find((one) =>
      name ? [words(one), one.getAttribute("aria-label")].includes(name) : one.type === "submit",
    );
    if (!button) throw new Error(`There is no ${name} in: ${this.text}`);
    button.click();
    await this.tab.table.idle();
  }

  async choose(...labels) {
    for (const label of labels) await this.fill(label);
    await this.press();
  }
}
