import { fromJson, type JsonValue } from "@bufbuild/protobuf";
import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { pathsOf } from "../src/game/play/paths";
import { GetReviewResponseSchema, type Mistake } from "../src/gen/otys/bots/v1/hint_service_pb";
import { analysis as english } from "../src/i18n/en/analysis";
import { analysis as dutch } from "../src/i18n/nl/analysis";
import { boxOf, downloaded, follow, press, see, upload } from "./support/page";
import { createTable, guest, playOut, type Player } from "./support/players";
import { Server } from "./support/server";
import { assertAccessible, Site } from "./support/site";

const site = new Site("--bot-effort", "2000");

let player: Player;
let matchId: string;
let record: string;
let moves: string[];
let firstMistake: Mistake;

site.prepare(async () => {
  player = await guest(site.server, "urchin");
  ({ matchId } = await createTable(site.server, player, { players: 2, bots: ["medium"] }));
  await playOut(site.server, matchId, player);
  ({ record } = await site.server.call<{ record: string }>("rules.v1.MatchService/GetRecord", { matchId }));
  ({ moves } = JSON.parse(record) as { moves: string[] });
  const { yourSeat } = await site.server
    .call<{ view: { yourSeat: number } }>("rules.v1.MatchService/GetMatch", { matchId }, player.token)
    .then(({ view }) => view);
  const review = await site.server.call<JsonValue>("bots.v1.HintService/GetReview", { matchId });
  const own = fromJson(GetReviewResponseSchema, review).mistakes.filter(({ seat }) => seat === yourSeat);
  firstMistake = own.reduce((a, b) => (a.seq < b.seq ? a : b));
});

function showing(page: Page, seq: number): Promise<void> {
  return page.locator(`.ot-game[data-busy=false][data-seq="${seq}"]`).waitFor();
}

/** Waits until the board has come to rest at another number of moves, and returns that. */
async function movesOn(page: Page, from: number): Promise<number> {
  return Number(await page.locator(`.ot-game[data-busy=false]:not([data-seq="${from}"])`).getAttribute("data-seq"));
}

function boardText(page: Page): Promise<string> {
  return page.locator(".ot-board").ariaSnapshot();
}

test("a finished match is stepped through by button, key, graph and log, and the address keeps the place", async () => {
  const total = moves.length;
  const page = await site.visit(`/player/${player.id}`);
  await follow(page, "Replay");
  await see(page, `Move 0 of ${total}`);
  const start = await boardText(page);
  await page.keyboard.press("ArrowRight");
  await see(page, "Move 1 of");
  await press(page, "Next turn");
  await press(page, "Previous turn");
  await see(page, "Move 0 of");
  await press(page, "Play");
  await see(page, /Move [1-9]/);
  await page.getByRole("slider").fill("7");
  await showing(page, 7);
  await page.locator(".study-step").nth(20).dispatchEvent("click");
  await showing(page, 21);
  assert.equal(await page.getByRole("slider").inputValue(), "21");
  assert.equal(await page.locator(".study-step").nth(20).getAttribute("aria-current"), "true");
  await press(page, "To the end");
  await showing(page, total);
  assert.notEqual(await boardText(page), start);
  assert.match(await page.getByRole("list", { name: "Standings" }).innerText(), /^1\s+Medium bot\s+\d+\s+2\s+urchin/);

  await page.waitForURL(`/replay/${matchId}?move=${total}`);
  await page.reload();
  await see(page, `Move ${total} of ${total}`);
  assert.equal(await downloaded(page, "Download"), record);
});

/** Makes a mistake's moves, or the better ones, on the board and in the dock. */
async function make(page: Page, { seq, position, ...mistake }: Mistake, side: "played" | "better"): Promise<void> {
  const idle = page.locator(".ot-game[data-busy=false]");
  for (const [index, { move }] of mistake[side].entries()) {
    // The page makes a skip itself when there is nothing else.
    if (Number(await idle.getAttribute("data-seq")) > seq + index) continue;
    const button = page.locator(`[data-move="${move}"]`);
    const before = mistake[side][index - 1]?.position ?? position;
    assert(before);
    const [path = []] = (await button.isVisible()) ? [] : pathsOf(move, before);
    for (const spot of path) await page.locator(`[data-spot="${spot}"].is-lit`).first().click();
    const made = idle.and(page.locator(`:not([data-seq="${seq + index}"])`));
    await made.or(button).first().waitFor();
    if (await made.isHidden()) await button.click();
    await made.waitFor();
  }
}

for (const [phone, locale, { analysis: words }] of [
  [false, "en-GB", english],
  [true, "nl-NL", dutch],
] as const) {
  test(`a player learns from their mistakes and tries a line, ${phone ? "on a phone" : "at a desk"} in ${locale}`, async () => {
    const page = await site.visit("/replay", { as: player, phone, locale });
    await page.locator(".list-link").click();
    const dock = page.locator(".ot-dock");
    const suggestions = page.locator(".study-suggestions li");
    await page.getByRole("row", { name: /^urchin \d+% \d+% [+−]?\d+ [+−]?\d+$/ }).waitFor();
    await see(page.locator(".ot-large"), "urchin");
    assert.equal(await page.locator(".graph-mark.is-own").count(), 3);
    if (phone) assert((await boxOf(page.locator(".ot-board"))).y < 60, "the board does not come first");

    await press(dock, words.exercise.find);
    await see(dock, words.exercise.task(1, 3));
    assert.equal(await suggestions.count(), 0);
    await make(page, firstMistake, "played");
    await press(dock, words.exercise.again);
    await showing(page, firstMistake.seq);
    await make(page, firstMistake, "better");
    await see(dock, words.exercise.grades.found("", "").split(":")[0] ?? "");
    await press(dock, words.exercise.show.better);
    await showing(page, firstMistake.seq + firstMistake.better.length);
    await see(dock, words.exercise.show.played);
    assert.match(await dock.locator(".ot-dock-note").innerText(), /[A-Z][a-z]+ .+\.$/);
    if (phone) await assertAccessible(page);
    await press(dock, words.exercise.next);
    await see(dock, words.exercise.task(2, 3));

    await press(page, words.controls.first);
    await page.getByRole("slider", { name: words.graph }).fill("7");
    await showing(page, 7);
    await press(page, words.controls.first);
    await showing(page, 0);
    await press(dock, words.line.try);
    await page.locator('[data-spot="key:x"].is-lit').click();
    await page.locator(`[data-spot="key:${moves[0] === "x 5" ? 4 : 5}"].is-lit`).click();
    const keyed = await movesOn(page, 0);
    await suggestions.first().getByRole("button").click();
    const depth = await movesOn(page, keyed);
    assert.equal(await page.locator(".study-line .study-step").count(), depth);
    await see(dock, /urchin \d+%/);
    const tried = await boardText(page);
    await press(page, words.link);
    const link = await page.getByLabel(words.address).inputValue();
    await page.goto(link);
    await showing(page, depth);
    assert.equal(await boardText(page), tried);
    await press(page, words.controls.previous);
    await showing(page, depth - 1);
    await press(dock, words.line.back);
    await showing(page, 0);
  });
}

test("a server without practice offers none of it, reviews a record from a file, and explains a broken one", async (t) => {
  const server = await Server.start("--bot-effort", "2000", "rules", "lobby", "scoring", "bots", "gateway");
  t.after(() => server.stop());
  const page = await site.visit(`${server.insecureUrl}/replay/file?move=3`, { phone: true, locale: "en-US" });
  await upload(page, JSON.stringify({ ...JSON.parse(record), moves: ["surface"] }));
  await see(page, "This record cannot be replayed. Move 1 cannot be read, or is not allowed.");
  const whole = JSON.parse(record) as { result: { places: number[] } };
  await upload(
    page,
    JSON.stringify({ ...whole, result: { ...whole.result, places: whole.result.places.toReversed() } }),
  );
  await see(page, "The result in the file does not follow from its moves.");
  await upload(page, " ".repeat(2_000_000));
  await see(page, "That file is too large");
  const byOthers = [
    { from: 0, to: 1 },
    { from: 1, to: 2, stand_in: "house-easy" },
  ];
  await upload(page, JSON.stringify({ ...whole, result: { ...whole.result, moves_by_others: byOthers } }));
  await showing(page, 3);
  assert.deepEqual((await page.locator(".study-stand-in").allTextContents()).slice(0, 2), [
    "Somebody else plays for Player 1",
    "A bot plays for Player 1",
  ]);
  await page.reload();
  await page.locator(".graph-mark").first().waitFor();
  await press(page, "Try");
  await see(page.locator(".ot-dock"), /Winning chances: Player 1 \d+%/);
  assert.equal(await page.getByRole("button", { name: "Play from here" }).count(), 0);

  await page.goto(`${server.insecureUrl}/daily`);
  await see(page, "Practice is off on this server.");
  await follow(page, "Back to the surface");
  await see(page, "Quick match");
  assert.equal(await page.getByRole("link", { name: "The daily deal" }).count(), 0);
  await page.close();
});
