// Another site shows our embeds. It has another port of the same host, so the browser does send it our cookie.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { after, test } from "node:test";
import type { Page, WebSocketRoute } from "playwright-core";
import { follow, press, see } from "./support/page";
import { beat, createTable, guest, joinTable, member, operate, passTurn, resign, viewOf } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site("--min-rounds", "0", "--provisional-games", "1", "--repeat-games", "0");

let pasted = "";
const otherSite = createServer((_, response) => {
  response.setHeader("Content-Type", "text/html");
  response.end(`<!doctype html><link rel="icon" href="data:,">${pasted}`);
});
site.prepare(async () => {
  await once(otherSite.listen(0, "127.0.0.1"), "listening");
});
after(() => otherSite.close());

async function offeredCode(page: Page, ...choices: string[]): Promise<string> {
  await press(page, "Embed");
  const dialog = page.getByRole("dialog", { name: "Show this on another site" });
  for (const name of choices) await dialog.getByRole("radio", { name }).check();
  return dialog.getByLabel("HTML").inputValue();
}

async function paste(page: Page, code: string): Promise<void> {
  pasted = code;
  await page.goto(`http://127.0.0.1:${(otherSite.address() as AddressInfo).port}/`);
}

test("a leaderboard and a badge on another site follow the results, also after an outage", async () => {
  const [orca, seal] = [await member(site.server, "orca"), await member(site.server, "seal")];
  await operate(site.server, "SetSite", { name: "The Deep Club" });
  const page = await site.blankPage({ as: orca });
  let offline = false;
  const sockets: WebSocketRoute[] = [];
  await page.routeWebSocket(/anonymous/, async (socket) => {
    if (offline) return socket.close();
    socket.connectToServer();
    sockets.push(socket);
  });
  await page.goto(`/player/${orca.id}`);
  const badge = await offeredCode(page);
  await page.keyboard.press("Escape");
  await page.locator('a[href="/leaderboards"]').first().click();
  await paste(page, (await offeredCode(page, "Nederlands", "Light")) + badge);
  const frame = page.frameLocator("iframe").locator("body");
  await see(frame, "Er staat nog niemand");
  await frame.getByRole("link", { name: "Openen op The Deep Club" }).waitFor();
  assert(await page.getByAltText("Otys rating").evaluate((image: HTMLImageElement) => image.naturalWidth > 0));

  offline = true;
  await Promise.all(sockets.map((socket) => socket.close()));
  await beat(site.server, orca, seal);
  await beat(site.server, orca, seal);
  await see(frame, "Geen verbinding");
  offline = false;
  await frame.evaluate(() => dispatchEvent(new Event("online")));
  await frame.getByRole("row", { name: /^1 orca/ }).waitFor();
  assert.equal(await frame.locator("[aria-current]").count(), 0);
  await page.context().route("**/player/*", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(frame, "seal")]);
  await tab.waitForURL(`**/player/${seal.id}`);
  await tab.goto("/embed/leaderboard?theme=light");
  await see(tab, "orca");
  await assertAccessible(tab);
});

test("an embedded game is a spectator's, even to its player, and can be stepped through at its end", async () => {
  const [wren, tern] = [await guest(site.server, "wren"), await guest(site.server, "tern")];
  const table = await createTable(site.server, wren, { players: 2, private: true });
  const matchId = await joinTable(site.server, table.id, tern);
  const page = await site.visit(`/match/${matchId}`, { as: wren });
  await press(page, "Menu");
  const code = await offeredCode(page);
  await see(page, "This game is private");
  const draft = `otys.seen.${matchId}`;
  await page.evaluate((key) => localStorage.setItem(key, "kept"), draft);

  const framed: string[] = [];
  page.on("request", (request) => request.frame().parentFrame() && framed.push(request.headers()["otys-page"] ?? ""));
  await paste(page, code);
  const frame = page.frameLocator("iframe").locator("body");
  const wrenBegins = (await viewOf(site.server, matchId, wren)).legalMoves.length > 0;
  const [first, second] = wrenBegins ? [wren, tern] : [tern, wren];
  await see(frame, `Waiting for ${first.name}`);
  await passTurn(site.server, matchId, first);
  await see(frame, `Waiting for ${second.name}`);
  await resign(site.server, matchId, tern);
  // The page says "You win" to one who has a seat.
  await see(frame, "wren wins");
  await press(frame, "To the start");
  await see(frame, /Move 0 of \d+/);
  await press(frame, "Next move");
  await see(frame, /Move 1 of \d+/);
  assert.equal(await frame.evaluate((_, key) => localStorage.getItem(key), draft), "kept");
  assert.deepEqual(new Set(framed), new Set([""]));

  await page.locator("iframe").evaluate((iframe) => iframe.setAttribute("style", "width:280px;height:220px"));
  await frame.getByRole("listitem").filter({ hasText: "tern" }).waitFor();
  assert(await frame.evaluate((body) => body.scrollWidth <= innerWidth && body.scrollHeight <= innerHeight));
});

test("the picture of a preview is a PNG of the size that its tags give", async () => {
  const html = await (await fetch(site.server.url)).text();
  const tag = (name: string) => new RegExp(`"og:${name}" content="([^"]*)"`).exec(html)?.[1] ?? "";
  const picture = Buffer.from(await (await fetch(new URL(tag("image"), site.server.url))).arrayBuffer());
  assert.deepEqual(
    [picture.toString("latin1", 1, 4), picture.readUInt32BE(16), picture.readUInt32BE(20)],
    ["PNG", Number(tag("image:width")), Number(tag("image:height"))],
  );
});
