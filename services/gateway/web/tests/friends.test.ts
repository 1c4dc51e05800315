import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { Player } from "./support/game";
import { confirm, fill, follow, matchShown, panel, press, see } from "./support/page";
import { createTable, guest, joinTable, member, password, resign, type Player as Account } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site();

function call<Reply>(method: string, request: object, as: Account): Promise<Reply> {
  return site.server.call(`lobby.v1.FriendService/${method}`, request, as.token);
}

async function befriend(one: Account, other: Account): Promise<void> {
  await call("RequestFriend", { account: other.id }, one);
  await call("RequestFriend", { account: one.id }, other);
}

const hueOf = (avatar: Locator) => avatar.evaluate((element) => element.style.getPropertyValue("--hue"));

test("a request from a profile is accepted, and the friend is seen online, playing and hiding", async () => {
  const [auk, skua] = [await guest(site.server, "auk"), await guest(site.server, "skua")];
  const asked = await site.visit("/friends", { as: skua });
  const asker = await site.visit(`/player/${skua.id}`, { as: auk });
  await press(asker, "Add friend : skua");
  await see(asker, "Request sent");
  await press(asked, "Accept : auk");
  await see(asker, "Your friend");
  const friends = panel(asked, "Your friends");
  await friends.getByText("Online", { exact: true }).waitFor();

  const { matchId } = await createTable(site.server, auk, { players: 2, bots: ["easy"] });
  await asker.goto(`/match/${matchId}`);
  const watch = friends.getByRole("link", { name: "Watch" });
  assert.equal(await watch.getAttribute("href"), `/match/${matchId}`);
  await asker.goto("/friends");
  await asker.getByLabel("Show my friends when I am online").uncheck();
  await friends.locator(".badge").waitFor({ state: "detached" });

  await confirm(asked, "Unfriend");
  await see(asker, "No friends here yet");
  await fill(asker, { "Their name": "SK" });
  await press(asker.getByRole("group", { name: "Suggestions" }), "skua");
  await press(asker, "Send request");
  await see(asker, "You cannot ask skua again, but they can ask you.");
});

test("a link asks first, makes a newcomer choose a name once, and outlasts signing in", async () => {
  const owner = await site.visit("/friends", { as: await guest(site.server, "heron") });
  await press(owner, "Show my link");
  const link = await owner.getByLabel("Your friend link").inputValue();

  const newcomer = await site.visit(link, { phone: true, locale: "nl-NL", choosesName: true });
  await see(newcomer, "heron nodigt je uit");
  await press(newcomer, "Vrienden worden");
  const question = newcomer.getByRole("dialog");
  await question.getByRole("button", { name: "Deze naam houden" }).waitFor();
  await assertAccessible(newcomer);
  await fill(question, { Naam: "spiering" });
  await question.getByRole("radio", { name: "Paars" }).check();
  await press(question, "Deze naam gebruiken");
  await see(newcomer, "Jij en heron zijn vrienden.");
  const avatar = panel(owner, "Your friends").getByRole("link", { name: "spiering", exact: true }).locator(".avatar");
  assert.equal(await hueOf(avatar), "270");

  await newcomer.goto("/account");
  await newcomer.getByRole("radio", { name: "Groen" }).check();
  await press(newcomer, "Plaatje wijzigen");
  await avatar.and(owner.locator('[style*="125"]')).waitFor();
  await newcomer.goto("/new?private=1");
  await press(newcomer, "Maak de tafel");
  await newcomer.waitForURL(/\/table\//);

  await member(site.server, "egret");
  const returning = await site.visit(link);
  await follow(returning, "I have an account");
  await fill(panel(returning, "Sign in"), { Name: "egret", Password: password });
  await press(returning, "Sign in");
  await press(returning, "Become friends");
  await see(panel(owner, "Your friends"), "egret");

  await confirm(owner, "Renew the link");
  await returning.reload();
  await see(returning, "This friend link does not work");
});

test("a game against bots asks for no name, and the first with people keeps the made-up one in a tap", async () => {
  const page = await site.visit("/", { choosesName: true });
  await press(page, "Play now");
  await matchShown(page);
  await page.goto("/new");
  await press(page, "Create the table");
  const name = await page.getByRole("dialog").getByLabel("Name", { exact: true }).inputValue();
  await press(page, "Keep this name");
  await see(page, `${name}’s table`);
});

test("friends are seated by a tap or a few letters, and one tap plays the same three again", async () => {
  const host = await guest(site.server, "marlin");
  const others = await Promise.all(["dab", "W".repeat(32), "Zoë Sprat"].map((name) => guest(site.server, name)));
  for (const friend of others.slice(0, 2)) await befriend(host, friend);
  const page = await site.visit("/new?private=1", { as: host, phone: true, locale: "nl-NL" });
  for (const { name } of others.slice(0, 2)) await press(page.getByRole("group", { name: "Uitnodigen" }), name);
  await page.getByRole("radio", { name: "4", exact: true }).check();
  await page.getByRole("radio", { name: /^Snel/ }).check();
  await assertAccessible(page);
  await press(page, "Maak de tafel");
  await page.waitForURL(/\/table\//);
  const tableId = page.url().split("/").at(-1) ?? "";
  await page.locator(".seats li").last().getByRole("button").click();
  await fill(page, { "Of een speler, op naam": "zoe" });
  await page.getByRole("group", { name: "Suggesties" }).getByRole("button", { name: "Zoë Sprat" }).waitFor();
  for (const key of ["Tab", "Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await see(page.locator(".seats"), "Zoë Sprat");
  for (const other of others) await joinTable(site.server, tableId, other);
  const matchId = await matchShown(page);
  for (const other of others) await resign(site.server, matchId, other);

  await call("RequestFriend", { account: host.id }, await guest(site.server, "goby"));
  await page.goto("/friends");
  const again = page.getByRole("button", { name: "Opnieuw met deze drie" });
  await again.waitFor();
  await see(panel(page, "Recente tegenstanders"), "Zoë Sprat");
  await assertAccessible(page);
  await follow(page, "Spelen");
  await see(panel(page, /^Vrienden$/), "Wil vrienden worden");
  await again.click();
  await page.waitForURL(/\/table\//);
  for (const text of [...others.map(({ name }) => name), /5 min.* \+ 10 sec/]) await see(page, text);
});

test("an opponent's name leads to their rating and profile, and the staged turn stays", async () => {
  const player = await Player.arrive(site, "wrasse");
  const { page } = player;
  let level: number | undefined;
  while (!level) {
    await player.playBots(["easy"]);
    level = await player.plainLevel();
  }
  const stored = await player.shownSeq();
  await player.press(player.spot(`key:${level}`));
  await page.locator(`.ot-game[data-busy=false]:not([data-seq="${stored}"])`).waitFor();
  const staged = await player.shownSeq();

  await page.locator(".ot-plate").getByRole("button", { name: "Easy bot" }).click();
  await see(page.getByRole("dialog"), /Rating \d+/);
  await follow(page, "View profile");
  await page.getByRole("heading", { name: "Easy bot" }).waitFor();
  await page.goBack();
  await player.showing(staged);
});
