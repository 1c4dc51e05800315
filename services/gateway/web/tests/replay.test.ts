import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { downloaded, follow, press, see } from "./support/page";
import { createTable, guest, playOut, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site("--bot-effort", "2000");

let player: Player;
let matchId: string;
let record: string;

site.prepare(async () => {
  player = await guest(site.server, "urchin");
  ({ matchId } = await createTable(site.server, player, { players: 2, bots: ["medium"] }));
  await playOut(site.server, matchId, player);
  ({ record } = await site.server.call<{ record: string }>("rules.v1.MatchService/GetRecord", { matchId }));
});

function upload(page: Page, text: string): Promise<void> {
  return page
    .getByLabel("Choose a record")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

function boardText(page: Page): Promise<string> {
  return page.locator(".ot-board").ariaSnapshot();
}

test("a finished match is stepped through by button and by key, and the address keeps the place", async () => {
  const total = (JSON.parse(record) as { moves: string[] }).moves.length;
  const page = await site.visit(`/player/${player.id}`);
  await follow(page, "Replay");
  await see(page, `Move 0 of ${total}`);
  const start = await boardText(page);
  await page.keyboard.press("ArrowRight");
  await see(page, "Move 1 of");
  await press(page, "Next turn");
  await press(page, "Previous turn");
  await see(page, "Move 0 of");
  await press(page, "Play");
  await see(page, /Move [1-9]/);
  await press(page, "To the end");
  assert.notEqual(await boardText(page), start);
  assert.match(await page.getByRole("list", { name: "Standings" }).innerText(), /^1\s+Medium bot\s+\d+\s+2\s+urchin/);

  await page.waitForURL(`/replay/${matchId}?move=${total}`);
  await page.reload();
  await see(page, `Move ${total} of ${total}`);
  await assertAccessible(page);
  assert.equal(await downloaded(page, "Download"), record);
});

test("the review shows a player's three costliest turns, and puts the better one on the board", async () => {
  const page = await site.visit(`/replay/${matchId}`, { as: player });
  await follow(page, "Review");
  await see(page, /Better: \d+% to win/);
  assert.equal(await page.getByLabel("Player").locator(":checked").innerText(), "urchin");
  assert.equal(await page.getByRole("radio", { name: /Round \d+/ }).count(), 3);
  await assertAccessible(page);

  const better = await boardText(page);
  await page.getByRole("radio", { name: "Played" }).check();
  assert.notEqual(await boardText(page), better);
  await page.getByRole("slider").press("End");
  await see(page, "Medium bot 100%");
});

test("a record from a file is replayed and reviewed on a phone, and a broken one is explained", async () => {
  const page = await site.visit("/replay/file", { phone: true, insecure: true, locale: "en-US" });
  await upload(page, JSON.stringify({ ...JSON.parse(record), moves: ["surface"] }));
  await see(page, "This record cannot be replayed. Move 1 cannot be read, or is not allowed.");
  const whole = JSON.parse(record) as { result: { places: number[] } };
  await upload(
    page,
    JSON.stringify({ ...whole, result: { ...whole.result, places: whole.result.places.toReversed() } }),
  );
  await see(page, "The result in the file does not follow from its moves.");
  await upload(page, " ".repeat(2_000_000));
  await see(page, "That file is too large");
  await upload(page, record);
  await see(page, "Replay: Player 1 – Player 2");
  await page.reload();
  await press(page, "Next turn");
  await press(page, "Next move");
  await see(page.locator(".replay-controls"), "Player 2:");
  await see(page.locator(".ot-large"), "Player 2");
  await follow(page, "Review");
  await see(page, "Winning chances");
  await assertAccessible(page);
});
