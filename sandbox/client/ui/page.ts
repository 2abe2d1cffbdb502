import type { Landed } from "../../common/protocol.js";
import { instances } from "../apps/application.js";
import { Hooks } from "../hooks.js";
import { runBindings } from "../keybindings.js";
import { disconnected, userName, welcome } from "../socket.js";
import { mountChat } from "./chat.js";
import { compendiumPanel, directoryPanel } from "./directories.js";
import { button, h, region, select } from "./dom.js";
import { drawGrid } from "./grid.js";
import { drawHotbar } from "./hotbar.js";
import { tokenTools } from "./scene-controls.js";
import { settingsPanel } from "./settings-panel.js";
import { showTooltips } from "./tooltip.js";
import { trackerPanel } from "./tracker.js";

const PANELS: Record<string, () => HTMLElement> = {
  Actors: () => directoryPanel("Actor"),
  Items: () => directoryPanel("Item"),
  Journal: () => directoryPanel("JournalEntry"),
  Combat: trackerPanel,
  Compendiums: compendiumPanel,
  Settings: settingsPanel,
};
const STATIC_PANELS = ["Compendiums", "Settings"];
let panel = "Actors";

function drawSidebar(): void {
  const show = (name: string) => {
    panel = name;
    drawSidebar();
  };
  region("sidebar-tabs").replaceChildren(
    ...Object.keys(PANELS).map((name) => button(name, () => show(name), { "aria-current": String(name === panel) })),
  );
  region("sidebar-panel").replaceChildren(PANELS[panel]?.() ?? "");
}

function setTheme(theme: string): void {
  localStorage.setItem("theme", theme);
  document.body.className = `theme-${theme}`;
}

/** Runs a drawing at most once a frame, however many writes ask for it. */
function eachFrame(draw: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    requestAnimationFrame(() => {
      waiting = false;
      draw();
    });
  };
}

/** Key bindings, such as Space, Tab, Escape and the arrows, are skipped while a form control or a marked element has focus. */
function onKey(event: KeyboardEvent): void {
  if (
    document.activeElement?.matches(
      "input, select, textarea, form button, [contenteditable], [data-keyboard-focus=true]",
    )
  )
    return;
  if (runBindings(event.code) || /^( |Tab|Escape|Arrow\w+)$/.test(event.key)) event.preventDefault();
  if (event.key === " ") region("paused").toggleAttribute("hidden");
  if (event.key === "Escape") for (const app of instances.values()) void app.close();
}

export async function mountPage(): Promise<void> {
  const theme = new URLSearchParams(location.search).get("theme") ?? localStorage.getItem("theme") ?? "dark";
  setTheme(theme);
  region("controls").append(
    `behaves as v${welcome.generation}`,
    select(
      "User",
      { gm: "Gamemaster", player1: "Player 1", player2: "Player 2", player3: "Player 3" },
      userName,
      (user) => location.assign(`?user=${user}`),
    ),
    select("Theme", { dark: "Dark", light: "Light" }, theme, setTheme),
    select(
      "Font size",
      { 16: "Normal font", 20: "Large font" },
      "16",
      (size) => (document.documentElement.style.fontSize = `${size}px`),
    ),
  );
  region("controls").append(...tokenTools());
  document.addEventListener("keydown", onKey);
  showTooltips();
  void disconnected.then(() => {
    const warning =
      "The connection to the sandbox is lost, and nothing more is saved. Start it again, and then reload.";
    document.body.append(
      h(
        "div.disconnected",
        { role: "alert" },
        warning,
        button("Reload", () => location.reload()),
      ),
    );
  });

  const [grid, sidebar] = [eachFrame(drawGrid), eachFrame(drawSidebar)];
  Hooks.on("controlToken", grid);
  Hooks.on("targetToken", grid);
  Hooks.on("refreshToken", grid);
  Hooks.on("canvasPan", (_canvas: unknown, { x, y }: { x: number; y: number }) => {
    const view = region("grid").parentElement;
    view?.scrollTo(x - view.clientWidth / 2, y - view.clientHeight / 2);
  });
  Hooks.on("sandboxLanded", ({ documentName, pack }: Landed) => {
    if (documentName === "ChatMessage") return;
    if (documentName === "User" || documentName === "Macro") drawHotbar();
    if (pack || !STATIC_PANELS.includes(panel)) sidebar();
    grid();
  });
  drawSidebar();
  drawGrid();
  drawHotbar();
  await mountChat();
}
