import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, follow, matchShown, see } from "./support/page";
import { awaitTurn, createTable, guest, joinTable, member, passTurn, resign, startMatch } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site("--min-rounds", "0");

test("a player whose time runs out is told that a bot played the turn", async () => {
  const player = await guest(site.server, "snail");
  const options = { timeControl: { bankSeconds: 10, incrementSeconds: 10 } };
  const { matchId } = await createTable(site.server, player, { players: 2, bots: ["easy"], options });
  const { seq } = await awaitTurn(site.server, matchId, player);
  await site.server.call("rules.v1.MatchService/Play", { matchId, seq, moves: ["key 1"] }, player.token);

  const page = await site.visit(`/match/${matchId}`, { as: player });
  await see(page.locator(".ot-dock.is-asking"), "Your time ran out, so a bot played that turn.");
  await see(page.getByRole("log", { name: "Game log" }), "Runs out of time");
  await page.getByRole("img", { name: /^Ran out of time/ }).waitFor();
});

test("a player who passes the time against a bot is called to a game with a clock", async () => {
  const [host, friend] = [await guest(site.server, "hermit"), await guest(site.server, "prawn")];
  const options = { timeControl: { bankSeconds: 3600, incrementSeconds: 1 } };
  const table = await createTable(site.server, host, { players: 2, options });
  await createTable(site.server, host, { players: 2, bots: ["easy"] });
  const pastime = await createTable(site.server, host, { players: 2, bots: ["easy"] });
  const page = await site.visit(`/match/${pastime.matchId}`, { phone: true, as: host });
  await see(page, "Your turn: play a key");
  assert.equal(await page.getByText("another game").count(), 0, "a house bot with no clock can wait");

  const matchId = await joinTable(site.server, table.id, friend);
  await passTurn(site.server, matchId, friend);
  await see(page, "Your turn in another game");
  await assertAccessible(page);
  await follow(page, "Your turn in another game");
  await page.waitForURL(`/match/${matchId}`);
});

test("a rated game says how much it counts, and its results keep their names on a phone", async () => {
  const [player, leaver] = [await member(site.server, "barnacle"), await guest(site.server, "jellyfish")];
  const page = await site.visit(`/match/${await startMatch(site.server, [player, leaver], true)}`, {
    phone: true,
    as: player,
  });
  await see(
    page.getByRole("log", { name: "Game log" }),
    /For barnacle it counts for \d+%, because an opponent is a guest/,
  );

  const matchId = await matchShown(page);
  for (const mover of [player, leaver, player]) await passTurn(site.server, matchId, mover);
  await resign(site.server, matchId, leaver);
  const last = page.locator(".ot-standings li").last();
  await see(last, /rating \d+/);
  assert((await boxOf(last.getByText("jellyfish"))).width > 100);
});
