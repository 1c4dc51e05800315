import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, fill, follow, panel, press, see } from "./support/page";
import { guest, operate, resign, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";
import { until } from "./support/wait";

const site = new Site();

interface Fixture {
  matchId?: string;
  seats: { accountId: string }[];
}

/** Plays the latest season at tables of two. Whoever is later in the list resigns. */
async function playSeason(leagueId: string, players: Player[]): Promise<void> {
  const { server } = site;
  type League = { details: { divisions: { tournament: { id: string } }[] } };
  type Division = { details: { rounds?: { tables: Fixture[] }[] } };
  for (const { tournament } of (await server.call<League>("lobby.v1.LeagueService/GetLeague", { leagueId })).details
    .divisions) {
    const fixtures = await until("the division's games have begun", async () => {
      const request = { tournamentId: tournament.id };
      const { details } = await server.call<Division>("lobby.v1.TournamentService/GetTournament", request);
      const all = details.rounds?.flatMap(({ tables }) => tables) ?? [];
      return all.length > 0 && all.every(({ matchId }) => matchId) && all;
    });
    for (const { matchId, seats } of fixtures) {
      const loser = players.findLast(({ id }) => seats.some(({ accountId }) => accountId === id));
      assert(matchId && loser);
      await resign(server, matchId, loser);
    }
  }
}

test("an organiser runs a league from a phone, and a member is promoted, leaves and comes back", async () => {
  const { server } = site;
  const host = await guest(server, "harbour");
  await operate(server, "SetOrganiser", { account: host.id, organiser: true });
  const organiser = await site.visit("/tournaments", { phone: true, as: host });
  await follow(organiser.getByRole("main"), "Leagues");
  await follow(organiser, "Create league");
  await see(organiser, "Everyone meets each rival twice.");
  await fill(organiser, { "Name of the league": "Kelp League" });
  await organiser.getByRole("group", { name: "Players at a table" }).getByText("2").click();
  await organiser.getByLabel("Players in a division").selectOption({ label: "3 players, 2 games each" });
  await organiser.getByLabel("By invitation").check();
  await assertAccessible(organiser);
  await press(organiser, "Create league");
  const link = new URL(await organiser.getByLabel("Invite link").inputValue());
  const leagueId = link.pathname.replace("/league/", "");

  const others = [];
  for (const name of ["bosun", "cook", "deckhand", "engineer"]) {
    const other = await guest(server, name);
    await server.call("lobby.v1.LeagueService/JoinLeague", { leagueId, invitationCode: link.href }, other.token);
    others.push(other);
  }
  const pilot = await guest(server, "pilot");
  const member = await site.visit(link.pathname + link.hash, { phone: true, as: pilot });
  await press(member, "Join the league");
  await see(member, "You start in season 1.");
  await see(organiser.getByRole("group"), "pilot");
  await press(organiser, "Move cook up");
  await see(panel(member, "Season 1, as things stand").getByRole("listitem").first(), "cook");
  await confirm(organiser, "Start season 1 now");
  await see(member, "You play in division 2.");

  await playSeason(leagueId, [pilot, ...others]);
  await see(member, "You ended season 1 as number 1 in division 2.");
  await see(panel(member, "Past seasons"), "bosun");
  const risen = panel(member, "Season 2, as things stand").getByRole("listitem").filter({ hasText: "pilot" });
  await risen.getByRole("img", { name: "goes up" }).waitFor();
  await assertAccessible(organiser);

  await confirm(member, "Leave the league");
  await risen.waitFor({ state: "detached" });
  await follow(member, "Play");
  await press(panel(member, "Leagues"), "Same again");
  await see(panel(organiser, "Season 2, as things stand"), "pilot");
  await member.goto("/inbox");
  await see(member, "You are number 1 in division 2. You go up.");

  await organiser.getByText("Running the league").click();
  await follow(organiser, "Change settings");
  await fill(organiser, { "Name of the league": "Reef League" });
  await press(organiser, "Save");
  await operate(server, "SetBanned", { account: others[0]?.id, banned: true });
  await see(panel(organiser, "Past seasons"), "banned");
  await operate(server, "SetOrganiser", { account: pilot.id, organiser: true });
  await organiser.getByText("Running the league").click();
  await press(organiser, "Hand the league over");
  await fill(organiser, { "New organiser": "pilot" });
  await press(organiser.getByRole("dialog"), "Hand the league over");
  await organiser.getByText("Running the league").waitFor({ state: "detached" });
  await operate(server, "SetOrganiser", { account: pilot.id, organiser: false });
  await see(organiser, "This league has lost its organiser.");
  await member.goto(`/player/${pilot.id}`);
  await see(panel(member, "Trophies"), "Reef League");
  await see(panel(member, "Trophies"), "Winner of division 2, season 1");
});
