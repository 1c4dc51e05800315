// Draws public/preview.png, the picture of link previews, from the scene on a running server's home page.
// The result is committed. Usage: node scripts/preview.js http://127.0.0.1:8080 /usr/bin/chromium
import { resolve } from "node:path";
import { chromium } from "playwright-core";

const [server, executablePath] = process.argv.slice(2);

const sceneAlone = `
  .scene { position: fixed; --sky: 330px; --level-height: 60px; --colony: 265px; --margin: 130px }
  .hero { z-index: 1000 }
  .hero > :not(.scene) { display: none }
  .scene-sea { background-color: var(--abyss) }
  .scene::after {
    position: absolute; top: 55px; left: 90px; color: var(--text); content: "Otys";
    font: 800 170px/1.2 var(--font-display);
  }`;

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  bypassCSP: true,
  reducedMotion: "reduce",
});
await page.goto(server);
await page.locator(".scene").waitFor();
await page.addStyleTag({ content: sceneAlone });
await page.screenshot({ path: resolve(import.meta.dirname, "../public/preview.png") });
await browser.close();
