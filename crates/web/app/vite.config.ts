import { svelte } from "@sveltejs/vite-plugin-svelte";
import { type BuildEnvironmentOptions, defineConfig } from "vite";

// `npm run dev` works against a running room, which refuses any origin but its own.
const room = process.env.QIPAI_ROOM ?? "http://127.0.0.1:7788";

const app: BuildEnvironmentOptions = { modulePreload: { polyfill: false }, assetsInlineLimit: 0 };
/** The table for a chat, which the room joins into one page. */
const embed: BuildEnvironmentOptions = {
  emptyOutDir: false,
  lib: {
    entry: "src/chat/main.ts",
    name: "qipai",
    formats: ["iife"],
    fileName: () => "embed.js",
    cssFileName: "embed",
  },
};

export default defineConfig(({ mode }) => ({
  plugins: [svelte({ configFile: false })],
  build: mode === "embed" ? embed : app,
  server: { proxy: { "/api": { target: room, ws: true, changeOrigin: true, headers: { origin: room } } } },
}));
