// The crowd of "otys load" must behave as the page does, or the benchmark measures something else.
// When this fails after a change to the page, make the same change in internal/load/browser/page_current.go.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { Player } from "./support/game";
import { createTable, guest, joinTable, viewOf, type Player as Account } from "./support/players";
import { binary, Server } from "./support/server";
import { Site } from "./support/site";
import { Recording, type Methods } from "./support/traffic";
import { until } from "./support/wait";

const site = new Site();

const plays = 12;
/** Replies differ in their times, and so in their deltas. */
const tolerance = { share: 0.1, bytes: 300 };

interface Visit {
  name: string;
  visitor: Visitor;
  path: string;
}

interface Visitor extends Account {
  player: Player;
}

async function arrive(name: string): Promise<Visitor> {
  const player = await Player.arrive(site, name);
  const { account } = await player.call<{ account: { id: string } }>("lobby.v1.AccountService/GetSession", {});
  const [cookie] = await player.page.context().cookies();
  return { id: account.id, name, token: cookie?.value ?? "", player };
}

/** Starts a tournament of two, and returns its first match. */
async function startTournament(server: Server, entrants: [Account, Account]): Promise<string> {
  type Reply = { details: { tournament: { id: string }; yourMatchId: string } };
  const call = (method: string, request: object, token: string) =>
    server.call<Reply>(`lobby.v1.TournamentService/${method}`, request, token);
  const operator = (await readFile(join(server.data, "operator-token"), "utf8")).trim();
  const created = await call("CreateTournament", { settings: { name: "Cup", tableSize: 2 } }, operator);
  const tournament = { tournamentId: created.details.tournament.id };
  for (const { token } of entrants) await call("JoinTournament", tournament, token);
  await call("StartTournament", tournament, operator);
  return until(
    "the match has begun",
    async () => (await call("GetTournament", tournament, entrants[0].token)).details.yourMatchId,
  );
}

/** Makes the visits in Chromium, where the first two play and the first resigns. */
async function inChromium(visits: Visit[], matchId: string) {
  const { server } = site;
  const tabs = [];
  for (const { visitor, path } of visits) {
    const { page } = visitor.player;
    const recording = await Recording.of(page);
    await page.goto(path);
    await page.locator(path.startsWith("/match/") ? ".ot-game" : "main h1").waitFor();
    await recording.settled();
    await recording.runTimers();
    await recording.settled();
    tabs.push({ ...visitor, path, recording });
  }
  const atMatch = tabs.filter(({ path }) => path.endsWith(matchId));
  const [first, second] = atMatch;
  assert(first && second);
  let { seq } = await viewOf(server, matchId, first);
  for (let play = 0; play < plays; play++) {
    const { player } = (await viewOf(server, matchId, first)).legalMoves.length > 0 ? first : second;
    player.matchId = matchId;
    await player.playUntilStored();
    ({ seq } = await viewOf(server, matchId, first));
    for (const { recording } of atMatch) {
      await recording.page.waitForFunction(
        `document.querySelector(".ot-game[data-busy=false]")?.dataset.seq >= ${seq}`,
      );
      await recording.settled();
    }
  }
  for (const button of ["Menu", "Resign", "Yes, resign"]) await first.player.button(button).click();
  for (const { player } of atMatch) await player.page.locator(".ot-results").waitFor();
  for (const { recording } of tabs) await recording.settled();
  const { record } = await server.call<{ record: string }>("rules.v1.MatchService/GetRecord", { matchId });
  return {
    recordings: tabs.map(({ recording }) => recording),
    moves: (JSON.parse(record) as { moves: string[] }).moves.slice(0, seq),
  };
}

async function inCrowd(server: Server, visits: Visit[], moves: string[]) {
  const script = join(server.data, "script.json");
  const listed = visits.map(({ visitor, path }) => ({ accountId: visitor.id, token: visitor.token, path }));
  await writeFile(script, JSON.stringify({ visits: listed, moves }));
  const { stdout } = await promisify(execFile)(binary, ["load", "--server", server.url, "--script", script], {
    timeout: 60_000,
  });
  return JSON.parse(stdout) as { methods: Methods; connections: number }[];
}

/** What a visitor asks for. Any page asks for the quick heartbeat when the server is slow, so only players' counts. */
function requestsOf(methods: Methods, seated: boolean, toldOfStart: boolean): Record<string, string> {
  const { Heartbeat: heartbeat, GetAccounts: names, MarkRead: read, ...others } = methods;
  const lines = Object.entries(others).map(([name, sent]) => [name, `${sent?.requests} of ${sent?.requestBytes} B`]);
  // The names of one redraw share a call, and two lists may or may not arrive for the same redraw.
  if (names) lines.push(["GetAccounts", `${names.requestBytes} B`]);
  // The notice of the game's end may come just after the count.
  if (read && (toldOfStart || !seated)) lines.push(["MarkRead", `${read.requestBytes / read.requests} B each`]);
  if (heartbeat && seated) lines.push(["Heartbeat", "quick"]);
  return Object.fromEntries(lines) as Record<string, string>;
}

test("the crowd makes the same calls and gets the same bytes as real browsers in the same game", async (t) => {
  const { server } = site;
  const [ada, bo] = [await arrive("ada"), await arrive("bo")];
  // The crowd plays live games, in which the page keeps no drafts on the server.
  const options = { timeControl: { bankSeconds: 3600, incrementSeconds: 10 } };
  const match = await joinTable(server, (await createTable(server, ada, { players: 2, rated: true, options })).id, bo);
  await createTable(server, await guest(server, "fay"), { players: 2 });
  const entrant = await arrive("gus");
  const entrantsMatch = await startTournament(server, [entrant, await guest(server, "hal")]);
  const returning = await arrive("di");
  await returning.player.page.addInitScript(`localStorage["otys.played"] = "${returning.id}"`);
  const visits: Visit[] = [
    { name: "the player who resigns", visitor: ada, path: `/match/${match}` },
    { name: "their opponent", visitor: bo, path: `/match/${match}` },
    { name: "a spectator", visitor: await arrive("cy"), path: `/match/${match}` },
    { name: "the home page", visitor: returning, path: "/" },
    { name: "the leaderboard", visitor: await arrive("ed"), path: "/leaderboards" },
    { name: "a tournament's player", visitor: entrant, path: `/match/${entrantsMatch}` },
  ];

  // The crowd gets a copy of the server as it is now, with the same deal.
  const copy = await Server.start();
  t.after(() => copy.stop());
  await Promise.all([server.kill(), copy.kill()]);
  await rm(copy.data, { recursive: true });
  await cp(server.data, copy.data, { recursive: true });
  await Promise.all([server.launch(), copy.launch()]);

  const { recordings, moves } = await inChromium(visits, match);
  const reports = await inCrowd(copy, visits, moves);

  const byVisit = (each: (index: number, seated: boolean, toldOfStart: boolean) => object) =>
    Object.fromEntries(
      visits.map(({ name, visitor }, index) => [
        name,
        each(index, [ada, bo, entrant].includes(visitor), [ada, entrant].includes(visitor)),
      ]),
    );
  assert.deepEqual(
    byVisit((i, ...role) => ({ ...requestsOf(reports[i]?.methods ?? {}, ...role), sockets: reports[i]?.connections })),
    byVisit((i, ...role) => ({
      ...requestsOf(recordings[i]?.methods ?? {}, ...role),
      sockets: recordings[i]?.sockets,
    })),
  );
  assert((recordings[0]?.methods.Preview?.requests ?? 0) > 0, "the game had no previews");
  assert((recordings[0]?.methods.MarkRead?.requests ?? 0) <= 2, "the turns of a live game caused notices");
  for (const [index, { name }] of visits.entries()) {
    const bytesOf = (methods: Methods = {}) =>
      Object.values(methods).reduce((sum, traffic) => sum + (traffic?.replyBytes ?? 0), 0);
    const [real, imitated] = [bytesOf(recordings[index]?.methods), bytesOf(reports[index]?.methods)];
    t.diagnostic(`${name}: ${real} bytes down in Chromium, ${imitated} in the crowd`);
    assert(Math.abs(real - imitated) <= real * tolerance.share + tolerance.bytes, `${name}: ${real}, not ${imitated}`);
  }
});
