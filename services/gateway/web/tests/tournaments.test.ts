import assert from "node:assert/strict";
import { test } from "node:test";
import { interceptCalls } from "./support/calls";
import { confirm, downloaded, fill, follow, matchShown, panel, press, see } from "./support/page";
import { guest, member, operate, password, resign, startMatch, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";
import { until } from "./support/wait";

const site = new Site();

interface Details {
  tournament: { id: string };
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
  const latestMatch = () =>
    until("the round has its match", async () => (await act("GetTournament")).rounds.at(-1)?.tables[0]?.matchId);
  return { host, path: `/tournament/${tournament.id}`, act, latestMatch };
}

test("an organiser runs a tournament by invitation from a phone, with a correction, up to the CSV", async () => {
  const { server } = site;
  const [host, player, rival] = [
    await guest(server, "harbour"),
    await member(server, "pilot"),
    await guest(server, "bosun"),
  ];
  await operate(server, "SetOrganiser", { account: host.id, organiser: true });
  const organiser = await site.visit("/tournaments", { as: host, phone: true });
  await follow(organiser, "Create tournament");
  await fill(organiser, { "Name of the tournament": "Tide Cup", Rounds: "3" });
  await organiser.getByLabel("Break between rounds").selectOption({ label: "1 hour" });
  await organiser.getByLabel("By invitation").check();
  await press(organiser, "Create tournament");
  const link = new URL(await organiser.getByLabel("Invite link").inputValue());

  // The link's code survives signing in, and the whole link serves as a code too.
  const entrant = await site.visit(link.pathname + link.hash);
  await see(entrant, "Taking part");
  await follow(entrant, "Sign in");
  await fill(panel(entrant, "Sign in"), { Name: "pilot", Password: password });
  await press(panel(entrant, "Sign in"), "Sign in");
  await press(entrant, "Enter");
  await confirm(entrant, "Withdraw");
  await fill(entrant, { "Invitation code": "a guess" });
  await press(entrant, "Enter");
  await see(entrant, "This tournament is by invitation");
  await fill(entrant, { "Invitation code": link.href });
  await press(entrant, "Enter");
  await see(entrant, "You are in.");

  await fill(organiser, { "Name of a player or bot": "bosun" });
  await press(organiser, "Add entrant");
  await see(entrant, "2 entrants");
  await press(organiser, "Start now");
  const firstMatch = await matchShown(entrant);
  const dialog = organiser.getByRole("dialog");
  await press(organiser, "Correct the result");
  await see(dialog, "This game is still running.");
  await dialog.getByLabel("pilot").selectOption({ label: "Forfeit (scores 0)" });
  await resign(server, firstMatch, rival);
  await see(entrant, "You win!");

  // The dialog outlasts a new round, which also leads the entrant from the finished game to the next.
  const tournamentId = link.pathname.replace("/tournament/", "");
  await see(organiser, /Round 2 starts in \d+:\d\d/);
  await server.call("lobby.v1.TournamentService/StartTournament", { tournamentId }, host.token);
  await entrant.waitForURL(({ pathname }) => pathname !== `/match/${firstMatch}`);
  await see(organiser, "Round 2 of 3");
  await see(dialog, "Round 1 · Table 1");
  assert.equal(await dialog.getByText("This game is still running.").count(), 0);
  await assertAccessible(organiser);
  await press(dialog, "Save");
  await resign(server, await matchShown(entrant), rival);
  await follow(entrant, "Back to the tournament");
  const rowOf = (name: string) => panel(organiser, "Standings").getByRole("row").filter({ hasText: name });
  await see(rowOf("bosun"), "Opponents 2");
  await see(rowOf("pilot"), "no-show");

  await press(organiser, "Pause");
  await see(entrant, "The organiser has paused the tournament.");
  await press(organiser, "Resume");
  await press(organiser, "Start the next round");
  await resign(server, await matchShown(entrant), player);
  await see(organiser, /^Finished$/);
  await operate(server, "SetBanned", { account: rival.id, banned: true });
  await see(rowOf("bosun"), "banned");
  await organiser.getByLabel("Show the tables of").selectOption({ label: "Round 1" });
  for (const mark of ["corrected", "forfeit", "banned"]) await see(panel(organiser, "Rounds"), mark);
  const [, first] = (await downloaded(organiser, "Download CSV")).split("\n");
  assert.match(first ?? "", new RegExp(`^1,bosun,${rival.id},2,`));

  await server.call(
    "lobby.v1.TournamentService/CreateTournament",
    { settings: { name: "Ebb Open", tableSize: 2 } },
    host.token,
  );
  await organiser.goBack();
  await follow(organiser, "Ebb Open");
  await operate(server, "SetOrganiser", { account: player.id, organiser: true });
  await confirm(organiser, "Hand the tournament over", { "New organiser": "pilot" });
  await see(organiser, "Organised by pilot");
  await entrant.goto(organiser.url());
  await confirm(entrant, "Call it off");
  await see(organiser, /^Cancelled$/);
});

test("on any page an entrant is told of the entry and led to each game, but not out of another", async () => {
  const { server } = site;
  const [player, rival] = [await guest(server, "cook"), await guest(server, "purser")];
  const cup = await organise({ name: "Reef Cup", rounds: 4, breakSeconds: 3600, rated: true });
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
  await cup.act("CorrectResult", { round: 3, table: 1, places: [1, 2] });

  // A dialog that is open when a live game begins says so, and leads there.
  await page.goto("/account");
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
  await press(organiser, "Check in brant");
  await organiser
    .getByText(/^checked in$/)
    .nth(1)
    .waitFor();
  await cup.act("CheckIn", {}, players[2]);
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
  await page.close();
  await resignLaterNames();
  await panel(organiser, "Cross-table").getByRole("link", { name: "auk – coot: 1" }).waitFor();
  await see(panel(organiser, "Knockout"), "Watch");
  await resignLaterNames();
  const topStep = organiser.getByRole("list", { name: "Podium" }).getByRole("listitem").first();
  await see(topStep, "auk");
  await operate(server, "SetBanned", { account: players[0].id, banned: true });
  await see(topStep, /banned/i);
  await see(topStep, "auk");
  await assertAccessible(organiser);
});
