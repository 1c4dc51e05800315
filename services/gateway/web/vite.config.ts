import { defineConfig } from "vite";

const server = process.env.OTYS_SERVER ?? "http://127.0.0.1:8080";

export default defineConfig({
  build: {
    // The bundle is committed, so its names hold no hashes. The gateway revalidates by ETag instead.
    rolldownOptions: { output: { entryFileNames: "app.js", assetFileNames: "app[extname]" } },
    modulePreload: false,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
  // The Host header stays the browser's, so the gateway sees calls from its own origin.
  server: { proxy: { "^/(otys\\.|streams$|qr.svg|site.json)": { target: server, ws: true, changeOrigin: false } } },
});
