import { fromBinary, toBinary } from "@bufbuild/protobuf";
import { GetRecordResponseSchema } from "../src/gen/otys/rules/v1/match_service_pb";
import { interceptCalls } from "./support/calls";
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { boxOf, hiddenBy } from "./support/page";
import { assertAccessible, phone, Site } from "./support/site";
import { Player } from "./support/game";

const site = new Site("--bot-effort", "2000");

test("two browsers and a bot finish a game by clicking, one of them a Dutch phone on an insecure origin", async () => {
  const ada = await Player.arrive(site, "<img src=x onerror=1>");
  const bo = await Player.arrive(site, "bo", { phone: true, insecure: true, locale: "nl-NL" });
  const table = await ada.createTable({ players: 3, bots: ["hard"] });
  const matchId = await bo.join(table.id);
  await Promise.all([ada.open(matchId), bo.open(matchId)]);
  assert.equal(await bo.page.evaluate(() => isSecureContext), false);

  await ada.press(ada.button("Table talk"));
  await ada.press(ada.button("Good luck, have fun!"));
  await bo.page.locator(".ot-log .remark", { hasText: "<img src=x onerror=1> Succes en veel plezier!" }).waitFor();
  await assertAccessible(bo.page);

  await Promise.all([ada.playToTheEnd(), bo.playToTheEnd()]);

  const { result } = await ada.view();
  const ranked = result?.prestige.toSorted((a, b) => b - a).map(String);
  assert.deepEqual(await ada.page.locator(".ot-score").allTextContents(), ranked);
  assert.deepEqual(await bo.page.locator(".ot-score").allTextContents(), ranked);
  const bars = await ada.page.locator(".ot-bar-row").all();
  const parts = await Promise.all(bars.map((bar) => bar.locator("[data-origin]").allTextContents()));
  assert.deepEqual(
    parts.map((counts) => counts.reduce((sum, count) => sum + Number(count), 0)),
    result?.prestige,
  );
  await ada.page.locator(".ot-verdict:not(:empty)").waitFor();
  await bo.page.getByText("De kaarten lagen vooraf vast").waitFor();
  assert.equal(await ada.page.locator("img[src=x]").count(), 0);
  await assertAccessible(bo.page);
  assert((await boxOf(bo.button("Revanche"))).y < phone.height, "the charts push the rematch out of view");

  const [download] = await Promise.all([ada.page.waitForEvent("download"), ada.press(ada.button("Record"))]);
  const record = JSON.parse(await readFile(await download.path(), "utf8")) as { moves: string[] };
  assert.equal(record.moves.length, (await ada.view()).seq);

  await ada.press(ada.button("Rematch"));
  await bo.press(bo.button("Doe mee aan de revanche"));
  await bo.page.waitForURL(({ pathname }) => pathname.startsWith("/match/") && !pathname.includes(matchId));
  await ada.page.waitForURL(({ pathname }) => bo.page.url().endsWith(pathname));
});

test("a whole game can be played by keyboard alone", async () => {
  const cy = await Player.arrive(site, "cy");
  await cy.playBots(["hard"]);
  const { keyboard } = cy.page;
  const focused = cy.page.locator(":focus");

  const level = cy.page.locator('[data-spot="key:2"]:focus');
  while ((await level.count()) === 0) await keyboard.press("Tab");
  await cy.page.locator(".ot-tooltip", { hasText: /^Key 2Sponsor: / }).waitFor();
  await keyboard.press("ArrowLeft");
  assert.equal(await focused.getAttribute("data-spot"), "sponsor:2");
  const start = await cy.shownSeq();
  await keyboard.press("2");
  assert((await cy.shownSeq()) > start);
  await keyboard.press("u");
  await cy.showing(start);

  // The focus moves to a likely choice at each decision, so Enter alone gets through a game.
  const awaited = cy.page.locator(
    ".ot-game[data-busy=false] :is(.ot-dock.is-asking, .ot-dock.is-warning, .ot-results)",
  );
  for (;;) {
    if ((await awaited.getAttribute("class"))?.includes("ot-results")) break;
    assert.equal(await focused.count(), 1, `nothing has the focus at "${await cy.dock.innerText()}"`);
    await keyboard.press("Enter");
  }
  assert((await cy.view()).result);
});

test("a plain turn of four players takes three clicks and no scrolling", async () => {
  const di = await Player.arrive(site, "di");
  let level: number | undefined;
  // Nearly every deal has such a level.
  while (!level) {
    await di.playBots(["easy", "easy", "easy"], {
      options: { timeControl: { bankSeconds: 3600, incrementSeconds: 5 } },
    });
    level = await di.plainLevel();
  }
  const { seq, position } = await di.view();
  await di.page.waitForFunction(() => document.title.includes("Your turn"));
  await di.page.locator("link[rel=icon][href^='data:']").waitFor({ state: "attached" });
  assert.match(await di.page.locator(".ot-large [role=timer]").innerText(), /\d+:\d\d$/);
  const outOfView = await di.page.locator(".ot-spot, .ot-dock").evaluateAll((all) =>
    all.flatMap((element) => {
      const { top, left, bottom, right } = element.getBoundingClientRect();
      return top < 0 || left < 0 || bottom > innerHeight || right > innerWidth ? [element.ariaLabel] : [];
    }),
  );
  assert.deepEqual(outOfView, []);
  await assertAccessible(di.page);

  await di.spot(`key:${level}`).click();
  await di.page.locator(".ot-offer").click();
  await di.showing(seq + 2);
  assert.equal((await di.view()).seq, seq, "nothing is sent before the turn is confirmed");
  await di.button("Surface and end turn").click();
  await di.page.locator(".ot-round", { hasText: "Round 2" }).waitFor();
  await di.toMove();
  assert.equal((await di.view()).position.round, position.round + 1);
  await di.page.getByRole("button", { name: "Since your last turn" }).waitFor();

  await di.spot(`key:${level}`).click({ force: true });
  await di.dock.getByText(`Key ${level} is on the Hacker track.`).waitFor();
});

test("an X key shows where the sponsors will be, and a turn can be undone and restarted", async () => {
  const ed = await Player.arrive(site, "ed");
  await ed.playBots(["easy"]);
  const start = await ed.shownSeq();
  const sponsors = () =>
    ed.page.locator(".ot-shaft .ot-sponsor").evaluateAll((all) => all.map((tile) => Number(tile.dataset.sponsor)));
  const sponsorsAfter = async (moves: string[]) =>
    (await ed.view(moves)).position.colony.levels.map(({ sponsor }) => sponsor);

  await ed.spot("key:x").hover();
  await ed.page.getByText("After an X key").waitFor();
  assert.deepEqual(await sponsors(), await sponsorsAfter(["x 1"]));
  assert.deepEqual(await hiddenBy(ed.page.locator(".ot-tooltip"), ".ot-socket, [data-spot^=sponsor]"), []);

  const column = (await ed.view()).position.boards[(await ed.view()).yourSeat - 1]?.column ?? [];
  const diver = (at: number) => ed.page.locator(`.ot-large [data-spot$=":${column[at - 1] ?? ""}"]`);
  await diver(4).click();
  await diver(8).click({ force: true });
  await ed.dock.getByText("the Mechanic's range is 1").waitFor();
  await diver(5).click();
  await ed.showing(start + 1);
  await ed.spot("key:x").click();
  await ed.spot("key:1").click();
  await ed.shownSeq();
  await ed.button("Undo").click();
  await ed.showing(start + 1);
  await ed.spot("key:1").click();
  await ed.button("Restart the turn").click();
  await ed.showing(start);
  assert.deepEqual(await sponsors(), await sponsorsAfter([]));
});

test("a hint points at a legal move, and other players' moves can be replayed and skipped", async () => {
  const flo = await Player.arrive(site, "flo", { motion: true });
  await flo.playBots(["easy"]);
  await flo.button("Hint").click();
  await flo.dock.getByText(/^Hint: .+\. That turn \w+/).waitFor();
  assert.equal(await flo.page.locator(".ot-spot.is-pointed.is-lit").count(), 1);

  const divider = flo.page.getByRole("button", { name: "Since your last turn" });
  while (await flo.toMove().then(() => divider.isHidden())) await flo.touchNext();
  const present = await flo.shownSeq();
  await flo.page.clock.install();
  await flo.page.clock.pauseAt(Date.now() + 10_000);
  await divider.click();
  assert(Number(await flo.page.locator(".ot-game[data-busy=true]").getAttribute("data-seq")) < present);
  await flo.button("Skip ahead").click();
  await flo.showing(present);
});

test("a long press explains a key without playing it", async () => {
  const gus = await Player.arrive(site, "gus", { phone: true });
  await gus.playBots(["easy"]);
  const start = await gus.shownSeq();
  const box = await boxOf(gus.spot("key:3"));
  const finger = await gus.page.context().newCDPSession(gus.page);
  await finger.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints: [{ x: box.x + 10, y: box.y + 10 }],
  });
  await gus.page.locator(".ot-tooltip", { hasText: /^Key 3Sponsor: / }).waitFor();
  await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  assert.equal(await gus.shownSeq(), start);
});

test("a player resigns while a spectator watches, and a changed deal breaks the seal", async () => {
  const hal = await Player.arrive(site, "hal");
  await hal.playBots(["easy"]);
  await hal.playUntilStored();
  const spectator = await site.blankPage({});
  const harm = await interceptCalls(spectator);
  await spectator.goto(`/match/${hal.matchId}`);
  await spectator.getByText("You are watching.").waitFor();
  assert.equal(await spectator.locator(".is-lit").count(), 0);
  harm("GetRecord", (bytes) => {
    const reply = fromBinary(GetRecordResponseSchema, bytes);
    const { record } = reply;
    const changed = JSON.parse(record) as { deal: { contracts: string[] } };
    changed.deal.contracts.reverse();
    return toBinary(GetRecordResponseSchema, { ...reply, record: JSON.stringify(changed) });
  });

  await hal.button("Menu").click();
  await hal.button("Resign").click();
  await hal.button("Yes, resign").click();
  await hal.page.getByRole("heading", { name: "Easy bot wins" }).waitFor();
  await hal.page.getByText("The deal was fixed beforehand").waitFor();
  await spectator.locator(".ot-standings li", { hasText: "hal" }).getByText("left").waitFor();
  await spectator.getByText("is not the one that was fixed beforehand").waitFor();
});

test("the guided game completes, and leads to a real one", async () => {
  const page = await site.visit("/learn");
  await page.getByText("Welcome to Otys!").waitFor();
  await assertAccessible(page);
  const primary = page.locator(".ot-button.is-primary");
  const rounds = new Set<string>();
  while (!(await page.locator(".ot-dock").innerText()).startsWith("You win!")) {
    rounds.add(await page.locator(".ot-round").innerText());
    await ((await primary.count()) > 0 ? primary : page.locator(".is-pointed").first()).click();
  }
  assert.deepEqual([...rounds].slice(-2), ["Round 7", "Last round"]);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await page.getByRole("button", { name: "Back one step" }).click();
  assert.deepEqual(await hiddenBy(page.getByText("This is the last round!"), ".ot-socket, .ot-card-spot"), []);
  await page.clock.resume();
  await primary.click();
  assert.deepEqual(await page.locator("[data-counter=prestige]").allTextContents(), ["9", "4"]);
  await page.getByRole("button", { name: "Five lessons" }).click();
  await page.getByRole("heading", { name: "Follow the sponsor that doubles" }).waitFor();
  await page.goBack();
  await primary.click();
  await page.waitForURL(/\/match\//);
  await page.getByText("Your turn: play a key").waitFor();
});
