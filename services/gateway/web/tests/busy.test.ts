// What pages say while the server is too busy for them, or hangs.
import { test } from "node:test";
import { interceptCalls } from "./support/calls";
import { fill, matchShown, press, see } from "./support/page";
import { createTable, guest, passTurn, startMatch } from "./support/players";
import { connectionErrors, Site } from "./support/site";

const site = new Site();

test("a hang is noticed within seconds by one who searches, waits at a table or waits for opponents", async () => {
  const host = await guest(site.server, "dab");
  const table = await createTable(site.server, host, { players: 2 });
  const board = await site.visit("/leaderboards");
  await see(board, "Easy bot");
  const waiting = await site.visit(`/table/${table.id}`, { as: host });
  await see(waiting, "Invite your friends");
  const queued = await site.visit("/quick");
  await press(queued, "Find a game");
  await see(queued, "Looking for opponents");
  const notes = [board, waiting, queued].map((page) => page.getByText("The server is not answering"));
  site.server.hang(true);
  try {
    await fill(board, { "Find a player": "dab" });
    // A page that is not in a hurry takes 20 seconds.
    await Promise.all(notes.map((note) => note.waitFor({ timeout: 12_000 })));
  } finally {
    site.server.hang(false);
  }
  await Promise.all(notes.map((note) => note.waitFor({ state: "hidden" })));
});

test("a busy server says so to spectators, new or not, and to an open list, and they catch up afterwards", async () => {
  site.expectErrors(connectionErrors);
  const { server } = site;
  const players = [await guest(server, "cod"), await guest(server, "ling")] as const;
  const path = `/match/${await startMatch(server, [...players])}`;
  const [watching, board] = [await site.visit(path), await site.visit("/leaderboards")];
  const matchId = await matchShown(watching);
  await see(board, "Easy bot");
  // Strain begins a moment after the start, and streams that are open by then stay open.
  for (const page of [watching, board]) await page.context().setOffline(true);
  await server.strain();
  for (const page of [watching, board]) await page.context().setOffline(false);

  const late = await site.visit(path);
  for (const page of [watching, board, late]) await see(page, "The server is very busy");
  await see(board, "Easy bot");
  for (const player of [...players, ...players]) await passTurn(server, matchId, player);

  await server.kill();
  await server.launch();
  for (const page of [watching, late]) await see(page.locator(".ot-round"), /Round [23]/);
  for (const page of [board, watching]) await page.getByText("The server is very busy").waitFor({ state: "detached" });
});

test("names that a busy server refused are asked for again", async () => {
  const matchId = await startMatch(site.server, [await guest(site.server, "hake"), await guest(site.server, "sole")]);
  const page = await site.blankPage({});
  (await interceptCalls(page))("GetAccounts", "too busy");
  await page.goto(`/match/${matchId}`);
  await see(page.locator(".ot-plate"), "hake");
});
