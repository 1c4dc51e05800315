import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { allDivers, offerEdition, Player, type View } from "./support/game";
import { boxOf, see } from "./support/page";
import { createTable, guest, joinTable } from "./support/players";
import { assertAccessible, phone, Site, type Visitor } from "./support/site";

const site = new Site();
const tallPhone = { width: 390, height: 844 };

site.prepare(async () => {
  const sponsor = [{ gain: { credits: 1 } }];
  const sponsors = Array(5).fill({ standard: sponsor, advanced: sponsor }) as object[];
  // Every turn draws contracts, so a hand grows by one in each round. Whatever the deal, none can be fulfilled.
  await offerEdition(site.server, "spies", (builtIn) => {
    const effects = [{ action: "draw" }, { action: "explore" }];
    return { sponsors, divers: allDivers(builtIn, effects, effects) };
  });
  // Two metal pay for any contract, and one contract ends the game.
  await offerEdition(site.server, "mines", (builtIn) => {
    const effects = [{ action: "take", kind: "metal" }];
    return {
      sponsors,
      target_prestige: 3,
      divers: allDivers(builtIn, effects, effects),
      contracts: Array.from({ length: 12 }, (_, n) => ({ id: `c${n}`, fixed: { metal: 2 }, gain: { prestige: 3 } })),
    };
  });
  await site.server.kill();
  await site.server.launch();
});

let guests = 0;

/** A match between people, of whom only the one in a given seat has a page. */
async function seat(players: number, edition: string, visitor: Visitor, ownSeat = 1) {
  const { server } = site;
  const host = await guest(server, `diver with a name ${++guests}`);
  const options = { edition, timeControl: { bankSeconds: 3600, incrementSeconds: 5 } };
  const table = await createTable(server, host, { players, options });
  const people = [host];
  let matchId = "";
  while (people.length < players) {
    const other = await guest(server, `diver with a name ${++guests}`);
    matchId = await joinTable(server, table.id, other);
    people.push(other);
  }
  const tokens: string[] = [];
  const viewAs = async (token?: string) =>
    (await server.call<{ view: View }>("rules.v1.MatchService/GetMatch", { matchId }, token)).view;
  for (const { token } of people) tokens[(await viewAs(token)).yourSeat] = token;
  const me = await Player.signedIn(site, { token: tokens[ownSeat] ?? "" }, visitor);
  me.matchId = matchId;

  const play = (seat: number, seq: number, move: string) =>
    server.call("rules.v1.MatchService/Play", { matchId, seq, moves: [move] }, tokens[seat]);
  /** Plays a turn through the API, and fulfils nothing. It returns the cards put under the deck. */
  async function playTurn(seat: number): Promise<string[]> {
    let under: string[] = [];
    for (;;) {
      const { seq, legalMoves, position } = await viewAs(tokens[seat]);
      const move = ["x", "key", "draw", "keep", "take", "skip", "surface"].flatMap((verb) =>
        legalMoves.filter((each) => each.startsWith(verb)),
      )[0];
      if (!move) return under;
      if (move.startsWith("keep")) under = position.turn.drawn.filter((id) => move !== `keep ${id}`);
      await play(seat, seq, move);
    }
  }
  return { me, play, playTurn };
}

const together = ".ot-card-spot, .ot-price, .ot-shaft .ot-spot, .ot-large .ot-spot, .ot-rival :is(.ot-plate, .ot-hold)";

/** The parts of the table that are not wholly between the bar and the dock, or are too small to read. */
function outOfView(page: Page): Promise<string[]> {
  return page.locator(together).evaluateAll((all) => {
    const from = document.querySelector(".ot-bar")?.getBoundingClientRect().bottom ?? 0;
    const to = document.querySelector(".ot-dock")?.getBoundingClientRect().top ?? 0;
    return all.flatMap((element) => {
      const { top, left, bottom, right, width, height } = element.getBoundingClientRect();
      const shown = top >= from && left >= 0 && bottom <= to && right <= innerWidth && Math.min(width, height) >= 13;
      return shown ? [] : [element.ariaLabel ?? element.classList.value];
    });
  });
}

/** Whose board lies where. */
function places(page: Page): Promise<string[]> {
  return page
    .locator(".ot-market, .ot-hand, .ot-large, .ot-rival")
    .evaluateAll((all) => all.map((each) => `${each.ariaLabel ?? ""} ${JSON.stringify(each.getBoundingClientRect())}`));
}

for (const [players, locale] of [
  [2, "en-GB"],
  [4, "nl-NL"],
] as const) {
  test(`a phone shows all of a table of ${players} together (${locale}), and nothing moves as hands grow`, async () => {
    const { me, playTurn } = await seat(players, "spies", { phone: true, locale });
    const { page } = me;
    await page.setViewportSize(tallPhone);
    await me.open(me.matchId);
    await me.toMove();
    const atStart = await places(page);
    // The page need not draw every move.
    await page.goto("about:blank");
    for (let turn = 0; turn < 5 * players; turn++) await playTurn((turn % players) + 1);
    await me.open(me.matchId);
    await me.showing((await me.view()).seq);

    assert.equal(await page.locator(".ot-hand .ot-card").count(), 5);
    assert.equal(await page.locator(".ot-rival .ot-hold").count(), 5 * (players - 1));
    assert.deepEqual(await outOfView(page), []);
    assert.deepEqual(await places(page), atStart);
    await me.press(page.locator(".ot-socket.is-lit").first());
    await page.locator("[data-move=draw]").waitFor();
    assert.deepEqual(await outOfView(page), [], "with a row of buttons in the dock");
    await page.setViewportSize(phone);
    assert.deepEqual(await outOfView(page), [], "on a small phone");
    await page.setViewportSize(tallPhone);
    await me.press(page.locator("[data-move=skip]"));
    await page.locator('[data-move="explore 2"]').waitFor();
    assert.deepEqual(await outOfView(page), [], "with long texts on the buttons");
  });
}

test("a tap enlarges a rival, the last turn is shown again, and no board moves in another's turn", async () => {
  const { me, playTurn } = await seat(3, "spies", { phone: true, motion: true });
  const { page } = me;
  await page.setViewportSize(tallPhone);
  await playTurn(1);
  await me.open(me.matchId);
  await me.button("Try a turn").waitFor();
  assert.deepEqual(await outOfView(page), []);
  const before = await places(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 10_000);
  await playTurn(2);
  await me.button("Skip ahead").waitFor();
  await page.clock.runFor(800);
  await page.locator(".ot-rival .ot-level.is-active").waitFor();
  assert.deepEqual(await places(page), before);
  await me.press(me.button("Skip ahead"));
  await page.clock.resume();

  const large = page.locator(".ot-large");
  await me.press(page.getByRole("button", { name: /^Enlarge the board of/ }).first());
  assert.match((await large.getAttribute("aria-label")) ?? "", /seat 2$/);
  assert.deepEqual((await places(page)).toSpliced(2, 1), before.toSpliced(2, 1));
  await assertAccessible(page);
  await me.press(large.getByRole("button", { name: "Back", exact: true }));
  assert.deepEqual(await places(page), before);

  await me.press(me.button("Last turn"));
  const { y, height } = await boxOf(page.locator(".ot-log-block").last());
  assert(y > 0 && y + height < (await boxOf(me.dock)).y, `the last turn is at ${y}`);
  await me.press(page.getByRole("button", { name: "Since your last turn" }));
  await me.button("Skip ahead").waitFor();
  assert.equal(await me.button("Last turn").getAttribute("aria-expanded"), "false");
  await page.close();

  const desktop = await me.onAnotherDevice(site, { locale: "nl-NL", motion: true });
  await desktop.press(desktop.page.getByRole("button", { name: "Sinds je laatste beurt" }));
  await desktop.button("Doorspoelen").waitFor();
});

const pile = (page: Page, name: string) =>
  page
    .getByRole("region", { name, exact: true })
    .locator("[data-id]")
    .evaluateAll((cards) => cards.map((card) => card.dataset.id ?? ""));

test("planning shows what a seat was shown, the same on a second device, and a spectator none of it", async () => {
  const { me, playTurn } = await seat(2, "spies", {});
  const { page, matchId } = me;
  await me.open(matchId);
  await page.getByRole("button", { name: "Planning" }).click();
  await see(page, "Contracts not yet seen 29");
  const under = await playTurn(1);
  const rivals = await playTurn(2);
  await me.showing((await me.view()).seq);
  await see(page, "The number is the place from the top, of 27.");
  assert.deepEqual(await pile(page, "Known cards in the deck"), under);
  const known = page.getByRole("region", { name: "Known cards in the deck" });
  assert.deepEqual(await known.locator("li > b").allTextContents(), ["22", "23", "24"]);
  const unseen = await pile(page, "Contracts not yet seen");
  assert.equal(unseen.length, 25);
  assert(rivals.every((id) => unseen.includes(id)));
  await see(page, "Tokens not yet seen 22");

  const second = await me.onAnotherDevice(site, { phone: true, locale: "nl-NL" });
  await second.press(second.button("Vooruitdenken"));
  await see(second.page, "Nog niet geziene kaarten 25");
  assert.deepEqual(await pile(second.page, "Bekende kaarten in de stapel"), under);
  assert.deepEqual(await pile(second.page, "Nog niet geziene kaarten"), unseen);
  await assertAccessible(second.page);

  const spectator = await site.visit(`/match/${matchId}`);
  await spectator.getByRole("button", { name: "Planning" }).click();
  await see(spectator, "Contracts not yet seen 29");
  assert.deepEqual(await pile(spectator, "Known cards in the deck"), []);
});

const flows = [
  {
    visitor: { phone: true, locale: "nl-NL" },
    words: {
      ...{ try: "Probeer een beurt", over: "Zo zou de beurt eindigen", use: "Begin zoals je proefbeurt" },
      ...{ hidden: "hier stopt een proefbeurt", planning: "Vooruitdenken", discards: "Aflegstapel" },
      ...{ warn: /^Waarschuw me/, gains: /^Neem iets gratis/, close: /^Sluiten/, undo: "Ongedaan maken" },
      ...{ lacks: "Mist metaal", won: "3 Statuspunten voorsprong", fixed: "De kaarten lagen vooraf vast" },
    },
  },
  {
    visitor: {},
    words: {
      ...{ try: "Try a turn", over: "This is how the turn would end", use: "Start as you tried" },
      ...{ hidden: "a try ends here", planning: "Planning", discards: "Discards" },
      ...{ warn: /^Warn me/, gains: /^Take a free gain/, close: "Close", undo: "Undo" },
      ...{ lacks: "Lacks metal", won: "You finish 3 prestige ahead", fixed: "The deal was fixed beforehand" },
    },
  },
];

for (const { visitor, words } of flows) {
  test(`a player tries a turn while waiting, plays it with fewer taps, and wins (${words.try})`, async () => {
    const { me, play, playTurn } = await seat(2, "mines", visitor, 2);
    const { page } = me;
    await me.open(me.matchId);
    const levels = (await me.view()).position.boards[1]?.levels ?? [];
    const level = levels.findIndex(({ resources }) => resources?.metal === 1) + 1;
    const contract = page.locator(".ot-market .is-lit").first();
    const planning = page.getByRole("button", { name: words.planning }).filter({ visible: true });
    await me.press(planning);
    const gap = page.locator(".ot-race > li:first-child .ot-gap").last();
    await gap.getByRole("img", { name: words.lacks, exact: true }).waitFor();
    assert.match(await gap.innerText(), new RegExp(` ${level}$`));
    await page.keyboard.press("Escape");

    await me.press(me.button(words.try));
    await me.press(page.locator(`[data-spot="key:${level}"].is-lit`));
    await me.press(page.locator('[data-move="take metal"]'));
    await me.press(contract);
    await see(me.dock, words.hidden);
    await me.press(page.locator("[data-move=surface]"));
    await see(me.dock, words.over);
    if (visitor.phone) await assertAccessible(page);
    assert.equal((await me.view()).seq, 0, "a try stores nothing");

    // The try follows the other's moves, and is on offer once the turn has come.
    await play(1, 0, "key 1");
    await me.showing(1);
    await page.locator(".is-trying [data-move=surface]").waitFor();
    await playTurn(1);
    const { seq } = await me.view();
    await me.press(me.button(words.use));
    await me.showing(seq + 2);

    await me.press(me.button("Menu"));
    await page.getByLabel(words.warn).uncheck();
    await page.getByLabel(words.gains).check();
    await me.press(me.button(words.close));
    await page.reload();
    for (const left of [1, 0]) {
      await me.press(me.button(words.undo));
      await me.showing(seq + left);
    }
    await me.press(me.spot(`key:${level}`));
    await me.showing(seq + 2);
    await me.press(contract);
    await me.showing(seq + 3);
    assert.equal((await me.view()).seq, seq + 3, "the contract was fulfilled without a warning");
    await me.press(planning);
    await see(page, `${words.discards} 1`);
    await page.keyboard.press("Escape");

    await me.press(page.locator("[data-move=surface]"));
    const results = page.getByRole("dialog");
    await see(results, words.won);
    await see(results, words.fixed);
    assert.equal(await results.locator(".ot-podium-step.is-winner").count(), 1);
    assert.doesNotMatch(await results.innerText(), /seal|zegel/i);
  });
}
