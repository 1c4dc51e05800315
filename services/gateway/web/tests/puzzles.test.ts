import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { pathsOf } from "../src/game/play/paths";
import type { Position } from "../src/gen/otys/rules/v1/position_pb";
import { en, nl } from "./support/texts";
import { interceptCalls } from "./support/calls";
import { confirm, follow, panel, press, see } from "./support/page";
import { awaitTurn, createTable, guest, type Player } from "./support/players";
import { assertAccessible, connectionErrors, Site } from "./support/site";

const site = new Site("--bot-effort", "200");

interface Line {
  steps: { move: string }[];
  view: { position: Position; legalMoves: string[] };
}

/** As a visitor, whose calls count for nobody. */
const playPuzzle = (request: object) => site.server.call<Line>("practice.v1.PuzzleService/PlayPuzzle", request);
const movesOf = ({ steps }: Line) => steps.map(({ move }) => move);

async function puzzleShown(page: Page): Promise<string> {
  await page.locator('.ot-game[data-busy=false][data-seq="0"]').waitFor();
  return new URL(page.url()).pathname.split("/").at(-1) ?? "";
}

/** Makes moves on the board until the puzzle has its verdict. */
async function playOnBoard(page: Page, puzzleId: string, choose: (line: Line) => string | undefined): Promise<void> {
  for (let line = await playPuzzle({ puzzleId }); line.view.legalMoves.length > 0;) {
    const move = choose(line) ?? "";
    const done = movesOf(line);
    await page.locator(`.ot-game[data-busy=false][data-seq="${done.length}"]`).waitFor();
    const button = page.locator(`.ot-dock [data-move="${move}"]`);
    const onBoard = /^(key|x|neutral|propel|fulfil) /.test(move);
    for (const spot of onBoard ? (pathsOf(move, line.view.position)[0] ?? []) : [])
      await page.locator(`[data-spot="${spot}"]`).first().click();
    const card = move.split(" ", 2).join(" ");
    const payments = line.view.legalMoves.filter((each) => move.startsWith("fulfil") && each.startsWith(card));
    if (!onBoard || payments.length > 1) await button.click();
    line = await playPuzzle({ puzzleId, moves: [...done, move] });
  }
}

async function solve(page: Page, puzzleId: string): Promise<void> {
  const solution = movesOf(await playPuzzle({ puzzleId, giveUp: true }));
  await playOnBoard(page, puzzleId, (line) => solution[movesOf(line).length]);
}

/** Plays a game on the hints of the strong bot. */
async function playWell(player: Player): Promise<void> {
  const { matchId } = await createTable(site.server, player, { players: 2, bots: ["random"], private: true });
  const call = <Reply>(method: string, request: object) =>
    site.server.call<Reply>(method, { matchId, ...request }, player.token);
  for (;;) {
    const { seq, seatToMove } = await awaitTurn(site.server, matchId, player);
    if (seatToMove === 0) return;
    const { moves } = await call<{ moves: string[] }>("bots.v1.HintService/GetHint", { seq });
    await call("rules.v1.MatchService/Play", { seq, moves });
  }
}

const visitors = [
  { name: "on a desktop in English", visitor: {}, texts: en },
  { name: "on a phone in Dutch", visitor: { phone: true, locale: "nl-NL" }, texts: nl },
];

for (const { name, visitor, texts } of visitors) {
  const words = texts.puzzles;
  const theme = (page: Page, key: keyof typeof words.themes) =>
    panel(page, words.byTheme).getByRole("button", { name: words.themes[key].text }).click();

  test(`a new visitor misses, retries, solves and gives up ${name}`, async () => {
    const page = await site.visit("/", visitor);
    const dock = page.locator(".ot-dock");
    await follow(panel(page, texts.practice.alone), texts.practice.puzzlesText);
    await theme(page, "stop");
    const stop = await puzzleShown(page);
    await assertAccessible(page);
    await playOnBoard(page, stop, ({ view }) => view.legalMoves[0]);
    await see(dock, new RegExp(words.failed.stop(".+")));
    await see(dock, /\d+\? \(−\d+\)/);
    await assertAccessible(page);
    await press(dock, words.again);
    await solve(page, stop);
    await see(dock, words.solved.stop);
    await see(dock, words.firstTryCounted);

    await press(dock, words.next);
    await page.waitForURL(({ href }) => !href.includes(stop) && href.endsWith("?theme=stop"));
    await confirm(page, words.showSolution);
    await see(dock, words.solution);
    await press(dock, words.back);

    await page.goto("/puzzles");
    await theme(page, "two-turns");
    await solve(page, await puzzleShown(page));
    await see(dock, words.solved["two-turns"]);
    await see(dock, /\d+\? \(\+\d+\)/);

    await page.goto("/puzzles");
    await see(page, words.outOf(1, 3));
    await assertAccessible(page);
    await panel(page, words.daily).getByRole("link").click();
    const { daily } = await site.server.call<{ daily: { id: string } }>(
      "practice.v1.PuzzleService/GetPuzzleOverview",
      {},
    );
    assert.equal(await puzzleShown(page), daily.id);
  });
}

test("an answer whose reply is lost counts once", async () => {
  site.expectErrors(connectionErrors);
  const page = await site.blankPage({ as: await guest(site.server, "unlucky") });
  const breakNext = await interceptCalls(page);
  const { puzzleId } = await site.server.call<{ puzzleId: string }>("practice.v1.PuzzleService/NextPuzzle", {
    theme: "win",
  });
  await page.goto(`/puzzle/${puzzleId}`);
  await puzzleShown(page);
  breakNext("PlayPuzzle", "lose the reply");
  await confirm(page, en.puzzles.showSolution);
  await page.locator(".ot-dock-note em, .puzzle-ended").waitFor();
  await page.reload();
  await solve(page, puzzleId);
  await see(page.locator(".ot-dock"), en.puzzles.firstTryCounted);
  await page.goto("/puzzles");
  await see(page, en.puzzles.outOf(0, 1));
});

test("a player's games are searched for puzzles", async () => {
  const player = await guest(site.server, "keen");
  const page = await site.visit("/puzzles", { as: player, phone: true });
  const own = panel(page, en.puzzles.own.title);
  // The deals are random, and about every second game has a puzzle.
  for (let games = 0; (await own.getByRole("link").count()) === 0; games++) {
    assert(games < 40, "no game had a puzzle");
    await playWell(player);
    await page.reload();
    await press(own, en.puzzles.own.search);
    await own.getByText(en.puzzles.own.found(0)).or(own.getByRole("link")).first().waitFor();
  }
  await own.getByRole("link").first().click();
  await puzzleShown(page);
  await confirm(page, en.puzzles.showSolution);
  await see(page.locator(".ot-dock"), en.puzzles.solution);
  await follow(page, en.puzzles.toGame);
  await page.waitForURL(/\/replay\/\w+\?move=\d+/);
});
