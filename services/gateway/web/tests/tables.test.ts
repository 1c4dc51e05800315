import assert from "node:assert/strict";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fill, follow, matchShown, panel, press, see } from "./support/page";
import { awaitTurn, createTable, guest, joinTable, member, passTurn, startMatch } from "./support/players";
import { assertAccessible, connectionErrors, Site } from "./support/site";

const site = new Site();

interface MatchInfo {
  players: { accountId: string; label: string }[];
  options: { edition: string; designerVariant: boolean; sponsorSides: string[]; timeControl: object };
}

async function infoOf(matchId: string): Promise<MatchInfo> {
  return (await site.server.call<{ view: { info: MatchInfo } }>("rules.v1.MatchService/GetMatch", { matchId })).view
    .info;
}

test("a newcomer plays four-handed against bots after three clicks, and Back leads home", async () => {
  const page = await site.visit("/");
  await page.getByRole("radio", { name: "Medium" }).check();
  await page.getByRole("radio", { name: "4" }).check();
  await press(page, "Play now");
  const { players } = await infoOf(await matchShown(page));
  assert.equal(players.filter(({ accountId }) => accountId === "house-medium").length, 3);

  await page.goBack();
  await see(panel(page, "Your games"), "Your turn");
  await page.goForward();
  await matchShown(page);
});

test("a friend joins a private table by its link, on a phone and over plain HTTP", async () => {
  const host = await site.visit("/", { insecure: true });
  await follow(host, "Play with friends");
  await fill(host, { "Your name": "anchor" });
  await host.getByRole("radio", { name: "Fast" }).check();
  await host.getByRole("radio", { name: "Advanced" }).check();
  await host.getByLabel("Designer’s variant").check();
  await press(host, "Create the table");
  await host.getByRole("img", { name: "QR code" }).evaluate((image: HTMLImageElement) => image.decode());
  await press(host, "Copy");
  await see(host, "Copied");
  const link = await host.getByLabel("Invite link").inputValue();

  const friend = await site.visit("/", { phone: true, insecure: true });
  assert.equal(await friend.evaluate(() => isSecureContext), false);
  await see(friend, "Nobody is waiting for players");
  await friend.goto(link);
  await see(friend, "anchor’s table");
  await fill(friend, { "Your name": "buoy" });
  await press(friend, "Take a seat");

  const matchId = await matchShown(friend);
  assert.equal(await matchShown(host), matchId);
  await see(host, "buoy");
  const { options } = await infoOf(matchId);
  assert(options.designerVariant && options.sponsorSides.includes("SPONSOR_SIDE_ADVANCED"));
  assert.deepEqual(options.timeControl, { bankSeconds: 300, incrementSeconds: 10, turnSeconds: 0 });
});

test("on loopback the table says how to let phones in, and its host fills it with a bot", async () => {
  const page = await site.visit("/new");
  await press(page, "Create the table");
  await see(page, "otys serve --lan");
  await press(page, "Fill this seat");
  await assertAccessible(page);
  await page.getByLabel("A bot").selectOption({ label: "Easy bot (1365)" });
  await press(page, "Seat the bot");
  await matchShown(page);
});

test("people at one screen each get a seat under their own name", async () => {
  const page = await site.visit("/");
  await follow(page, "Share this screen");
  await page.getByRole("radio", { name: "3" }).check();
  await fill(page, { "Your name": "port", "Name of player 2": "starboard" });
  await press(page, "Start the game");
  await page.waitForURL(/\/match\//);
  const { players } = await infoOf(page.url().split("/").at(-1) ?? "");
  assert.deepEqual(players.map(({ label }) => label).sort(), ["Player 3", "port", "starboard"]);
});

test("open tables come and go live, and a table says beforehand why it will not count in full", async () => {
  const page = await site.visit("/", { as: await member(site.server, "keel") });
  await see(page, "Nobody is waiting for players");
  const host = await guest(site.server, "driftwood");
  const table = await createTable(site.server, host, { players: 3, rated: true });
  await follow(panel(page, "Open tables"), /Join.*driftwood/);
  await press(page, "Take a seat");
  await see(page, /For keel it counts for \d+%, because an opponent is a guest/);

  await site.server.call("lobby.v1.TableService/LeaveTable", { tableId: table.id }, host.token);
  await see(page, "keel’s table");
  await press(page, "Leave the table");
  await see(page, "Nobody is waiting for players");
  await page.goto(`/table/${table.id}`);
  await see(page, "Its players have left.");
});

test("a challenge reaches a player on any page, and can be declined or accepted", async () => {
  const [gull, tern] = [await guest(site.server, "gull"), await guest(site.server, "tern")];
  const challenged = await site.visit("/rules", { as: tern });
  const challenger = await site.visit(`/player/${tern.id}`, { as: gull });
  await follow(challenger, "Challenge");
  await press(challenger, "Create the table");
  await see(challenged, "gull challenges you");
  await press(challenged, "Decline");
  await see(challenger, "tern declined.");

  await press(challenger, "Fill this seat");
  await fill(challenger, { "Or a player, by name": "tern" });
  await press(challenger, "Challenge");
  await press(challenged, "Accept");
  assert.equal(await matchShown(challenged), await matchShown(challenger));
});

test("home lists the games that wait for the visitor first, and others can watch them", async () => {
  const [me, rival] = [await guest(site.server, "limpet"), await guest(site.server, "whelk")];
  const { matchId: waiting } = await createTable(site.server, me, { players: 2, bots: ["easy"] });
  await awaitTurn(site.server, waiting, me);
  const newer = await startMatch(site.server, [me, rival]);
  await passTurn(site.server, newer, me);

  const spectator = await site.visit("/");
  await follow(panel(spectator, "Games to watch"), /whelk/);
  assert.equal(await matchShown(spectator), newer);

  const page = await site.visit("/", { as: me });
  const cards = panel(page, "Your games").getByRole("link", { name: /Round/ });
  await cards.first().waitFor();
  const addresses = await cards.evaluateAll((links) => links.map((link) => link.getAttribute("href")));
  assert.deepEqual(addresses, [`/match/${waiting}`, `/match/${newer}`]);
  await follow(page.getByRole("banner"), "Your turn");
  assert.equal(await matchShown(page), waiting);
});

test("quick match keeps a place through a reload, can be cancelled, and pairs two who wait", async () => {
  const first = await site.visit("/quick");
  for (const count of ["3", "4", "2"]) await first.getByRole("checkbox", { name: count }).click();
  assert(await first.getByRole("checkbox", { name: "2" }).isChecked(), "the last player count stays chosen");
  await press(first, "Find a game");
  await see(first, "You are first in line.");
  await first.reload();
  await press(first, "Cancel");
  await press(first, "Find a game");
  await see(first, "Looking for opponents");
  await assertAccessible(first);

  const second = await site.visit("/quick", { phone: true });
  await see(second, "Waiting at this pace: 1");
  await press(second, "Find a game");
  assert.equal(await matchShown(second), await matchShown(first));
});

test("a waiting table says that the server is gone, and carries on when it is back", async () => {
  site.expectErrors(connectionErrors);
  const host = await guest(site.server, "beacon");
  const table = await createTable(site.server, host, { players: 3, private: true });
  const page = await site.visit(`/table/${table.id}`);
  await see(page, "Waiting for 2 more players");
  await site.server.kill();
  await see(page, "No connection to the server");
  await site.server.launch();
  await joinTable(site.server, table.id, await guest(site.server, "lantern"));
  await see(page, "lantern");
  assert.equal(await page.getByText("No connection to the server").count(), 0);
});

test("an operator's edition can be chosen for a table, and the rules show its values", async () => {
  const { json } = await site.server.call<{ json: string }>("rules.v1.EditionService/GetEdition", {});
  const folder = join(site.server.data, "editions");
  await mkdir(folder, { recursive: true });
  await writeFile(
    join(folder, "club.json"),
    JSON.stringify({ ...JSON.parse(json), name: "club", target_prestige: 12 }),
  );
  await site.server.kill();
  await site.server.launch();

  const page = await site.visit("/new?bot=easy");
  await page.getByLabel("Edition").selectOption("club");
  const [differences] = await Promise.all([
    page.context().waitForEvent("page"),
    follow(page, "Differences from the box"),
  ]);
  await see(differences, "come from this server’s operator");
  await follow(differences, "How to play");
  await see(differences, "When someone reaches 12");
  await press(page, "Start the game");
  assert.equal((await infoOf(await matchShown(page))).options.edition, "club");
});
