// The site as an installed app, and as a tab that stays open for days.
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { Player } from "./support/game";
import { fill, follow, matchShown, panel, press, see, tell } from "./support/page";
import { awaitTurn, createTable, guest, operate, passTurn, resign, viewOf } from "./support/players";
import { assertAccessible, connectionErrors, Site } from "./support/site";

const site = new Site();

test("the manifest is sound, and its icons have the sizes that it claims", async () => {
  const page = await site.visit("/");
  const { errors, data = "" } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual(errors, []);
  const { display, icons } = JSON.parse(data) as { display: string; icons: Record<string, string>[] };
  assert.equal(display, "standalone");
  assert(icons.some(({ purpose }) => purpose === "maskable"));
  const apple = (await page.locator("link[rel=apple-touch-icon]").getAttribute("href")) ?? "";
  for (const { src = "", sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const png = await (await page.request.get(src)).body();
    assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes, src);
  }
});

test("without the server, a page of ours shows in both languages, and leads back", async () => {
  site.expectErrors(connectionErrors);
  const page = await site.visit("/rules", { worker: true, phone: true, locale: "nl-NL" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.server.kill();
  await page.reload();
  assert.deepEqual(await page.getByRole("heading").allInnerTexts(), [
    "De site is niet bereikbaar",
    "The site cannot be reached",
  ]);
  await assertAccessible(page);
  await site.server.launch();
  await tell(page, "online");
  await see(page, "Met uitrusting");
  assert.deepEqual(await page.evaluate(() => caches.keys()), []);
});

test("after an upgrade an open tab loads the new page, but not over what is being typed", async () => {
  site.expectErrors(connectionErrors);
  const build = (page: Page) => page.locator("meta[name=otys-build]");
  const [home, form, current] = [await site.visit("/"), await site.visit("/new"), await site.visit("/")];
  const tabs = [home, form, current];
  await fill(form, { "Your name": "half a na" });
  for (const page of [home, form]) await build(page).evaluate((meta) => meta.setAttribute("content", "older"));
  await see(current, "Nobody is waiting");
  await current.evaluate("window.sameLoad = true");
  await site.server.kill();
  for (const page of tabs) await see(page, "No connection");
  // A tab that is back also looks by itself, and then only once.
  const looks = Promise.all(tabs.map((page) => page.waitForResponse(`${site.server.url}/`)));
  await site.server.launch();
  for (const page of tabs) {
    await tell(page, "online");
    await page.getByText("No connection").waitFor({ state: "detached" });
    await tell(page, "visibilitychange");
  }
  await looks;
  const renewed = (page: Page) =>
    page.locator("meta[name=otys-build]:not([content=older])").waitFor({ state: "attached" });
  await renewed(home);
  await see(form, "There is a new version");
  assert.equal(await form.getByLabel("Your name").inputValue(), "half a na");
  await follow(form, "Rules");
  await renewed(form);
  assert.equal(await current.evaluate("window.sameLoad"), true);
});

test("the turn sounds after a reload in a browser that starts audio only during a touch", async () => {
  const [ada, bo] = [await Player.arrive(site, "ada"), await guest(site.server, "bo")];
  await ada.page.addInitScript(`
    localStorage["otys.sound"] = "on";
    window.tones = 0;
    let allowed = false;
    Object.defineProperty(AudioContext.prototype, "state", { get: () => (allowed ? "running" : "suspended") });
    AudioContext.prototype.resume = () => ((allowed ||= Boolean(window.event?.isTrusted && window.event instanceof UIEvent)) ? Promise.resolve() : new Promise(() => {}));
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (tones += 0.5);
  `);
  const matchId = await ada.join((await createTable(site.server, bo, { players: 2 })).id);
  await ada.open(matchId);
  while ((await viewOf(site.server, matchId, bo)).legalMoves.length === 0) await ada.playUntilStored();
  await ada.page.reload();
  await ada.page.locator(".ot-round").click();
  assert.equal(await ada.page.evaluate("tones"), 0);
  await passTurn(site.server, matchId, bo);
  await ada.page.waitForFunction(() => (window as { tones?: number }).tones === 2);
});

test("home is the pitch until one has played, and then a dashboard with a badge to match", async () => {
  const { server } = site;
  const [wren, rook] = [await guest(server, "wren"), await guest(server, "rook")];
  await see(await site.visit("/", { as: wren }), "Dive for what the sea took");

  const { matchId: past } = await createTable(server, wren, { players: 2, bots: ["random"] });
  await resign(server, past, wren);
  await operate(server, "SetOrganiser", { account: rook.id, organiser: true });
  await server.call(
    "lobby.v1.TournamentService/CreateTournament",
    { settings: { name: "Cup", tableSize: 2 } },
    rook.token,
  );
  const page = await site.blankPage({ as: wren, phone: true });
  await page.addInitScript("navigator.setAppBadge = async (count) => void (window.badge = count)");
  await page.goto("/");
  await see(page, "You have no game in progress");

  await createTable(server, rook, { players: 2, opponents: [wren.id] });
  await awaitTurn(server, (await createTable(server, wren, { players: 2, bots: ["random"] })).matchId, wren);
  await see(page, "1 game waits for you");
  await see(panel(page, "Challenges"), "rook challenges you");
  await see(panel(page, "Tournaments"), "Cup");
  await see(panel(page, "News"), "A challenge from rook");
  assert.equal(await page.getByText("rook challenges you").count(), 1);
  const headings = await page.getByRole("heading", { level: 2 }).allInnerTexts();
  const order = ["Your games", "Challenges", "Friends", "Tournaments", "News", "Open tables"];
  assert.deepEqual(
    headings.filter((heading) => order.includes(heading)),
    order,
  );
  await page.waitForFunction(() => (window as { badge?: number }).badge === 1);
  await assertAccessible(page);

  await press(page, "Play bots");
  await matchShown(page);
  await page.waitForFunction(() => (window as { badge?: number }).badge === 2);
});
