import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, panel, see } from "./support/page";
import { createTable, guest, joinTable, operate, passTurn, resign, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const thresholds = ["--provisional-games", "0", "--repeat-games", "0", "--guest-weight", "1"];
const site = new Site(...thresholds, "--bot-effort", "100");

/** Five of these have enough turns to compare. */
async function privateWin(winner: Player, loser: Player): Promise<string> {
  const table = await createTable(site.server, winner, { players: 2, rated: true, private: true });
  const matchId = await joinTable(site.server, table.id, loser);
  for (let round = 0; round < 14; round++)
    for (const player of [winner, loser]) await passTurn(site.server, matchId, player);
  await resign(site.server, matchId, loser);
  await site.server.call("scoring.v1.ScoringService/GetMatchRating", { matchId, wait: true });
  return matchId;
}

const fiveWins = (winner: Player, loser: Player) =>
  Promise.all(Array.from({ length: 5 }, () => privateWin(winner, loser)));

test("on a phone, a moderator sees the evidence on a report, on an account and in the lists", async () => {
  const named = (name: string) => guest(site.server, name);
  const [orca, seal, mod] = [await named("orca"), await named("seal"), await named("puffin")];
  await operate(site.server, "SetRole", { account: mod.id, role: "ROLE_MODERATOR" });
  const page = await site.visit(`/moderate/${orca.id}`, { as: mod, phone: true });
  await see(panel(page, "Fair play"), "It takes 5 games and 50 turns. This player has 0 games");

  const secrets = await fiveWins(orca, seal);
  const report = { accountId: orca.id, kind: "REPORT_KIND_NAME", reason: "REPORT_REASON_CHEATING" };
  await site.server.call("lobby.v1.ReportService/CreateReport", report, seal.token);
  await page.goto("/operator/reports");
  await see(page.getByRole("article"), "Too few others to compare with");
  await see(page.getByRole("article"), "lost 5 of 5 games to");
  await see(page.getByRole("article"), "Plays nobody else.");
  await assertAccessible(page);

  await fiveWins(await named("tern"), await named("skua"));
  await fiveWins(await named("ray"), await named("eel"));
  await follow(page, "See the evidence");
  await see(page, /For others rated around \d+, \d+% is usual\./);
  await page.getByText("Game by game").click();
  assert.equal(await page.getByText("place 1 · private game").count(), 5);
  const shown = await page.content();
  assert.deepEqual(
    secrets.filter((id) => shown.includes(id)),
    [],
  );
  await assertAccessible(page);
  await page.getByRole("radio", { name: "3 players" }).check();
  await see(page, "Too few games to tell");

  const dutch = await site.visit("/operator", { as: mod, phone: true, locale: "nl-NL" });
  await follow(dutch, "Eerlijk spel");
  await see(panel(dutch, "De beste spelers").getByRole("listitem").filter({ hasText: "eel" }), "De beurt van de bot:");
  await see(panel(dutch, "Expres verliezen?"), "Gaf op of vertrok in 5 van deze spellen.");
  await assertAccessible(dutch);
});
