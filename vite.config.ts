import { defineConfig } from "vite";

// Saved rolls and sheet choices are looked up by the names of their classes.
const keepNames = { class: true, function: false };

// One request each, where many small chunks would be fetched one after another.
const USED_TOGETHER = [
  { name: "sheet", test: /sheets[\\/]context[\\/](index|character[\\/](index|header|play))\./ },
  { name: "cards", test: /features[\\/](throws|attacks|damage)[\\/]view\./ },
  {
    name: "writes",
    test: /(state[\\/](change|plans|post)|features[\\/](throws|attacks|damage)[\\/](actions|apply|clicks))\./,
  },
];

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    target: "es2023",
    cssTarget: ["chrome122", "firefox127"],
    sourcemap: true,
    assetsDir: "",
    lib: { entry: "src/main.ts", formats: ["es"], fileName: () => "starthrow.js", cssFileName: "starthrow" },
    rolldownOptions: {
      output: {
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: true },
        chunkFileNames: "chunks/[hash].js",
        // Foundry may load the entry with a query string, so a chunk that imported it would run it twice.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"] }, ...USED_TOGETHER] },
      },
    },
  },
});
