import assert from "node:assert/strict";
import { test } from "node:test";
import type { Locator } from "playwright-core";
import { interceptCalls } from "./support/calls";
import { connectionErrors, Site } from "./support/site";
import { Player } from "./support/game";

const site = new Site();

const stagedLines = (player: Player) => player.page.locator(".ot-log-block.is-staged .ot-line").allTextContents();

/** Plays a key, and returns the number of moves that the page then shows. */
async function stageKey(player: Player): Promise<number> {
  await player.spot("key:2").click();
  await player.page.locator(".ot-log-block.is-staged").waitFor();
  return player.shownSeq();
}

/** Plays a key and skips every effect. It returns the button that ends the turn. */
async function stageIdleTurn(player: Player): Promise<Locator> {
  await stageKey(player);
  const surface = player.page.locator("[data-move=surface]");
  while (await player.toMove().then(() => surface.isHidden())) await player.page.locator("[data-move=skip]").click();
  return surface;
}

test("staged moves survive a reload and a crash of the server in mid-turn", async () => {
  site.expectErrors(connectionErrors);
  const player = await Player.arrive(site, "kit");
  await player.playBots(["easy"]);
  const shown = await stageKey(player);
  const lines = await stagedLines(player);
  await player.page.reload();
  await player.showing(shown);
  assert.deepEqual(await stagedLines(player), lines);

  await site.server.kill();
  await player.page.getByText("No connection to the server").waitFor();
  const warning = player.page.locator(".ot-dock.is-warning");
  do await player.touchNext();
  while ((await warning.count()) > 0 || (await player.dock.innerText()).includes("How do you pay"));
  await player.dock.getByText("Waiting for the server. Your moves are kept.").waitFor();
  await site.server.launch();

  assert((await player.shownSeq()) > shown, "the move that was made during the outage goes through");
  await player.page.getByText("No connection to the server").waitFor({ state: "hidden" });
  await player.playUntilStored();
  await player.page
    .locator(".ot-log-block:not(.is-staged)", { hasText: "kit" })
    .getByText(lines[0] ?? "")
    .first()
    .waitFor();
});

test("a turn is played once, whether its request or its reply is lost", async () => {
  site.expectErrors(connectionErrors);
  const player = await Player.arrive(site, "lu");
  const harm = await interceptCalls(player.page);
  for (const fault of ["lose the request", "lose the reply"] as const) {
    await player.playBots(["easy"]);
    const surface = await stageIdleTurn(player);
    harm("Play", fault);
    await Promise.all([player.page.waitForEvent("websocket"), surface.click()]);
    await player.page.locator(".ot-round", { hasText: "Round 2" }).waitFor();
    await player.toMove();
    assert.equal(await player.shownSeq(), (await player.view()).seq);
  }
});

test("two tabs of one player show the same turn, and either can finish it", async () => {
  const first = await Player.arrive(site, "max");
  await first.playBots(["easy"]);
  const second = await first.inNewTab(first.matchId);

  await second.showing(await stageKey(first));
  assert.deepEqual(await stagedLines(second), await stagedLines(first));
  await second.playUntilStored();
  await second.toMove();
  await first.showing(await second.shownSeq());

  await second.page.close();
  await first.playUntilStored();
});

test("ten tabs on ten matches all stay live, and a move from any goes through", async () => {
  const first = await Player.arrive(site, "noa");
  await first.playBots(["easy"]);
  const tabs = [first];
  while (tabs.length < 10) {
    const { matchId } = await first.createTable({ players: 2, bots: ["easy"] });
    tabs.push(await first.inNewTab(matchId));
  }

  for (const tab of tabs) {
    await (await stageIdleTurn(tab)).click();
    // Only the stream can bring the next round.
    await tab.page.locator(".ot-round", { hasText: "Round 2" }).waitFor();
  }
});
