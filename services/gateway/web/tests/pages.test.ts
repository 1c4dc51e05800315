import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fill, follow, matchShown, press, see } from "./support/page";
import { beat, createTable, member, operate, startMatch, type Player } from "./support/players";
import { assertAccessible, Site, type Visitor } from "./support/site";

const site = new Site("--min-rounds", "0", "--provisional-games", "0");

let player: Player;
/** Each page's path, with a text of its content in English and in Dutch. */
let pages: [path: string, english: string, dutch: string][];

site.prepare(async () => {
  const { server } = site;
  player = await member(server, "coral");
  const rival = await member(server, "W".repeat(32));
  await beat(server, player, rival);
  await beat(server, rival, player);
  await startMatch(server, [player, rival]);
  // Two games that wait make the header's button as wide as it gets.
  for (const bot of ["easy", "random"]) await createTable(server, player, { players: 2, bots: [bot] });
  await createTable(server, rival, { players: 3, opponents: [player.id] });
  const table = await createTable(server, player, { players: 4, rated: true, bots: ["easy"] });
  await server.call("lobby.v1.BotAccountService/CreateBot", { name: "nautilus" }, player.token);
  await operate(server, "SetOrganiser", { account: player.id, organiser: true });
  const organise = <Reply>(method: string, request: object) =>
    server.call<Reply>(`lobby.v1.TournamentService/${method}`, request, player.token);
  const settings = { name: "Reef Cup", tableSize: 2, field: "TOURNAMENT_FIELD_MIXED" };
  const { details } = await organise<{ details: { tournament: { id: string } } }>("CreateTournament", { settings });
  const tournamentId = details.tournament.id;
  for (const account of [rival.id, "easy"]) await organise("AddEntrant", { tournamentId, account });
  await organise("StartTournament", { tournamentId });
  pages = [
    ["/", "Your games", "Jouw spellen"],
    ["/new?shared=1", "Relaxed", "Rustig"],
    [`/table/${table.id}`, "Invite link", "Uitnodigingslink"],
    ["/quick", "Find a game", "Zoek een spel"],
    ["/daily", "Nobody has finished", "Nog niemand heeft"],
    ["/puzzles", "The puzzle of the day", "De puzzel van de dag"],
    ["/friends", "Recent opponents", "Recente tegenstanders"],
    ["/leaderboards", "2 ranked", "2 geklasseerd"],
    [`/player/${rival.id}`, "Against coral", "Tegen coral"],
    ["/tournaments", "2 entrants", "2 deelnemers"],
    ["/tournaments/new", "Relaxed", "Rustig"],
    [`/tournament/${tournamentId}`, "Table 1", "Tafel 1"],
    ["/bots", "Not connected", "Niet verbonden"],
    ["/account", "Change password", "Wachtwoord wijzigen"],
    ["/inbox", "A challenge from", "Een uitdaging van"],
    ["/notices/settings", "Quiet hours", "Stille uren"],
    ["/lessons", "Follow the sponsor", "Volg de sponsor"],
    ["/rules", "When someone reaches 18", "Met uitrusting"],
    ["/differences", "There are 32 cards", "Er zijn 32 kaarten"],
    ["/editions", "Start an edition", "Begin een editie"],
    ["/replay", "Choose a record", "Kies een verslag"],
    ["/table/unknown", "There is no such table.", "Die tafel bestaat niet."],
    ["/match/unknown", "This page cannot be shown", "Dit spel bestaat niet"],
    ["/nowhere", "Nothing down here", "Hier beneden is niets"],
  ];
});

/** Goes to a path as Back and Forward do, which is quicker than loading the page anew. */
function navigate(page: Page, path: string): Promise<void> {
  return page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
}

async function checkEveryPage(visitor: Visitor): Promise<void> {
  const page = await site.visit("/", { ...visitor, as: player });
  for (const [path, english, dutch] of pages) {
    await navigate(page, path);
    await see(page, visitor.locale ? dutch : english);
    await page.locator(".spinner").first().waitFor({ state: "detached" });
    await assertAccessible(page);
  }
}

test("every page passes axe in English on a laptop", () => checkEveryPage({}));

test("every page passes axe in Dutch on a small phone", () =>
  checkEveryPage({ phone: true, insecure: true, locale: "nl-BE" }));

test("the language follows the browser until it is switched, server errors included", async () => {
  const page = await site.visit("/new", { locale: "nl-NL" });
  assert.equal(await page.locator("html").getAttribute("lang"), "nl");
  await fill(page, { "Je naam": "Coral" });
  await press(page, "Maak de tafel");
  await see(page, "De naam ‘Coral’ is al in gebruik");
  await page.getByLabel("Taal").selectOption("English");
  await see(page, 'The name "Coral" is taken');
  await page.reload();
  await see(page, "Set up a table");
  await page.waitForFunction(() => document.title === "Set up a table · Otys");
});

test("the keyboard alone leads past the menu and into a game", async () => {
  const page = await site.visit("/rules");
  await follow(page, "Otys");
  await page.locator("main:focus").waitFor();
  await page.reload();
  await see(page, "Play now");
  for (const key of ["Tab", "Enter", "Tab", "ArrowRight", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await matchShown(page);
  await see(page, "Medium bot");
});

test("nothing moves for a visitor who asks for reduced motion", async () => {
  const animations = async (visitor: Visitor) => {
    const page = await site.visit("/", visitor);
    await see(page, "Play now");
    return page.evaluate(() => document.getAnimations().length);
  };
  assert.equal(await animations({}), 0);
  assert.notEqual(await animations({ motion: true }), 0);
});
