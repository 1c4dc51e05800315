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

/** The generated code has each contract's descriptor in base64, which compresses far worse than its bytes do. */
const plainDescriptors: Plugin = {
  name: "plain-descriptors",
  apply: "build",
  transform: {
    filter: { id: /_pb\.[jt]s$/ },
    handler: (code) =>
      code.replace(
        /fileDesc\(\s*"([^"]+)"/,
        (_, base64: string) => `fileDesc(/*@__PURE__*/ btoa(${JSON.stringify(atob(base64))})`,
      ),
  },
};

interface Graph {
  getModuleInfo: (file: string) => { importers: string[] } | null;
}

const drawsABoard = /\/(Match|Tutorial|Study|Puzzle|Lessons)Page\.tsx$/;

/** Most first visits are to the home page or to a game. What other pages share is left to the bundler. */
function sharedPart(file: string, graph: Graph): string | undefined {
  if (file.includes("/i18n/")) return "common";
  const users = new Set([file]);
  for (const user of users) for (const importer of graph.getModuleInfo(user)?.importers ?? []) users.add(importer);
  const pages = [...users].filter((user) => /Pages?\.tsx$/.test(user));
  if (pages.some((page) => page.endsWith("/MatchPage.tsx"))) {
    if (pages.every((page) => drawsABoard.test(page))) return "board";
    // A review or a puzzle has no talk and no friends.
    return pages.some((page) => /\/(Study|Puzzle)Page\.tsx$/.test(page)) ? "common" : "company";
  }
  return pages.some((page) => page.endsWith("/HomePage.tsx")) ? "home" : undefined;
}

const page: BuildEnvironmentOptions = {
  rolldownOptions: {
    output: {
      entryFileNames: "app.js",
      assetFileNames: "parts/[name]-[hash][extname]",
      // A part's name has a hash, so that a tab from before an upgrade never runs a part that does not fit it.
      chunkFileNames: "parts/[name]-[hash].js",
      // Each file costs a connection, so a first visit gets a few parts instead of dozens.
      codeSplitting: {
        groups: [
          { name: "app", tags: ["$initial"], priority: 1 },
          { name: sharedPart, debugName: "shared", minShareCount: 2, includeDependenciesRecursively: false },
        ],
      },
    },
  },
  modulePreload: { polyfill: false },
  // The libraries' notices, which a release copies from here.
  license: { fileName: "LICENSES.txt" },
};

// The worker is a classic script, so it is built by itself and imports nothing.
const worker: BuildEnvironmentOptions = {
  rolldownOptions: { input: "worker/sw.ts", output: { entryFileNames: "sw.js" } },
  emptyOutDir: false,
  copyPublicDir: false,
};

// The embeds are built by themselves, so that they change nothing in the parts that the site's pages load.
const embeds: BuildEnvironmentOptions = {
  rolldownOptions: {
    input: "embed.html",
    output: {
      entryFileNames: "parts/embed-[hash].js",
      assetFileNames: "parts/embed-[name]-[hash][extname]",
      chunkFileNames: "parts/embed-[name]-[hash].js",
      codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] },
    },
  },
  modulePreload: { polyfill: false },
  emptyOutDir: false,
  copyPublicDir: false,
};

export default defineConfig({
  plugins: [nameTheBuild, plainDescriptors],
  builder: {},
  define: { EMBEDDED: false },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, reportCompressedSize: false },
  environments: {
    client: { build: page },
    embeds: { consumer: "client", build: embeds, define: { EMBEDDED: true } },
    worker: { consumer: "client", build: worker },
  },
  // The Host header stays the browser's, so the gateway sees calls from its own origin.
  server: {
    proxy: { "^/(otys\\.|streams$|qr.svg|badge/|site.json|sw.js)": { target: server, ws: true, changeOrigin: false } },
  },
});
