// The page fetches its parts and its language when they are needed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, press, see, tell } from "./support/page";
import { createTable, guest, playOut } from "./support/players";
import { connectionErrors, Site } from "./support/site";

const site = new Site("--bot-effort", "100");
const firstVisitBytes = 200_000;

test("a first visit stays small, and fetches one language", async (context) => {
  const wren = await guest(site.server, "wren");
  const { matchId } = await createTable(site.server, wren, { players: 2, bots: ["random"] });
  const invitation = await createTable(site.server, wren, { players: 2 });
  const finished = await createTable(site.server, wren, { players: 2, bots: ["random"] });
  await playOut(site.server, finished.matchId, wren);
  const { daily } = await site.server.call<{ daily: { id: string } }>(
    "practice.v1.PuzzleService/GetPuzzleOverview",
    {},
  );
  for (const [path, sign] of [
    ["/", "main h1"],
    [`/table/${invitation.id}`, "main h1"],
    [`/match/${matchId}`, ".ot-board"],
    [`/review/${finished.matchId}`, ".ot-board"],
    [`/puzzle/${daily.id}`, ".ot-board"],
  ] as const) {
    // The Dutch texts are the longer ones.
    const page = await site.blankPage({ locale: "nl-NL", phone: true });
    await page.goto(path, { waitUntil: "networkidle" });
    await page.locator(sign).waitFor();
    const files = await page.evaluate(() =>
      (performance.getEntries() as PerformanceResourceTiming[])
        .filter(({ transferSize }) => transferSize > 0)
        .map(({ name, transferSize }) => ({ name, transferSize })),
    );
    const bytes = files.reduce((sum, { transferSize }) => sum + transferSize, 0);
    context.diagnostic(`${path.replace(/[^/]*$/, "")}: ${bytes} bytes in ${files.length} requests`);
    assert(bytes < firstVisitBytes, `${path} took ${bytes} bytes: ${JSON.stringify(files)}`);
    assert(files.some(({ name }) => name.includes("/parts/nl-")));
    assert(!files.some(({ name }) => name.includes("/parts/en-")));
  }
});

test("a page or a dialog that could not be fetched comes when the server is back, and after an upgrade", async () => {
  site.expectErrors(connectionErrors);
  site.expectErrors(/status of 404 .*\/parts\//);
  const page = await site.visit("/");
  await see(page, "Play now");
  await site.server.kill();
  await see(page, "No connection");
  await follow(page, "Rules");
  await see(page, "This page cannot be shown");
  await site.server.launch();
  await tell(page, "online");
  await page.getByRole("heading", { name: "How to play", level: 1 }).waitFor();

  await page.locator("meta[name=otys-build]").evaluate((meta) => meta.setAttribute("content", "older"));
  let reloaded = false;
  page.on("request", (request) => (reloaded ||= request.isNavigationRequest()));
  await page.route("/parts/LeaderboardsPage-*", (route) =>
    reloaded ? route.continue() : route.fulfill({ status: 404 }),
  );
  await follow(page, "Leaderboards");
  await page.getByRole("heading", { name: "Leaderboards", level: 1 }).waitFor();
  assert.notEqual(await page.locator("meta[name=otys-build]").getAttribute("content"), "older");

  await page.route("/parts/EmbedDialog-*", (route) => route.abort(), { times: 1 });
  await press(page, "Embed");
  await Promise.all([page.waitForEvent("load"), press(page.getByRole("dialog"), "Try again")]);
  await press(page, "Embed");
  await see(page, "Show this on another site");
});
