import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fill, follow, matchShown, panel, press, see } from "./support/page";
import {
  createTable,
  guest,
  joinTable,
  member,
  passTurn,
  password,
  resign,
  startMatch,
  viewOf,
  type Player,
} from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site("--no-rate-limits");

function say(player: Player, place: object, text: string): Promise<unknown> {
  return site.server.call("lobby.v1.TalkService/AddRemark", { place, text }, player.token);
}

async function write(page: Page, text: string): Promise<void> {
  await fill(page, { "Your message": text });
  await page.keyboard.press("Enter");
  await page.locator(".remark.is-own", { hasText: text.slice(0, 10) }).waitFor();
}

test("talk goes from the waiting table into the log, among the moves, and no spectator gets it", async () => {
  const { server } = site;
  const [ada, bo, cy] = [await guest(server, "ada"), await guest(server, "bo"), await guest(server, "cy")];
  const table = await createTable(server, ada, { players: 3, private: true });
  await joinTable(server, table.id, bo);
  const page = await site.visit(`/table/${table.id}`, { as: ada });
  await write(page, "<b>Thursday</b> at eight?\u202e");
  await assertAccessible(page);
  const matchId = await joinTable(server, table.id, cy);
  await matchShown(page);

  for (const player of [ada, bo, cy]) {
    if ((await viewOf(server, matchId, player)).legalMoves.length === 0) continue;
    await passTurn(server, matchId, player);
    break;
  }
  for (let count = 1; count <= 24; count++) await say(cy, { matchId }, `line ${count}`);
  await write(page, "x 1 u: typed, and not played");

  const phone = await site.visit("/", { as: bo, phone: true, locale: "nl-NL" });
  await see(phone, "26 ongelezen");
  await phone.goto(`/match/${matchId}`);
  await see(phone.locator(".ot-log"), "<b>Thursday</b> at eight?");
  const order = await phone
    .locator(".ot-log :is(.remark-text, .ot-log-block)")
    .evaluateAll((lines) => lines.map((line) => (line.matches(".ot-log-block") ? "move" : line.textContent)));
  assert.deepEqual(order.slice(0, 3), ["<b>Thursday</b> at eight?", "move", "line 1"]);
  const laptop = await site.visit("/", { as: bo });
  await see(laptop, "26 unread");
  await press(phone, "Aan tafel: 26 ongelezen");
  await phone.locator(".ot-talk:not([data-unread])").waitFor();
  await assertAccessible(phone);
  await laptop.goto(`/match/${matchId}`);
  await see(laptop, "line 24");
  assert.equal(await laptop.locator(".remark.is-new").count(), 0);

  await press(phone, "Dempen");
  await laptop.getByText("line 24").waitFor({ state: "detached" });
  await press(phone, "Niet meer dempen");
  await see(laptop, "<b>Thursday</b> at eight?");

  for (const player of [bo, cy]) await resign(server, matchId, player);
  await page.reload();
  await see(page.locator(".ot-log"), "<b>Thursday</b> at eight?");
  const spectator = await site.visit(`/match/${matchId}`, { as: await guest(server, "di") });
  await spectator.locator(".ot-log-block").first().waitFor();
  assert.equal(await spectator.locator(".remark, .ot-talk, .talk-form").count(), 0);
});

test("two friends write to each other before there is any table", async () => {
  const { server } = site;
  const [jo, kim] = [await guest(server, "jo"), await member(server, "kim")];
  for (const friend of [jo, ...(await Promise.all(["abe", "bea", "cal", "dot"].map((name) => guest(server, name))))]) {
    await server.call("lobby.v1.FriendService/RequestFriend", { account: kim.id }, friend.token);
    await server.call("lobby.v1.FriendService/AcceptFriend", { accountId: friend.id }, kim.token);
  }
  const page = await site.visit(`/talk/${jo.id}`, { phone: true });
  await follow(page.getByRole("main"), "Sign in");
  await fill(panel(page, "Sign in"), { Name: "kim", Password: password });
  await press(page, "Sign in");
  await see(page, "Nothing has been said");

  // The dashboard has room for four friends, and the last by name comes first once he has written.
  const stranger = await guest(server, "W".repeat(32));
  await passTurn(server, await startMatch(server, [kim, stranger]), kim);
  await follow(page, "Play");
  await see(page, "WWW is to move");
  await see(panel(page, /^Friends$/), "And 1 more");
  await assertAccessible(page);
  await say(jo, { friendId: kim.id }, "Thursday at eight?");
  await follow(page, /^Write : jo 1 unread/);
  await see(page.locator(".remark.is-new"), "Thursday at eight?");
  await write(page, "Yes, at mine");
  await say(jo, { friendId: kim.id }, "W".repeat(500));
  await see(page.locator(".remark"), "WWW");
  await assertAccessible(page);
});

test("a slow search outlasts its tab and a live search, shows at home, and can be stopped", async () => {
  const { server } = site;
  const eve = await guest(server, "eve");
  const page = await site.visit("/quick", { as: eve });
  await page.getByRole("radio", { name: /Slow/ }).check();
  await press(page, "Find a game");
  await see(page, "You can close this page.");
  await page.getByRole("radio", { name: /Fast/ }).check();
  await press(page, "Find a game");
  await press(page, "Cancel");
  await see(page, "The search was cancelled.");
  await page.close();

  const back = await site.visit("/", { as: eve, phone: true, locale: "nl-NL" });
  await see(back, "Je kunt deze pagina sluiten.");
  await assertAccessible(back);
  await press(back, "Stop met zoeken");
  await panel(back, "Op zoek naar een langzaam spel").waitFor({ state: "detached" });

  const join = (player: Player) =>
    server.call("lobby.v1.QueueService/JoinQueue", { pace: "PACE_SLOW", players: [2] }, player.token);
  await join(eve);
  await back.reload();
  await see(back, "Je kunt deze pagina sluiten.");
  await join(await guest(server, "fay"));
  await see(panel(back, "Jouw spellen"), "fay");
  await panel(back, "Op zoek naar een langzaam spel").waitFor({ state: "detached" });
});

test("a table says whom it asks for, and why a visitor cannot sit down", async () => {
  const { server } = site;
  const host = await site.visit("/new", { as: await guest(server, "gus") });
  await host.getByText("Who may sit down").click();
  await host.getByLabel("Members only").check();
  await fill(host, { "Lowest rating": "1300", "Highest rating": "1600" });
  await press(host, "Create the table");
  await host.waitForURL(/\/table\//);
  await see(host, "Rating 1300–1600");

  const visitor = await site.visit(host.url(), { phone: true, locale: "nl-NL" });
  await see(visitor, "Deze tafel is voor leden");
  assert(await visitor.getByRole("button", { name: "Neem plaats" }).isDisabled());
  await assertAccessible(visitor);

  await createTable(server, await guest(server, "hal"), { players: 2, admission: { maxRating: 1300 } });
  const newcomer = await site.visit("/", { as: await member(server, "ivy") });
  const tables = panel(newcomer, "Open tables");
  await see(tables, "Your rating for 2 players, 1200, is too low.");
  assert(await tables.getByRole("button", { name: "Join" }).isDisabled());
  await follow(tables, /hal’s table/);
  await press(newcomer, "Take a seat");
  await matchShown(newcomer);
});
