// What a player's pages say when something happens to their tables, challenges and searches elsewhere.
import assert from "node:assert/strict";
import { cp, rename, rm } from "node:fs/promises";
import { describe, test } from "node:test";
import { follow, matchShown, panel, press, see } from "./support/page";
import { awaitTurn, createTable, guest, joinTable } from "./support/players";
import { assertAccessible, connectionErrors, Site } from "./support/site";

const site = new Site();

const live = { timeControl: { bankSeconds: 300, incrementSeconds: 10 } };

test("a declined challenge stays out of the list until its host, told on any page, opens it", async () => {
  const [host, shy] = [await guest(site.server, "skua"), await guest(site.server, "puffin")];
  const page = await site.visit("/new?challenge=puffin", { as: host, phone: true });
  await press(page, "Create the table");
  await page.waitForURL(/\/table\//);
  const tableId = page.url().split("/").at(-1);
  const { matchId } = await createTable(site.server, host, { players: 2, bots: ["random"] });
  await page.goto(`/match/${matchId}`);
  await matchShown(page);
  await site.server.call("lobby.v1.ChallengeService/DeclineChallenge", { tableId }, shy.token);
  await see(page, "puffin declined your challenge");
  await press(page, "Later");
  await page.getByText("puffin declined your challenge").waitFor({ state: "detached" });
  await page.goto("/rules");
  await see(page, "puffin declined.");

  const stranger = await site.visit("/");
  await see(stranger, "Nobody is waiting for players");
  await stranger.goto(`/table/${tableId ?? ""}`);
  await see(stranger, "Every seat is taken or kept");
  await follow(page, "Decide what happens");
  await see(page, "A declined seat stays empty until you decide");
  await assertAccessible(page);
  await press(page, "Open it to anyone");
  await press(stranger, "Take a seat");
  assert.equal(await matchShown(stranger), await matchShown(page));
});

test("a player whom the host removes is told so, also after the game has begun without them", async () => {
  const [host, removed] = [await guest(site.server, "eider"), await guest(site.server, "smew")];
  const { id: tableId } = await createTable(site.server, host, { players: 3, private: true });
  await joinTable(site.server, tableId, removed);
  const page = await site.visit(`/table/${tableId}`, { as: removed });
  await see(page, "Invite your friends");
  await site.server.call("lobby.v1.TableService/ClearSeat", { tableId, number: 2 }, host.token);
  await see(page, "The host has removed you");
  await site.server.call("lobby.v1.TableService/FillTable", { tableId, bots: ["easy", "easy"] }, host.token);
  await page.reload();
  await see(page, "The host has removed you");
  await follow(page, "Watch the game");
  await matchShown(page);
});

test("a search and a table say that they were withdrawn when another game begins", async () => {
  const player = await guest(site.server, "grebe");
  const table = await createTable(site.server, player, { players: 2, options: live });
  const [waiting, searching] = [
    await site.visit(`/table/${table.id}`, { as: player }),
    await site.visit("/quick", { as: player }),
  ];
  await press(searching, "Find a game");
  await see(searching, "Looking for opponents");
  await createTable(site.server, player, { players: 2, bots: ["easy"], options: live });
  await see(searching, "Another game of yours began, so this search was stopped.");
  await see(waiting, "Another game of yours began, so your seat here was given up.");
});

test("leaving quick match in one tab leaves the search in another alone", async () => {
  const player = await guest(site.server, "loon");
  const staying = await site.visit("/quick", { as: player });
  await press(staying, "Find a game");
  await see(staying, "Looking for opponents");
  const leaving = await site.visit("/quick", { as: player });
  await see(leaving, "Looking for opponents");
  await follow(leaving, "Leaderboards");
  const rival = await site.visit("/quick");
  await press(rival, "Find a game");
  assert.equal(await matchShown(rival), await matchShown(staying));
});

test("a search ends when its player is signed out elsewhere", async () => {
  const player = await guest(site.server, "shag");
  const page = await site.visit("/quick", { as: player });
  await press(page, "Find a game");
  await see(page, "Looking for opponents");
  await site.server.call("lobby.v1.AccountService/SignOut", { everywhere: true }, player.token);
  await see(page, "You have been signed out");
  await page.getByRole("button", { name: "Find a game" }).waitFor();
});

test("the header and the home page put the most urgent turn first", async () => {
  const player = await guest(site.server, "auk");
  const matchIds = new Map<number, string>();
  for (const hours of [48, 1, 0, 168]) {
    const options = { timeControl: { turnSeconds: hours * 3600 } };
    const { matchId } = await createTable(site.server, player, { players: 2, bots: ["random"], options });
    await awaitTurn(site.server, matchId, player);
    matchIds.set(hours, `/match/${matchId}`);
  }
  const page = await site.visit("/", { as: player });
  const header = page.getByRole("banner").getByRole("link", { name: "Your turn (4)" });
  assert.equal(await header.getAttribute("href"), matchIds.get(1));
  const cards = panel(page, "Your games").getByRole("link", { name: /Round/ });
  await cards.nth(3).waitFor();
  assert.deepEqual(
    await cards.evaluateAll((links) => links.map((link) => link.getAttribute("href"))),
    [1, 48, 168, 0].map((hours) => matchIds.get(hours)),
  );
});

test("a shared screen does not copy the account's name into a seat's label", async () => {
  const page = await site.visit("/new?shared=1", { as: await guest(site.server, "fulmar") });
  await press(page, "Start the game");
  await page.waitForURL(/\/match\//);
  await see(page, "fulmar");
  const matchId = page.url().split("/").at(-1);
  const { table } = await site.server.call<{ table: { seats: { label: string }[] } }>(
    "lobby.v1.TableService/GetTable",
    { matchId },
  );
  assert.deepEqual(
    table.seats.map(({ label }) => label),
    ["", "Player 2"],
  );
});

test("the link to sign in leads back to the whole address", async () => {
  const page = await site.visit("/new?bot=easy#clock");
  const link = await page.getByRole("banner").getByRole("link", { name: "Sign in" }).getAttribute("href");
  assert.equal(new URL(link ?? "", page.url()).searchParams.get("then"), "/new?bot=easy#clock");
});

test("a link shows the bot that it names, by any of its titles or though it is not listed", async () => {
  const page = await site.blankPage({});
  for (const [name, shown] of Object.entries({ "makkelijke bot": "Easy bot (1365)", absent: "absent" })) {
    await page.goto(`/new?bot=${name}`);
    await page.getByRole("option", { name: "Hard bot" }).waitFor({ state: "attached" });
    assert.equal(await page.getByLabel("Player 2").locator("option:checked").textContent(), shown);
  }
});

// A ticket of another test could outlast the crash, and be paired with this one.
describe("on a server of its own", () => {
  const site = new Site();

  test("a search that was offline until the server forgot it says so", async () => {
    site.expectErrors(connectionErrors);
    const player = await guest(site.server, "petrel");
    const withoutTicket = `${site.server.data}-before`;
    await site.server.kill();
    await cp(site.server.data, withoutTicket, { recursive: true });
    await site.server.launch();

    const page = await site.visit("/quick", { as: player });
    await press(page, "Find a game");
    await see(page, "Looking for opponents");
    await site.server.kill();
    await see(page, "The search is paused");
    // Going back to the earlier data forgets the ticket, as some minutes would.
    await rm(site.server.data, { recursive: true });
    await rename(withoutTicket, site.server.data);
    await site.server.launch();
    await see(page, "you were taken out of the queue");
    await press(page, "Find a game");
    await see(page, "Looking for opponents");
  });
});
