import { asText, type Data } from "../../common/objects.js";
import { type DocumentName, WORLD_PACK } from "../../common/protocol.js";
import { DialogV2 } from "../apps/dialog.js";
import { FormDataExtended } from "../apps/form-data.js";
import { Actor } from "../documents/actor.js";
import { currentUser, type Document } from "../documents/document.js";
import { configOf, worldOf } from "../documents/registry.js";
import type { User } from "../documents/user.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { fromUuid, packs } from "../packs.js";
import { isV14, welcome } from "../socket.js";
import { button, draggable, h, popUp } from "./dom.js";

function entry({ name, img, uuid }: Data | Document, type: DocumentName): HTMLElement {
  const open = async () => (await fromUuid(asText(uuid)))?.sheet?.render({ force: true });
  const link = h(
    "button",
    { type: "button", onclick: open },
    asText(img) && h("img", { src: asText(img), alt: "", loading: "lazy" }),
    asText(name),
  );
  return draggable(h("li", {}, link), () => ({ type, uuid }));
}

async function create(documentName: DocumentName): Promise<void> {
  const types = Object.keys(welcome.manifest.documentTypes[documentName] ?? {});
  const options = types.map(
    (type) => `<option value="${type}">${i18n.localize(`TYPES.${documentName}.${type}`)}</option>`,
  );
  const hints = types
    .filter(() => isV14)
    .map((type) => `<p class="hint" data-type="${type}">${i18n.localize(`TYPES.HINTS.${documentName}.${type}`)}</p>`);
  // Cleaning drops a control whose name would hide a property of its form, such as `name` or `title`.
  const content = `<label>Name <input name="called" autofocus></label><label>Type <select name="type">${options.join("")}</select></label>${hints.join("")}`;
  const callback = async (_event: Event, control: HTMLElement) => {
    const { called, type } = new FormDataExtended(control.closest("form") as HTMLElement).object;
    const created = (await configOf(documentName).documentClass.create({
      name: called || documentName,
      type,
    })) as Document;
    await created.sheet?.render({ force: true });
  };
  const dialog = {
    content,
    window: { title: `Create ${documentName}` },
    buttons: [{ action: "create", label: "Create", callback }],
  };
  const showHint = (form: HTMLElement) => {
    for (const hint of form.querySelectorAll<HTMLElement>(".hint"))
      hint.hidden = hint.dataset.type !== form.querySelector("select")?.value;
  };
  Hooks.once("renderDialogV2", (_dialog: unknown, form: HTMLElement) => {
    form.oninput = () => showHint(form);
    showHint(form);
  });
  await DialogV2.wait(dialog);
}

function showEntryMenu(event: MouseEvent, document: Document): void {
  event.preventDefault();
  const players = worldOf<User>("User").filter(({ isGM }) => !isGM);
  const menu = popUp(
    event,
    ...players.map(({ id, name }) => button(`Give to ${name}`, () => document.update({ [`ownership.${id}`]: 3 }))),
    button("Duplicate", () => document.clone({ name: `${document.name} (Copy)` }, { save: true })),
    document.documentName === "Actor" &&
      button("Copy to the world's compendium", () => Actor.create(document.toObject(), { pack: WORLD_PACK })),
    button("Delete", () => document.delete()),
  );
  menu.onclick = () => menu.remove();
}

export function directoryPanel(documentName: DocumentName): HTMLElement {
  const { isGM } = currentUser<User>();
  const rows = worldOf(documentName)
    .filter(({ visible }) => visible)
    .map((document) =>
      Object.assign(entry(document, documentName), {
        oncontextmenu: isGM ? (event: MouseEvent) => showEntryMenu(event, document) : null,
      }),
    );
  const folders = worldOf("Folder")
    .filter(({ type }) => isGM && type === documentName)
    .map((folder) => entry(folder, "Folder"));
  const creatable = isGM && documentName in welcome.manifest.documentTypes;
  const actions = h(
    "div.header-actions",
    {},
    creatable && button(`Create ${documentName}`, () => create(documentName)),
  );
  const panel = h("div", {}, h("div.directory-header", {}, actions), h("ol.entries", {}, ...folders, ...rows));
  Hooks.callAll(`render${documentName}Directory`, {}, panel, {}, {});
  return panel;
}

export function compendiumPanel(): HTMLElement {
  const lists = packs
    .filter(({ visible }) => visible)
    .map(({ title, index, documentName }) =>
      h("details", {}, h("summary", {}, title), h("ol.entries", {}, ...index.map((one) => entry(one, documentName)))),
    );
  return h("div", {}, ...lists);
}
