import { createHash } from "node:crypto";
import { defineConfig, type Plugin } from "vite";

const server = process.env.OTYS_SERVER ?? "http://127.0.0.1:8080";

/** Names the build in index.html, by which an open tab tells that the server has a newer page. */
const nameTheBuild: Plugin = {
  name: "name-the-build",
  transformIndexHtml: {
    order: "post",
    handler: (_, { bundle = {} }) => {
      const hash = createHash("sha256");
      for (const [, file] of Object.entries(bundle).sort(([a], [b]) => a.localeCompare(b, "en")))
        hash.update(file.type === "chunk" ? file.code : file.source);
      return [
        { tag: "meta", attrs: { name: "otys-build", content: hash.digest("hex").slice(0, 16) }, injectTo: "head" },
      ];
    },
  },
};

export default defineConfig({
  plugins: [nameTheBuild],
  build: {
    rolldownOptions: {
      // The worker is a classic script, so it may share only types with the page.
      input: { app: "index.html", sw: "worker/sw.ts" },
      // The bundle is committed, so its names hold no hashes. The gateway revalidates by ETag instead.
      output: { entryFileNames: "[name].js", assetFileNames: "app[extname]" },
    },
    modulePreload: false,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
  },
  // The Host header stays the browser's, so the gateway sees calls from its own origin.
  server: {
    proxy: { "^/(otys\\.|streams$|qr.svg|site.json|sw.js)": { target: server, ws: true, changeOrigin: false } },
  },
});
