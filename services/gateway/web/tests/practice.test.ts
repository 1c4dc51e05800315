import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { en } from "../src/i18n/en";
import { nl } from "../src/i18n/nl";
import { follow, matchShown, panel, press, see, upload } from "./support/page";
import { awaitTurn, createTable, guest, playOut, resign, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";
import { avoidMidnight } from "./support/wait";

const visitors = [
  { name: "on a desktop in English", visitor: {}, words: en },
  { name: "on a phone in Dutch", visitor: { phone: true, locale: "nl-NL" }, words: nl },
];

function showsMove(page: Page, seq: number): Promise<void> {
  return page.locator(`.ot-game[data-busy=false][data-seq="${seq}"]`).waitFor();
}

/** Does something that leads from one match to another, and returns the other's id. */
async function nextMatch(page: Page, act: () => Promise<void>): Promise<string> {
  const before = page.url();
  await act();
  await page.waitForURL(({ href }) => href !== before);
  return matchShown(page);
}

const site = new Site("--bot-effort", "2000");

/** Plays exactly one turn, and returns the number of moves once the bot has answered. */
async function takeTurn(matchId: string, player: Player): Promise<number> {
  for (let move: string | undefined; move !== "surface";) {
    const { seq, legalMoves } = await awaitTurn(site.server, matchId, player);
    move = legalMoves.find((each) => /^(key|skip|surface)\b/.test(each));
    await site.server.call("rules.v1.MatchService/Play", { matchId, seq, moves: [move] }, player.token);
  }
  return (await awaitTurn(site.server, matchId, player)).seq;
}

for (const [index, { name, visitor, words }] of visitors.entries()) {
  test(`a finished game is played on, taken back, and retried from its file ${name}`, async () => {
    const player = await guest(site.server, `keen${index}`);
    const source = (await createTable(site.server, player, { players: 2, bots: ["easy"] })).matchId;
    const seq = await takeTurn(source, player);
    const { view } = await site.server.call<{ view: { yourSeat: number } }>(
      "rules.v1.MatchService/GetMatch",
      { matchId: source },
      player.token,
    );
    await resign(site.server, source, player);

    const page = await site.visit(`/replay/${source}?move=${seq}`, { ...visitor, as: player });
    await press(page, words.practice.playFromHere);
    await page.getByLabel(words.practice.seat).selectOption(String(view.yourSeat));
    await page.getByRole("radio", { name: words.practice.dealtAgain }).check();
    if (visitor.phone) await assertAccessible(page);
    const first = await nextMatch(page, () => press(page, words.practice.start));
    await showsMove(page, seq);
    await showsMove(page, await takeTurn(first, player));

    const otherTab = visitor.phone ? undefined : await site.visit(`/match/${first}`, { as: player });
    const second = await nextMatch(page, () => press(page, words.practice.takeBack));
    await showsMove(page, seq);
    if (otherTab) {
      await otherTab.waitForURL(`/match/${second}`);
      await otherTab.goto("/");
      await follow(panel(otherTab, words.practice.alone), words.practice.badge);
      assert.equal(await matchShown(otherTab), second);
      await otherTab.close();
    }

    await takeTurn(second, player);
    await resign(site.server, second, player);
    await page.locator(".ot-podium").waitFor();
    assert.equal(await page.locator(".ot-confetti").count(), 0, "a resignation is celebrated");
    await nextMatch(page, () => press(page.locator(".ot-results"), words.practice.startOver));
    await showsMove(page, seq);

    await page.goBack();
    await follow(page.locator(".ot-results"), words.game.end.review);
    await showsMove(page, seq);
    const { record } = await site.server.call<{ record: string }>(
      "rules.v1.MatchService/GetRecord",
      { matchId: source },
      player.token,
    );
    await page.goto("/replay");
    await upload(page, record);
    await press(page, words.practice.retry);
    await page.getByLabel(words.practice.seat).selectOption("1");
    await nextMatch(page, () => press(page, words.practice.start));
    await showsMove(page, 0);
  });

  test(`the daily deal is played once, ranked and shared ${name}`, async () => {
    await avoidMidnight();
    const player = await guest(site.server, `regular${index}`);
    const page = await site.visit("/", { ...visitor, as: player });
    await follow(page, words.daily.title);
    await press(page, words.daily.play);
    const matchId = await matchShown(page);
    await page.locator(".ot-dock.is-asking").waitFor();
    assert.equal(await page.getByRole("button", { name: words.game.ask.hint }).count(), 0);

    // The page need not draw every move of the game.
    await page.goto("/daily");
    await see(page, words.daily.goOn);
    await playOut(site.server, matchId, player);
    await press(page, words.daily.goOn);
    const results = page.locator(".ot-results");
    const shared = await results.getByLabel(words.daily.share).inputValue();
    assert.match(shared, /\d+–\d+ in \d+ ro.*\n.*\/daily$/);
    assert(!shared.includes(matchId));
    await see(results, /secret|geheim/);
    assert.equal(await results.getByRole("link", { name: words.game.end.review }).count(), 0);

    await follow(results, words.daily.table);
    await see(page.locator(".daily-line[aria-current]"), player.name);
    if (visitor.phone) await assertAccessible(page);
    await page.getByRole("radio", { name: words.friends.title }).check();
    await page.locator(".daily-line:only-child").waitFor();

    if (!visitor.phone) await see(await site.visit(`/match/${matchId}`, visitor), /secret|geheim/);
  });
}
