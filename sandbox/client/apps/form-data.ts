import type { Data } from "../../common/objects.js";

function valueOf(control: HTMLInputElement): unknown {
  if (control.type === "checkbox")
    return control.hasAttribute("value") ? (control.checked ? control.value : null) : control.checked;
  if (control.type !== "number" && control.dataset.dtype !== "Number") return control.value;
  return control.value === "" ? null : Number(control.value);
}

/** A form's named controls and editable pictures, as a flat object. Disabled ones are left out, and a repeated name gives an array. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLElement) {
    const controls = form.querySelectorAll<HTMLInputElement>(
      "[name]:not(button, :disabled, [type=radio]:not(:checked))",
    );
    for (const control of controls) {
      const name = control.getAttribute("name") ?? "";
      this.object[name] = name in this.object ? [this.object[name], valueOf(control)].flat() : valueOf(control);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]"))
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
  }
}
