import assert from "node:assert/strict";
import { test } from "node:test";
import { interceptCalls } from "./support/calls";
import { confirm, downloaded, fill, follow, matchShown, panel, press, see } from "./support/page";
import { guest, member, operate, password, resign, startMatch, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site();

test("an organiser runs a tournament by invitation, from sign-up to the CSV", async () => {
  const { server } = site;
  const [host, player, rival] = [
    await guest(server, "harbour"),
    await guest(server, "pilot"),
    await guest(server, "bosun"),
  ];
  await operate(server, "SetOrganiser", { account: host.id, organiser: true });
  const organiser = await site.visit("/tournaments", { as: host });
  await follow(organiser, "Create tournament");
  await fill(organiser, { "Name of the tournament": "Tide Cup", Rounds: "2" });
  await organiser.getByLabel("Break between rounds").selectOption({ label: "1 hour" });
  await organiser.getByLabel("By invitation").check();
  await press(organiser, "Create tournament");
  const link = await organiser.getByLabel("Invite link").inputValue();

  const entrant = await site.visit("/tournaments", { phone: true, as: player });
  await follow(entrant, "Tide Cup");
  await fill(entrant, { "Invitation code": "a guess" });
  await press(entrant, "Enter");
  await see(entrant, "This tournament is by invitation");
  await fill(entrant, { "Invitation code": link });
  await press(entrant, "Enter");
  await see(entrant, "You are in.");

  await fill(organiser, { "Name of a player or bot": "bosun" });
  await press(organiser, "Add entrant");
  await see(entrant, "2 entrants");
  await press(organiser, "Start now");
  const firstMatch = await matchShown(entrant);
  await entrant.goBack();
  await entrant.reload();
  await follow(entrant, "Go to your game");
  await resign(server, firstMatch, rival);
  await follow(entrant, "Back to the tournament");
  const leader = panel(entrant, "Standings").getByRole("row").nth(1);
  await see(entrant, /Round 2 starts in \d+:\d\d/);
  await see(leader, "pilot");

  await press(organiser, "Correct the result");
  await organiser.getByRole("dialog").getByLabel("pilot").selectOption({ label: "Place 2" });
  await organiser.getByRole("dialog").getByLabel("bosun").selectOption({ label: "Place 1" });
  await assertAccessible(organiser);
  await press(organiser, "Save");
  await see(leader, "bosun");
  await see(entrant, "corrected");

  await press(organiser, "Pause");
  await see(entrant, "The organiser has paused the tournament.");
  await press(organiser, "Resume");

  await entrant.goBack();
  await see(entrant, "You win!");
  await press(organiser, "Start the next round");
  await entrant.waitForURL(({ pathname }) => pathname !== `/match/${firstMatch}`);
  await resign(server, await matchShown(entrant), player);
  await see(organiser, /^Finished$/);
  const [, first] = (await downloaded(organiser, "Download CSV")).split("\n");
  assert.match(first ?? "", new RegExp(`^1,bosun,${rival.id},2,`));
});

test("an entrant withdraws, and the organiser calls the tournament off", async () => {
  const host = await guest(site.server, "skipper");
  await operate(site.server, "SetOrganiser", { account: host.id, organiser: true });
  const page = await site.visit("/tournaments/new", { as: host });
  await fill(page, { "Name of the tournament": "Ebb Open" });
  await page.getByRole("radio", { name: "Round-robin" }).check();
  await press(page, "Create tournament");
  await press(page, "Enter");
  await see(page, "1 entrant");
  await confirm(page, "Withdraw");
  await see(page, "0 entrants");
  await confirm(page, "Call it off");
  await follow(page, "Tournaments");
  await see(panel(page, "Finished"), "Cancelled");
});

interface Details {
  tournament: { id: string; invitationCode: string };
  rounds: { tables: { matchId: string; finished?: boolean; seats: { accountId: string }[] }[] }[];
}

/** A tournament that a new organiser runs through the API. */
async function organise(settings: object) {
  const host = await guest(site.server, "");
  await operate(site.server, "SetOrganiser", { account: host.id, organiser: true });
  const call = async (method: string, request: object, player: Player) =>
    (await site.server.call<{ details: Details }>(`lobby.v1.TournamentService/${method}`, request, player.token))
      .details;
  const { tournament } = await call("CreateTournament", { settings: { tableSize: 2, ...settings } }, host);
  const act = (method: string, request: object = {}, player = host) =>
    call(method, { tournamentId: tournament.id, ...request }, player);
  const latestMatch = async () => (await act("GetTournament")).rounds.at(-1)?.tables[0]?.matchId ?? "";
  return { host, path: `/tournament/${tournament.id}`, code: tournament.invitationCode, act, latestMatch };
}

test("an invitation's code survives signing in", async () => {
  await member(site.server, "mate");
  const cup = await organise({ name: "Closed Cup", invitationOnly: true });
  const page = await site.visit(`${cup.path}#${cup.code}`);
  await see(page, "Taking part");
  await follow(page, "Sign in");
  const form = panel(page, "Sign in");
  await fill(form, { Name: "mate", Password: password });
  await press(form, "Sign in");
  await press(page, "Enter");
  await see(page, "You are in.");
});

test("on any page an entrant is told of the entry and led to each game, but not out of another", async () => {
  const { server } = site;
  const [player, rival] = [await guest(server, "cook"), await guest(server, "purser")];
  const cup = await organise({ name: "Reef Cup", rounds: 3, breakSeconds: 3600, rated: true });
  await cup.act("JoinTournament", {}, rival);
  const page = await site.visit("/rules", { as: player, phone: true });
  const notices = page.getByRole("complementary", { name: "Your tournaments" });
  await cup.act("AddEntrant", { account: "cook" });
  await press(notices, "Withdraw");
  await notices.getByText("Reef Cup").waitFor({ state: "detached" });
  await cup.act("AddEntrant", { account: "cook" });
  await see(notices, "The organiser has entered you.");
  await assertAccessible(page);
  await press(notices, "Accept");
  await notices.getByText("Reef Cup").waitFor({ state: "detached" });

  await cup.act("StartTournament");
  const first = await matchShown(page);
  await page.goBack();
  await page.reload();
  await see(notices, "Your game has begun.");
  await cup.act("CorrectResult", { round: 1, table: 1, places: [1, 2] });
  await notices.getByText("Reef Cup").waitFor({ state: "detached" });
  assert.equal(new URL(page.url()).pathname, "/rules");

  await page.goto(`/match/${first}`);
  await matchShown(page);
  await cup.act("StartTournament");
  await page.waitForURL(`**/match/${await cup.latestMatch()}`);
  await cup.act("CorrectResult", { round: 2, table: 1, places: [1, 2] });

  const other = await startMatch(server, [player, await guest(server, "")]);
  const onNext = await interceptCalls(page);
  await page.goto(`/match/${other}`);
  await matchShown(page);
  const checked = new Promise<void>((resolve) => onNext("GetMatch", (reply) => (resolve(), reply)));
  await cup.act("StartTournament");
  await checked;
  await press(notices, "Later");
  assert.equal(await matchShown(page), other);
  await page.goto("/leaderboards");
  assert.equal(await matchShown(page), await cup.latestMatch());
});

test("a correction warns of a running game, outlasts a new round and gives a forfeit; a phone shows the marks", async () => {
  const { server } = site;
  const players = [await guest(server, "gull"), await guest(server, "tern")] as const;
  const cup = await organise({ name: "Gale Cup", rounds: 2 });
  for (const player of players) await cup.act("JoinTournament", {}, player);
  await cup.act("StartTournament");
  const page = await site.visit(cup.path, { as: cup.host, phone: true });
  const dialog = page.getByRole("dialog");
  await press(page, "Organiser’s tools");
  await press(page, "Correct the result");
  await see(dialog, "This game is still running.");
  await dialog.getByLabel("tern").selectOption({ label: "Forfeit (scores 0)" });
  await resign(server, await cup.latestMatch(), players[0]);
  await see(page, "Round 2 of 2");
  await see(dialog, "Round 1 · Table 1");
  assert.equal(await dialog.getByText("This game is still running.").count(), 0);
  await press(dialog, "Save");

  await resign(server, await cup.latestMatch(), players[0]);
  await see(page, /^Finished$/);
  await operate(server, "SetBanned", { account: players[0].id, banned: true });
  const rowOf = (name: string) => panel(page, "Standings").getByRole("row").filter({ hasText: name });
  await see(rowOf("gull"), "banned");
  await see(rowOf("gull"), "Opponents 2");
  await see(rowOf("tern"), "no-show");
  await page.getByLabel("Show the tables of").selectOption({ label: "Round 1" });
  await see(panel(page, "Rounds"), "forfeit");
  await see(panel(page, "Rounds"), "banned");
  await assertAccessible(page);
});

test("a dialog that is open when a live game begins says so, and leads there", async () => {
  const players = [await guest(site.server, "knot"), await guest(site.server, "stint")] as const;
  const cup = await organise({ name: "Fog Cup", options: { timeControl: { bankSeconds: 300, incrementSeconds: 5 } } });
  for (const player of players) await cup.act("JoinTournament", {}, player);
  const page = await site.visit("/account", { as: players[0], phone: true });
  await press(page, "Sign out everywhere");
  await cup.act("StartTournament");
  await see(page.getByRole("dialog"), "Your game has begun.");
  await assertAccessible(page);
  await follow(page.getByRole("dialog"), "Go to your game");
  assert.equal(await matchShown(page), await cup.latestMatch());
  await press(page, "Menu");
  assert.equal(await page.getByText("Your game has begun.").count(), 0);
});

test("from a phone: a round-robin all at once is edited, checked in for and announced, and ends in a knockout and a podium", async () => {
  const { server } = site;
  const players = [await guest(server, "auk"), await guest(server, "brant"), await guest(server, "coot")] as const;
  const cup = await organise({ name: "Kelp Cup", options: { timeControl: { turnSeconds: 86_400 } } });
  for (const player of players) await cup.act("JoinTournament", {}, player);
  const organiser = await site.visit(cup.path, { as: cup.host, phone: true });
  await follow(organiser, "Edit the settings");
  await organiser.getByRole("radio", { name: "Round-robin" }).check();
  await organiser.getByLabel("All at once").check();
  const tomorrow = new Date(Date.now() + 86_400_000).toISOString().slice(0, 16);
  await fill(organiser, { Description: "<b>Tea</b> is served.", "Places in a final knockout": "2", Start: tomorrow });
  await organiser.getByLabel("Check-in before the start").selectOption({ label: "3 days" });
  await assertAccessible(organiser);
  await press(organiser, "Save");
  await fill(organiser, { Announcement: "Good luck, all." });
  await press(organiser, "Announce");

  const page = await site.visit("/", { as: players[0], phone: true });
  await follow(panel(page, "Tournaments"), "Kelp Cup");
  await see(page, "<b>Tea</b> is served.");
  await see(page, "Good luck, all.");
  assert.match(await downloaded(page, "Add to calendar"), /SUMMARY:Kelp Cup/);
  await press(page, "Check in");
  await see(organiser, /^checked in$/);
  for (const player of players) await cup.act("CheckIn", {}, player);
  await cup.act("StartTournament");
  await panel(page, "Your games").getByRole("link", { name: "Go to your game" }).nth(1).waitFor();
  await see(page, "0 of 3 games played");
  await assertAccessible(page);

  const resignLaterNames = async () => {
    for (const { matchId, finished, seats } of (await cup.act("GetTournament")).rounds.flatMap(
      ({ tables }) => tables,
    )) {
      const loser = players.findLast(({ id }) => seats.some(({ accountId }) => accountId === id));
      if (loser && !finished) await resign(server, matchId, loser);
    }
  };
  await page.goto("/rules");
  await resignLaterNames();
  await panel(organiser, "Cross-table").getByRole("link", { name: "auk – coot: 1" }).waitFor();
  await see(panel(organiser, "Knockout"), "Watch");
  await resignLaterNames();
  await see(organiser.getByRole("list", { name: "Podium" }).getByRole("listitem").first(), "auk");
  await assertAccessible(organiser);
});
