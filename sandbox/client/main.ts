import "@fortawesome/fontawesome-free/css/fontawesome.css";
import "@fortawesome/fontawesome-free/css/solid.css";
import "./page.css";
import "./apps/file-picker.js";
import "./apps/viewers.js";
import { boot } from "./boot.js";
import { welcome } from "./socket.js";
import { h } from "./ui/dom.js";
import { mountPage } from "./ui/page.js";

const { manifest } = welcome;
const systemUrl = (path: string) => `/systems/${manifest.id}/${path}`;

const imports = manifest.styles.map(({ src }) => `@import url("${systemUrl(src)}") layer(system);`);
document.head.append(h("style", {}, imports.join("\n")));
for (const module of manifest.esmodules) await import(/* @vite-ignore */ systemUrl(module));

await boot(mountPage);
