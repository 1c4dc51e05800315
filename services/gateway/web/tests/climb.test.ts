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

const visitors = [
  { name: "on a desktop in English", visitor: {}, words: en, novice: "Novice bot", sharp: "Sharp bot" },
  {
    name: "on a phone in Dutch",
    visitor: { phone: true, locale: "nl-NL" },
    words: nl,
    novice: "Beginnende bot",
    sharp: "Scherpe bot",
  },
];

for (const [index, { name, visitor, words, novice, sharp }] of visitors.entries()) {
  test(`a newcomer reads the lessons, and plays the first bot ${name}`, async () => {
    const page = await site.visit("/", visitor);
    await follow(page, new RegExp(`^${words.climb.lessons}`));
    for (const { title } of Object.values(words.lessons.each)) await see(page, title);
    await press(page, words.climb.next(novice));
    await assertRatedAgainst(await matchShown(page), "house-novice");
  });

  test(`home offers the bot above the one that was beaten ${name}`, async () => {
    const player = await guest(site.server, `climber${index}`);
    await beatBot(player, "steady");
    const page = await site.visit("/", { ...visitor, as: player });
    await page.getByRole("img", { name: words.climb.progress(1, 9) }).waitFor();
    await assertAccessible(page);
    await press(page, words.climb.next(sharp));
    await assertRatedAgainst(await matchShown(page), "house-sharp");

    await page.goto("/bots");
    await see(page.getByRole("listitem").filter({ hasText: sharp }), words.climb.upNext);
    await follow(page, `${words.challenges.challenge} ${novice}`);
    await press(page, words.newTable.start);
    await assertRatedAgainst(await matchShown(page), "house-novice");
  });
}
