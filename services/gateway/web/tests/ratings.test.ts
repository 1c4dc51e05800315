import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { boxOf, fill, follow, panel, press, see } from "./support/page";
import { beat, createTable, guest, joinTable, member, operate, resign } from "./support/players";
import { Site } from "./support/site";
import { avoidMidnight } from "./support/wait";

const site = new Site("--min-rounds", "0", "--provisional-games", "2", "--repeat-games", "0", "--guest-weight", "1");

const seasonHeading = /2 players · \d+ \w+ \d{4} –/;

function row(page: Page, name: string) {
  return page.getByRole("row").filter({ has: page.getByRole("link", { name, exact: true }) });
}

test("a result shows on the open leaderboard, and in the winner's profile", async () => {
  await avoidMidnight(); // A season may end.
  const page = await site.visit("/leaderboards");
  await see(page, "Nobody is on this board yet");
  await see(row(page, "Hard bot"), "mark to pass");
  const [orca, seal] = [await member(site.server, "orca"), await member(site.server, "seal")];
  await beat(site.server, orca, seal);
  await beat(site.server, orca, seal);
  await see(row(page, "orca").getByRole("cell").first(), /^1$/);
  await see(row(page, "seal").getByRole("cell").first(), /^2$/);
  await row(page, "orca").getByRole("img", { name: "Latest places, the newest last: 1, 1" }).waitFor();
  await row(page, "orca")
    .getByRole("img", { name: /^Up \d+ in the last 2 games$/ })
    .waitFor();
  await row(page, "Hard bot").waitFor({ state: "detached" });

  await page.getByLabel("Period").selectOption({ label: "This season" });
  await page.getByRole("heading", { name: seasonHeading }).waitFor();
  await row(page, "orca").waitFor();
  await page.getByRole("radio", { name: "Bots" }).check();
  await see(page, "Nobody is on this board yet");
  await page.getByRole("radio", { name: "People" }).check();

  await beat(site.server, seal, orca);
  await beat(site.server, orca, await member(site.server, "otter"));
  await follow(page, "orca");
  await page.getByRole("img", { name: /The rating went from 1200 to \d+ in 4 games/ }).waitFor();
  await see(page, "3 (75%)");
  await see(page, "The leaderboard counts only rated games: 4 played, 3 won.");
  await see(panel(page, "Head to head"), "2 ahead · 0 tied · 1 behind");
  await press(page, "Games Against seal");
  await panel(page, "Against seal").getByRole("listitem").first().waitFor();
  assert.equal(await panel(page, "Against seal").getByRole("listitem").count(), 3);

  await page.goBack();
  await page.getByRole("heading", { name: seasonHeading }).waitFor();
});

test("a long board can be paged, searched and centred on the visitor", async () => {
  const last = await guest(site.server, "plankton");
  for (let number = 1; number <= 26; number++)
    await beat(site.server, await guest(site.server, `herring${number}`), last);
  const page = await site.visit("/leaderboards", { phone: true, as: last });
  await page.getByLabel("Show everyone").check();
  await row(page, "herring1").waitFor();
  await press(page, "Next");
  await row(page, "herring1").waitFor({ state: "detached" });
  await row(page, "herring26").waitFor();
  await press(page, "Previous");
  await row(page, "herring1").waitFor();

  await press(page, "Around me");
  await see(page.locator("tbody tr[aria-current]"), "plankton");
  await fill(page, { "Find a player": "HERRING26" });
  await row(page, "plankton").waitFor({ state: "detached" });
  await see(row(page, "herring26"), "provisional");
  await fill(page, { "Find a player": "nobody" });
  await see(page, "No player has a name like that.");

  await fill(page, { "Find a player": "" });
  await page.getByRole("radio", { name: "Friends" }).check();
  await see(page, "None of your friends has a rating on this board yet.");
  await see(page.locator("tbody tr[aria-current]"), "plankton");

  await page.goto(`/player/${last.id}`);
  await press(page, "Show more");
  const game = await boxOf(page.getByRole("link", { name: "Against herring7" }));
  assert(game.height < 30, "a phone has room for a short name on one line");
});

test("a search keeps every letter, and leads to a player who is on no board", async () => {
  const jose = await member(site.server, "José van García");
  const page = await site.visit("/leaderboards");
  const field = page.getByLabel("Find a player");
  // Each key comes just as the address has taken the one before, which is when letters could get lost.
  await field.focus();
  for (const letter of "van garcia") {
    await page.keyboard.type(letter);
    await page.waitForFunction(
      () => new URL(location.href).searchParams.get("search") === (document.activeElement as HTMLInputElement).value,
      undefined,
      { polling: 1 },
    );
  }
  assert.equal(await field.inputValue(), "van garcia");
  await see(row(page, jose.name), "not on this board");
  await press(page, "Top");
  await page.locator("tr.mark").first().waitFor();
  assert.equal(await field.inputValue(), "");

  await fill(page, { "Find a player": "garcia" });
  await follow(page, jose.name);
  await page.getByRole("heading", { name: jose.name }).waitFor();
});

test("a profile hides a private game's link from strangers, and shows bans and the highest rating", async () => {
  const [crab, shark] = [await guest(site.server, "crab"), await guest(site.server, "shark")];
  await beat(site.server, shark, crab);
  const table = await createTable(site.server, crab, { players: 2, private: true });
  const matchId = await joinTable(site.server, table.id, shark);
  await resign(site.server, matchId, shark);
  await site.server.call("scoring.v1.ScoringService/GetMatchRating", { matchId, wait: true });
  await operate(site.server, "SetBanned", { account: shark.id, banned: true });

  const stranger = await site.visit(`/player/${crab.id}`, { phone: true });
  const games = panel(stranger, "Games").getByRole("listitem");
  await see(games.first(), /Against shark \(banned\).*an opponent left · private/);
  assert.equal(await games.first().getByRole("link").count(), 0);
  assert(!(await stranger.content()).includes(matchId));
  await see(panel(stranger, "Head to head"), "Banned");
  await see(stranger.locator(".figures div", { hasText: "Highest rating" }), "1200");
  await see(stranger, "The leaderboard counts only rated games: 1 played, 0 won.");

  const own = await site.visit(`/player/${crab.id}`, { as: crab });
  await own.locator(`a[href="/match/${matchId}"]`).waitFor();
});

test("an open profile follows a rename and a ban, also in its link to challenge", async () => {
  const player = await guest(site.server, "blenny");
  const page = await site.visit(`/player/${player.id}`);
  await page.locator('a[href$="challenge=blenny"]').waitFor();
  await operate(site.server, "RenameAccount", { account: player.id, name: "goby" });
  await page.locator('a[href$="challenge=goby"]').waitFor();
  await operate(site.server, "SetBanned", { account: player.id, banned: true });
  await see(page, "Banned");
  assert.equal(await page.getByRole("link", { name: "Challenge" }).count(), 0);
});

test("a bot's profile has its results by version", async () => {
  const [author, rival] = [await guest(site.server, "squid"), await guest(site.server, "tuna")];
  const made = await site.server.call<{ account: { id: string }; botToken: string }>(
    "lobby.v1.BotAccountService/CreateBot",
    { name: "limpet" },
    author.token,
  );
  const bot = { id: made.account.id, name: "limpet", token: made.botToken };
  await beat(site.server, rival, { ...bot, botVersion: "v1" });
  await beat(site.server, { ...bot, botVersion: "v2.0-rc1" }, rival);
  const page = await site.visit(`/player/${bot.id}`, { phone: true });
  const versions = panel(page, "Versions").getByRole("listitem");
  await see(versions.first(), "v2.0-rc1");
  await see(versions.first(), "Won 1 of 1 (100%)");
  await see(versions.last(), "1 rated, against 1200 on average");
});
