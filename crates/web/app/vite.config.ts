import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";

// `npm run dev` works against a running room, which refuses any origin but its own.
const room = process.env.QIPAI_ROOM ?? "http://127.0.0.1:7788";

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  build: { modulePreload: { polyfill: false }, assetsInlineLimit: 0 },
  server: { proxy: { "/api": { target: room, ws: true, changeOrigin: true, headers: { origin: room } } } },
});
