import assert from "node:assert/strict";
import { test } from "node:test";
import { offerEdition, Player } from "./support/game";
import { boxOf, follow, press, see } from "./support/page";
import { connectBot, createTable, guest, member, passTurn, resign, viewOf } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site("--bot-effort", "2000");

site.prepare(async () => {
  // Every key gives 2 prestige, so whoever has had more turns leads, and a whole round is a tie.
  const sponsor = [{ gain: { prestige: 2 } }];
  await offerEdition(site.server, "even", () => ({
    last_round: 2,
    sponsors: Array(5).fill({ standard: sponsor, advanced: sponsor }),
  }));
  await site.server.kill();
  await site.server.launch();
});

/** Starts a match of the edition "even", and returns its players by seat. */
async function startEven(names: [string, string]) {
  const [host, friend] = [await guest(site.server, names[0]), await guest(site.server, names[1])];
  const { id } = await createTable(site.server, host, { players: 2, options: { edition: "even" } });
  const { table } = await site.server.call<{ table: { matchId: string } }>(
    "lobby.v1.TableService/JoinTable",
    { tableId: id },
    friend.token,
  );
  const hostBegins = (await viewOf(site.server, table.matchId, host)).legalMoves.length > 0;
  return { matchId: table.matchId, first: hostBegins ? host : friend, second: hostBegins ? friend : host };
}

test("a leader who resigned is shown as a leaver everywhere, and a declined rematch says so", async () => {
  const { matchId, first, second } = await startEven(["quin", "rue"]);
  const page = await site.visit(`/match/${matchId}`, { as: second, phone: true });
  await see(page, "No moves yet");
  for (const player of [first, second, first]) await passTurn(site.server, matchId, player);
  await resign(site.server, matchId, first);
  const assertLeaverShown = async () => {
    await see(page, `${first.name} left the game, and is placed last whatever the prestige.`);
    const rows = await page.locator(".ot-standings li").allTextContents();
    assert.deepEqual(rows, [`1${second.name}2`, `2${first.name}left4`]);
  };
  await assertLeaverShown();
  assert.deepEqual(await page.locator(".chart-captions span").allTextContents(), ["Start", "Round 2"]);
  await page.reload();
  await see(page, "The deal was fixed beforehand: your browser checked it.");

  await site.server.call("lobby.v1.TableService/Rematch", { matchId }, first.token);
  await page.getByRole("button", { name: "Join the rematch" }).waitFor();
  await page.getByRole("button", { name: "Decline" }).click();
  await see(page.getByRole("dialog"), `${second.name} declined the rematch.`);

  await follow(page, "Review");
  await page.locator(".graph polygon").waitFor();
  await assertLeaverShown();
  await page.getByRole("slider").press("End");
  await page.getByRole("row", { name: `${first.name} 0%` }).waitFor();
  await assertAccessible(page);
  await page.goto(`/replay/${matchId}?move=999`);
  await assertLeaverShown();

  await page.goto(`/match/${matchId}`);
  const rematch = page.getByRole("button", { name: "Rematch", exact: true });
  await rematch.waitFor();
  await site.server.call("lobby.v1.AccountService/DeleteAccount", {}, first.token);
  await rematch.waitFor({ state: "detached" });
});

test("a tie-break is shown, a late visitor is promised no check of the seal, and no arrow press is lost", async () => {
  const { matchId, first, second } = await startEven(["sam", "tes"]);
  for (const player of [first, second, first, second]) await passTurn(site.server, matchId, player);
  const page = await site.visit(`/match/${matchId}`);
  await see(page, "A tie goes to the later seat.");
  const rows = [`1${second.name}tie-break: seat 24`, `2${first.name}tie-break: seat 14`];
  assert.deepEqual(await page.locator(".ot-standings li").allTextContents(), rows);
  assert.match(await page.locator(".ot-seal").innerText(), /cannot check that the deal was fixed beforehand/);

  await follow(page, "Review");
  await see(page, "Move 0 of");
  await page.evaluate(() => {
    for (const side of ["Right", "Right", "Right", "Left", "Right", "Right"])
      dispatchEvent(new KeyboardEvent("keydown", { key: `Arrow${side}` }));
  });
  await see(page, "Move 4 of");
  await press(page, "To the end");
  assert.deepEqual(await page.locator(".ot-standings li").allTextContents(), rows);
});

test("switching to Dutch in mid-turn gives the same page as loading it in Dutch", async () => {
  const player = await Player.arrive(site, "uma");
  const { page } = player;
  await player.playBots(["easy"]);
  await player.playUntilStored();
  await player.touchNext();
  await player.shownSeq();
  await player.button("Menu").click();
  await page.getByLabel("Language").selectOption("nl");
  await player.button(/^Sluiten/).click();
  await see(page.locator(".ot-log"), "Ronde 1");
  const texts = () => page.locator(".ot-bar, .ot-board, .ot-log").allTextContents();
  const labels = () => page.locator(".ot-board [aria-label]").evaluateAll((all) => all.map((each) => each.ariaLabel));
  const [bar, , log] = await texts();
  const switched = await labels();
  const seq = await player.shownSeq();
  await page.reload();
  await player.showing(seq);
  const [loadedBar, , loadedLog] = await texts();
  assert.deepEqual([bar, log, switched], [loadedBar, loadedLog, await labels()]);
});

test("a player is told of a bot that goes offline, and of being signed out elsewhere", async () => {
  const author = await member(site.server, "vic");
  const call = <Reply>(method: string, request: object) =>
    site.server.call<Reply>(`lobby.v1.${method}`, request, author.token);
  const bot = await call<{ account: { id: string }; botToken: string; tokenId: string }>(
    "BotAccountService/CreateBot",
    { name: "limpet" },
  );
  const { ended } = await connectBot(site.server, bot.botToken, 7);
  const { matchId } = await createTable(site.server, author, { players: 2, bots: ["limpet"] });
  await passTurn(site.server, matchId, author);
  const page = await site.visit(`/match/${matchId}`, { as: author, phone: true });
  await see(page, "Waiting for BOT limpet");
  assert.equal(await page.getByText("disconnected").count(), 0);
  await call("BotAccountService/RevokeBotToken", { botId: bot.account.id, tokenId: bot.tokenId });
  await ended;
  await see(page.locator(".ot-dock"), "BOT limpet is disconnected");
  await see(page.locator(".ot-plate"), "disconnected");

  await call("AccountService/SignOut", { everywhere: true });
  await see(page.locator(".ot-dock"), "You have been signed out");
  await page.locator(".ot-dock").getByRole("link", { name: "Sign in" }).waitFor();
});

test("the guided game's rules are a real game's and close on Escape, and a link to a rule scrolls to it", async () => {
  const page = await site.visit("/learn");
  await press(page, "Rules");
  await see(page.locator(".ot-rules"), "When someone reaches 18");
  await page.keyboard.press("Escape");
  await page.locator(".ot-rules").waitFor({ state: "detached" });

  await page.goto("/rules#rules-keys");
  const { y } = await boxOf(page.getByRole("heading", { name: "Keys and technicians" }));
  assert(y >= 0 && y < 100, `the chapter is at ${y}`);
});
