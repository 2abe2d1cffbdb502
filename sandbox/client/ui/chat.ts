import { type Data, escapeHTML } from "../../common/objects.js";
import { ApplicationV2 } from "../apps/application.js";
import { Roll } from "../dice.js";
import { applyMode, ChatMessage, MODES } from "../documents/message.js";
import { worldOf } from "../documents/registry.js";
import { Hooks } from "../hooks.js";
import { MODE_SETTING, settings } from "../settings.js";
import { isV14 } from "../socket.js";
import { showMenu } from "./context-menu.js";
import { button, h, region, select } from "./dom.js";
import { notifications } from "./notifications.js";

/** Only the newest messages are rendered. */
const BATCH = 50;
const MODE_LABELS = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];

const log = h("ol.chat-log.themed.theme-light", { "aria-label": "Messages", tabindex: "0" });
const messageAt = (id = "") => worldOf<ChatMessage>("ChatMessage").get(id);
const copiesOf = ({ id }: ChatMessage) => document.querySelectorAll(`.chat-message[data-message-id="${id}"]`);

let queue = Promise.resolve();
const withActorLock = (task: () => Promise<unknown>) => (queue = queue.then(task).then(() => {}, reportError));

async function post(message: ChatMessage): Promise<void> {
  if (!message.visible) return;
  log.append(await message.renderHTML());
  while (log.children.length > BATCH) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

class ChatPopout extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    classes: ["themed", "theme-light"],
    window: { title: "Message" },
    position: { width: 310 },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    return h("ol.chat-log", {}, await (this.options.message as ChatMessage).renderHTML());
  }
}

export const chat = {
  async processMessage(text: string): Promise<unknown> {
    const data: Data = { speaker: {} };
    if (!Hooks.call("chatMessage", chat, text, data)) return undefined;
    const plain = new DOMParser().parseFromString(text, "text/html").body.textContent.trim();
    const [, command, formula] = /^\/(\w+)\s*(.*)$/s.exec(plain) ?? [];
    if (!command) return ChatMessage.create({ content: text });
    if (command !== "r" && command !== "roll") throw new Error(`/${command} is not a valid chat message command.`);
    return ChatMessage.create(
      applyMode({ rolls: [await new Roll(formula).evaluate()] }, String(settings.get("core", MODE_SETTING))),
    );
  },
};

const submit = (text: string) =>
  chat.processMessage(text).catch((error: Error) => notifications.error(escapeHTML(error.message)));

function onInputKey(event: Event): void {
  const input = event.target as HTMLTextAreaElement;
  if (!(event instanceof KeyboardEvent) || event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  // v14's input is a rich-text editor, so it sends escaped paragraphs.
  const paragraphs = input.value.split("\n").map((line) => `<p>${escapeHTML(line).replaceAll("  ", " &nbsp;")}</p>`);
  if (input.value.trim()) void submit(isV14 ? paragraphs.join("") : input.value);
  input.value = "";
}

export function mountChat(): Promise<void> {
  const entries: Data[] = [];
  Hooks.callAll("getChatMessageContextOptions", chat, entries);
  log.oncontextmenu = (event) => {
    const target = (event.target as Element).closest<HTMLElement>(".chat-message");
    const message = messageAt(target?.dataset.messageId);
    if (!target || !message) return;
    showMenu(
      event,
      target,
      entries,
      message.getFlag("core", "canPopout") === true &&
        button("Pop out message", () => new ChatPopout({ message }).render({ force: true })),
      message.isOwner && button("Delete message", () => message.delete()),
    );
  };

  const modes = Object.fromEntries(MODES.map((mode, index) => [mode, MODE_LABELS[index] ?? mode]));
  region("chat").append(
    log,
    select("Roll mode", modes, settings.get("core", MODE_SETTING), (mode) => settings.set("core", MODE_SETTING, mode)),
    h("textarea", {
      "aria-label": "Chat message",
      placeholder: "Type /starthrow for the commands",
      onkeydown: onInputKey,
    }),
  );

  Hooks.on("sandboxChatMacro", submit);
  Hooks.on("createChatMessage", (message: ChatMessage) => withActorLock(() => post(message)));
  Hooks.on("updateChatMessage", (message: ChatMessage) =>
    withActorLock(async () => {
      for (const copy of copiesOf(message)) copy.replaceWith(await message.renderHTML());
    }),
  );
  Hooks.on("deleteChatMessage", (message: ChatMessage) =>
    withActorLock(async () => copiesOf(message).forEach((copy) => copy.remove())),
  );
  // One message that fails stops the rest of its batch.
  return withActorLock(async () => {
    for (const message of worldOf<ChatMessage>("ChatMessage").contents.slice(-BATCH)) await post(message);
  });
}

/** Resolves once the log shows every message that has arrived. */
export const chatDrawn = (): Promise<void> => queue;
