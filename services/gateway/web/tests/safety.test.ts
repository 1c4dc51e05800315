import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { Player } from "./support/game";
import { matchShown, press, see } from "./support/page";
import { awaitTurn, beat, createTable, guest, operate, password, startMatch, viewOf } from "./support/players";
import { Site } from "./support/site";

const site = new Site("--min-rounds", "0", "--guest-weight", "1");

test("a name that looks like markup stays text on every page that shows it", async () => {
  const { server } = site;
  const name = "<img src=x onerror=alert(1)>";
  const [odd, plain] = [await guest(server, name), await guest(server, "plaice")];
  await beat(server, odd, plain);
  const matchId = await startMatch(server, [odd, plain]);
  const table = await createTable(server, odd, { players: 3, opponents: [plain.id] });
  await operate(server, "SetOrganiser", { account: odd.id, organiser: true });
  await server.call("lobby.v1.TournamentService/CreateTournament", { settings: { name, tableSize: 2 } }, odd.token);

  const page = await site.visit("/");
  const paths = [
    "/",
    `/table/${table.id}`,
    `/match/${matchId}`,
    "/leaderboards?all=1",
    `/player/${odd.id}`,
    "/tournaments",
  ];
  for (const path of [...paths, `/leaderboards?season=${encodeURIComponent(name)}`]) {
    await page.goto(path);
    await see(page, name);
    assert.equal(await page.locator("img[src=x]").count(), 0, path);
  }
});

test("the page's policy refuses inline scripts and other hosts", async () => {
  site.expectErrors(/Content Security Policy/);
  const page = await site.visit("/");
  const refused = await page.evaluate(async (otherHost) => {
    const directives: string[] = [];
    const done = new Promise((resolve) => {
      document.addEventListener("securitypolicyviolation", (event) => {
        if (directives.push(event.effectiveDirective) === 2) resolve(undefined);
      });
    });
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    document.body.append(Object.assign(document.createElement("img"), { src: `${otherHost}/icon.svg` }));
    await done;
    return directives.sort();
  }, site.server.insecureUrl);
  assert.deepEqual(refused, ["img-src", "script-src-elem"]);
  assert.notEqual(await page.title(), "ran");
});

test("the token is in an HttpOnly, SameSite cookie, and nowhere that a script can read", async () => {
  const page = await site.visit("/", { insecure: true });
  const [reply] = await Promise.all([page.waitForResponse(/CreateGuest/), press(page, "Play now")]);
  await matchShown(page);
  const [cookie, ...others] = await page.context().cookies();
  assert(cookie?.httpOnly && cookie.sameSite !== "None" && !cookie.secure);
  assert.deepEqual(others, []);
  const readable = await page.evaluate(() => JSON.stringify([document.cookie, localStorage, sessionStorage]));
  assert(!`${readable}${await reply.text()}`.includes(cookie.value));
});

test("signing in does not lead on to another site", async () => {
  const player = await guest(site.server, "dory");
  await site.server.call("lobby.v1.AccountService/SetPassword", { password }, player.token);
  const page = await site.visit(`/account?then=${site.server.insecureUrl.replace("http:", "")}`);
  await page.getByRole("textbox", { name: "Name" }).first().fill("dory");
  await page.getByLabel("Password").first().fill(password);
  await press(page, "Sign in");
  await see(page, "View profile");
  assert.equal(new URL(page.url()).origin, site.server.url);
});

test("another site cannot make a move for a signed-in player, or follow their game", async (context) => {
  site.expectErrors(/CORS policy|net::ERR_(FAILED|BLOCKED)|WebSocket connection to/);
  const player = await guest(site.server, "cod");
  const { matchId } = await createTable(site.server, player, { players: 2, bots: ["easy"] });
  const { seq } = await awaitTurn(site.server, matchId, player);
  const call = {
    url: `${site.server.url}/otys.rules.v1.MatchService/Play`,
    body: JSON.stringify({ matchId, seq, moves: ["key 1"] }),
  };
  const play = async ({ url, body }: typeof call) => {
    const headers = { "Content-Type": "application/json", "Otys-Page": "1" };
    for (const mode of ["no-cors", "cors"] as const) {
      await fetch(url, { method: "POST", credentials: "include", mode, headers, body }).catch(() => undefined);
    }
  };

  // Another port of the same host is the hardest case: the browser sends even a SameSite cookie from there.
  const other = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end()).listen(0, "127.0.0.1");
  context.after(() => other.close().closeAllConnections());
  await once(other, "listening");
  const page = await site.visit(`http://127.0.0.1:${(other.address() as AddressInfo).port}/`, { as: player });
  await page.evaluate(play, call);
  assert.equal((await viewOf(site.server, matchId, player)).seq, seq);
  const socket = await page.evaluate(
    (url) =>
      new Promise((resolve) => {
        const socket = new WebSocket(url);
        for (const type of ["open", "error"]) socket.addEventListener(type, () => resolve(type));
      }),
    `${site.server.url.replace("http", "ws")}/streams`,
  );
  assert.equal(socket, "error");

  await page.goto("/");
  await page.evaluate(play, call);
  assert.equal((await viewOf(site.server, matchId, player)).seq, seq + 1, "the same call works from the page itself");
});

test("a server that hangs is noticed by a player who only waits, and by one who acts", async () => {
  const player = await Player.arrive(site, "waiter");
  await player.playBots(["easy"]);
  await player.toMove();
  const visitor = await site.visit("/rules");
  const tournaments = visitor.getByRole("link", { name: "Tournaments" }).first();
  await tournaments.waitFor();
  const notes = [player.page, visitor].map((page) => page.getByText("The server is not answering"));
  site.server.hang(true);
  try {
    await tournaments.click();
    await Promise.all(notes.map((note) => note.waitFor()));
  } finally {
    site.server.hang(false);
  }
  await Promise.all(notes.map((note) => note.waitFor({ state: "hidden" })));
});
