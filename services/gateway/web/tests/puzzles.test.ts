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
import { avoidMidnight } from "./support/wait";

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

function openTheme(page: Page, words: typeof en.puzzles, theme: keyof typeof words.themes): Promise<void> {
  return panel(page, words.byTheme).getByRole("button", { name: words.themes[theme].text }).click();
}

async function openOwnPuzzle(page: Page, { own: words }: typeof en.puzzles): Promise<void> {
  const own = panel(page, words.title);
  await press(own, words.search);
  await own.getByRole("link").first().click();
  await puzzleShown(page);
}

test("on a phone in Dutch, a new visitor misses, solves, and gives up the next", async () => {
  const words = nl.puzzles;
  const page = await site.visit("/", { phone: true, locale: "nl-NL" });
  const dock = page.locator(".ot-dock");
  await follow(panel(page, nl.practice.alone), nl.practice.puzzlesText);
  await openTheme(page, words, "stop");
  const stop = await puzzleShown(page);
  assert.equal(await page.getByText(nl.game.board.emptyHand).count(), 0, "the board says that the spy can draw");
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
  await follow(page, words.all);
  await see(page, words.outOf(0, 2));
  await assertAccessible(page);
  await panel(page, words.daily).getByRole("link").click();
  await puzzleShown(page);
});

test("on a desktop, a player solves two turns, loses a reply, and opens a puzzle from their game", async () => {
  site.expectErrors(connectionErrors);
  await avoidMidnight();
  const words = en.puzzles;
  const player = await guest(site.server, "keen");
  const call = <Reply>(method: string) =>
    site.server.call<Reply>(`practice.v1.PuzzleService/${method}`, {}, player.token);
  const page = await site.blankPage({ as: player });
  const dock = page.locator(".ot-dock");
  const breakNext = await interceptCalls(page);
  await page.goto("/puzzles");
  const { daily } = await call<{ daily: { id: string } }>("GetPuzzleOverview");
  await panel(page, words.daily).getByRole("link").click();
  assert.equal(await puzzleShown(page), daily.id);
  breakNext("PlayPuzzle", "lose the reply");
  await confirm(page, words.showSolution);
  await see(dock, words.solution);
  await follow(page, words.all);
  await see(page, words.outOf(0, 1));

  await openTheme(page, words, "two-turns");
  const twoTurns = await puzzleShown(page);
  await assertAccessible(page);
  await solve(page, twoTurns);
  await see(dock, words.solved["two-turns"]);
  await see(dock, /\d+\? \(\+\d+\)/);
  await page.keyboard.press("ArrowLeft");
  await dock.getByRole("button", { name: words.forward, disabled: false }).waitFor();
  await follow(page, words.all);
  await see(page, words.outOf(1, 2));

  // The deals are random, and about every second game has a puzzle.
  for (let games = 0; !(await call<{ found?: number }>("FindOwnPuzzles")).found; games++) {
    assert(games < 40, "no game had a puzzle");
    await playWell(player);
  }
  await openOwnPuzzle(page, words);
  await follow(page, words.toGame);
  await page.waitForURL(/\/replay\/\w+\?move=\d+/);
  await page.close();
  await openOwnPuzzle(await site.visit("/puzzles", { as: player, phone: true, locale: "nl-NL" }), nl.puzzles);
});
