import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { boxOf, fill, follow, panel, press, see } from "./support/page";
import { beat, guest, member } from "./support/players";
import { Site } from "./support/site";

const site = new Site("--min-rounds", "0", "--provisional-games", "2", "--repeat-games", "0", "--guest-weight", "1");

const seasonHeading = /2 players · \d+ \w+ \d{4} –/;

function row(page: Page, name: string) {
  return page.getByRole("row").filter({ has: page.getByRole("link", { name, exact: true }) });
}

test("a result shows on the open leaderboard, and in the winner's profile", async () => {
  const page = await site.visit("/leaderboards");
  await see(page, "Nobody is on this board yet");
  await see(row(page, "Hard bot"), "mark to pass");
  const [orca, seal] = [await member(site.server, "orca"), await member(site.server, "seal")];
  await beat(site.server, orca, seal);
  await beat(site.server, orca, seal);
  await see(row(page, "orca").getByRole("cell").first(), /^1$/);
  await see(row(page, "seal").getByRole("cell").first(), /^2$/);

  await page.getByLabel("Period").selectOption({ label: "This season" });
  await page.getByRole("heading", { name: seasonHeading }).waitFor();
  await row(page, "orca").waitFor();
  await page.getByRole("radio", { name: "Bots" }).check();
  await see(page, "Nobody is on this board yet");
  await page.getByRole("radio", { name: "People" }).check();

  await beat(site.server, seal, orca);
  await beat(site.server, orca, await member(site.server, "otter"));
  await follow(page, "orca");
  await page.getByRole("img", { name: /The rating went from \d+ to \d+ in 4 games/ }).waitFor();
  await see(page, "3 (75%)");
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
  await see(page, "No name on this board begins like that.");

  await page.goto(`/player/${last.id}`);
  await press(page, "Show more");
  const game = await boxOf(page.getByRole("link", { name: "Against herring7" }));
  assert(game.height < 30, "a phone has room for a short name on one line");
});
