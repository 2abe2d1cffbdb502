import { defineConfig } from "vite";

// Saved rolls and sheet choices are looked up by the names of their classes.
const keepNames = { class: true, function: false };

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
      },
    },
  },
});
