// One whole game in a second engine. Playwright needs its own build of Firefox; Puppeteer drives the installed one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "puppeteer-core";
import { deciding, likings } from "./support/game";
import { Server } from "./support/server";
import { findProgram } from "./support/site";
import { patienceMs } from "./support/wait";

test("a newcomer plays a whole game in Firefox, and opens its review", async (context) => {
  const server = await Server.start("--bot-effort", "200");
  context.after(() => server.stop());
  const browser = await launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: { width: 1366, height: 768 },
    // The server has a numeric address, and Firefox must call no other.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.proxy.type": 0, "ui.prefersReducedMotion": 1 },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(patienceMs);
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));

  await page.goto(server.url);
  await page.evaluate(`localStorage["otys.pace"] = "instant"`);
  await page.reload();
  await page.locator("button::-p-text(Play now)").click();
  for (;;) {
    await page.waitForSelector(`${deciding}, .ot-results`);
    const liked = await page.evaluate(
      (selectors) => selectors.find((each) => document.querySelector(each)),
      [".ot-results", ".name-question button[type=submit]", ...likings],
    );
    assert(liked, "nothing is on offer");
    if (liked === ".ot-results") break;
    await page.click(liked);
  }
  await page.waitForSelector("::-p-text(The deal was fixed)");
  await page.locator(".ot-results a::-p-text(Review)").click();
  await page.waitForSelector("::-p-text(Accuracy)");
  assert.deepEqual(errors, []);
});
