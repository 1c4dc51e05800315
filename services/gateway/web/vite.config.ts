import { createHash } from "node:crypto";
import { defineConfig, type BuildEnvironmentOptions, type Plugin } from "vite";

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

const isOfTheBoard = (file: string) => /\/src\/game\/(board|end|match|play)\//.test(file);

const page: BuildEnvironmentOptions = {
  rolldownOptions: {
    output: {
      entryFileNames: "app.js",
      assetFileNames: "app[extname]",
      // A part's name has a hash, so that a tab from before an upgrade never runs a part that does not fit it.
      chunkFileNames: "parts/[name]-[hash].js",
      // Each file costs a connection, so what pages share comes in a few parts instead of dozens.
      codeSplitting: {
        groups: [
          { name: "app", tags: ["$initial"], priority: 2 },
          { name: "shared", minShareCount: 2, test: (file) => !isOfTheBoard(file), priority: 1 },
          { name: "board", minShareCount: 2 },
        ],
      },
    },
  },
  cssCodeSplit: false,
  modulePreload: { polyfill: false },
};

// The worker is a classic script, so it is built by itself and imports nothing.
const worker: BuildEnvironmentOptions = {
  rolldownOptions: { input: "worker/sw.ts", output: { entryFileNames: "sw.js" } },
  emptyOutDir: false,
  copyPublicDir: false,
};

export default defineConfig({
  plugins: [nameTheBuild],
  builder: {},
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, reportCompressedSize: false },
  environments: { client: { build: page }, worker: { consumer: "client", build: worker } },
  // The Host header stays the browser's, so the gateway sees calls from its own origin.
  server: {
    proxy: { "^/(otys\\.|streams$|qr.svg|site.json|sw.js)": { target: server, ws: true, changeOrigin: false } },
  },
});
