import assert from "node:assert/strict";
import { test } from "node:test";
import { en, nl } from "./support/texts";
import { offerEdition } from "./support/game";
import { follow, matchShown, press, see } from "./support/page";
import { createTable, guest, playOut, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site();

site.prepare(async () => {
  // After one round hardly anyone has prestige, so the last seat wins.
  await offerEdition(site.server, "dash", () => ({ last_round: 1, start: { credits: 0, batteries: 0 } }));
  await site.server.kill();
  await site.server.launch();
});

async function beatBot(player: Player, bot: string): Promise<void> {
  type Rating = { match: { seats: { place: number; player: { accountId: string } }[] } };
  for (let won = false; !won;) {
    const table = { players: 2, bots: [bot], rated: true, options: { edition: "dash" } };
    const { matchId } = await createTable(site.server, player, table);
    await playOut(site.server, matchId, player);
    const { match } = await site.server.call<Rating>("scoring.v1.ScoringService/GetMatchRating", {
      matchId,
      wait: true,
    });
    won = match.seats.some((seat) => seat.place === 1 && seat.player.accountId === player.id);
  }
}

async function assertRatedAgainst(matchId: string, botId: string): Promise<void> {
  type Match = { view: { info: { rated: boolean; players: { accountId: string }[] } } };
  const { info } = (await site.server.call<Match>("rules.v1.MatchService/GetMatch", { matchId })).view;
  assert(info.rated && info.players.some(({ accountId }) => accountId === botId), JSON.stringify(info));
}

test("on a phone in Dutch, a newcomer reads the lessons, and plays the first bot", async () => {
  const page = await site.visit("/", { phone: true, locale: "nl-NL" });
  await follow(page, new RegExp(`^${nl.climb.lessons}`));
  for (const { title } of Object.values(nl.lessons.each)) await see(page, title);
  await press(page, nl.climb.next("Beginnende bot"));
  await assertRatedAgainst(await matchShown(page), "house-novice");
});

test("on a desktop, home offers the bot above the one that was beaten", async () => {
  const player = await guest(site.server, "climber");
  await beatBot(player, "steady");
  const page = await site.visit("/", { as: player });
  await page.getByRole("img", { name: en.climb.progress(1, 10) }).waitFor();
  await assertAccessible(page);
  await press(page, en.climb.next("Sharp bot"));
  await assertRatedAgainst(await matchShown(page), "house-sharp");

  await page.goto("/bots");
  await see(page.getByRole("listitem").filter({ hasText: "Sharp bot" }), en.climb.upNext);
  await follow(page, `${en.challenges.challenge} Novice bot`);
  await press(page, en.newTable.start);
  await assertRatedAgainst(await matchShown(page), "house-novice");
});
