import assert from "node:assert/strict";
import { before, describe, test } from "node:test";
import { hiddenBy } from "./support/page";
import { assertAccessible, Site } from "./support/site";
import { allDivers, offerEdition, Player, type View } from "./support/game";

const site = new Site();

const kindsOfMove = [
  ...["propel", "key", "x", "neutral", "skip", "accept", "take", "sell", "buy", "improve", "draw", "keep", "copy"],
  ...["explore", "claim", "upgrade", "recall", "haul", "fulfil", "surface", "stay", "follow"],
];

async function offerEditions(): Promise<void> {
  // Whatever the deal, every action comes up within a few turns, and nobody lacks the means for it.
  await offerEdition(site.server, "plenty", (builtIn) => ({
    target_prestige: 100,
    last_round: 200,
    start: { credits: 40, batteries: 24 },
    divers: allDivers(
      builtIn,
      [{ action: "spy" }, { action: "trade" }, { action: "explore" }],
      [{ action: "improve" }, { cost: { credits: 1 }, gain: { neutral_keys: 2 } }, { action: "take" }],
    ),
    contracts: Array.from({ length: 20 }, (_, index) => ({ id: `c${index}`, free: [1], gain: { prestige: 1 } })),
  }));
  // Any resource pays for any contract.
  await offerEdition(site.server, "bargains", () => ({
    public_contracts: 5,
    contracts: Array.from({ length: 20 }, (_, index) => ({
      id: `c${index}`,
      free: [1],
      gain: { prestige: 1, credits: 1, batteries: 1 },
    })),
  }));
  // No diver can be paid for.
  await offerEdition(site.server, "poverty", (builtIn) => {
    const dear = [{ cost: { credits: 9 }, action: "take" }];
    const sponsor = [{ gain: { batteries: 1 } }];
    return {
      divers: allDivers(builtIn, dear, dear),
      sponsors: Array(5).fill({ standard: sponsor, advanced: sponsor }),
    };
  });
  await site.server.kill();
  await site.server.launch();
}

/** The spots on the board that make a move, in order. A move with none has only a button. */
function spotsFor(move: string, { yourSeat, position: { turn, boards } }: View): string[] {
  const [verb = "", first = "", second = ""] = move.split(" ");
  const diverAt = (seat: number, at: number) => `diver:${seat}:${boards[seat - 1]?.column[at - 1] ?? ""}`;
  const spots: Record<string, string[]> = {
    key: [`key:${first}`],
    x: ["key:x", `key:${first}`],
    neutral: ["key:neutral", `key:${first}`],
    propel: [`diver:${yourSeat}:${first}`, diverAt(yourSeat, Number(second))],
    sell: [`resource:${turn.level}:${first}`],
    buy: [`buy:${first}`],
    improve: [`technician:${first}`],
    draw: ["deck"],
    keep: [`contract:${first}`],
    fulfil: [`contract:${first}`],
    copy: [diverAt(Number(first), turn.level + 3)],
    explore: [`reward:${turn.level}:${first}`],
    claim: [`reward:${turn.level}:${first}`],
    upgrade: [`diver:${yourSeat}:${first}`],
    recall: [`spent:${first}`],
    haul: [`resource:${second}:${first}`],
  };
  return spots[verb] ?? [];
}

async function makeOnPage(player: Player, move: string, view: View): Promise<void> {
  const spots = spotsFor(move, view);
  for (const spot of spots) await player.spot(spot).click({ position: { x: 12, y: 12 } });
  const payments = view.legalMoves.filter((each) => each.startsWith(`fulfil ${move.split(" ")[1] ?? ""} `));
  const button = player.page.locator(`[data-move="${move}"]`);
  if (spots.length === 0 || (payments.includes(move) && payments.length > 1)) await button.click();
  if (view.revealingMoves.includes(move)) {
    await player.dock.getByText("This cannot be taken back").waitFor();
    await player.button("Go ahead").click();
  }
}

const kindOf = (move: string, view: View) =>
  view.position.turn.step === "STEP_FOLLOW" ? "follow" : (move.split(" ")[0] ?? "");

/** A move of a kind that has not been made yet, or else one that leads to new decisions. */
function chooseMove(view: View, made: Set<string>): string {
  const { legalMoves, position, yourSeat } = view;
  const activeDiver = position.boards[yourSeat - 1]?.column[position.turn.level + 2] ?? "";
  const keys = legalMoves.filter((move) => move.startsWith("key "));
  const first = (...verbs: string[]) => legalMoves.find((move) => verbs.includes(move.split(" ")[0] ?? ""));
  const move =
    legalMoves.find((each) => each === `upgrade ${activeDiver}`) ??
    legalMoves.find((each) => !made.has(kindOf(each, view))) ??
    (made.has("follow") ? undefined : first("copy")) ??
    keys[(yourSeat * 2) % keys.length] ??
    first("x", "neutral", "keep", "skip", "surface");
  assert(move, `no move among ${legalMoves.join(", ")}`);
  return move;
}

describe("with editions of the operator's own", () => {
  before(offerEditions);

  test("every kind of move is made through the page, with advanced sponsors and the variant, on a shared screen", async () => {
    const player = await Player.arrive(site, "ivy");
    const options = { edition: "plenty", designerVariant: true, sponsorSides: ["SPONSOR_SIDE_ADVANCED"] };
    await player.open((await player.createTable({ players: 2, seatLabels: ["Left", "Right"], options })).matchId);
    const made = new Set<string>();
    const played: string[] = [];
    let seatAtScreen = 0;
    let staged: string[] = [];

    while (made.size < kindsOfMove.length || staged.length > 0) {
      const view = await player.view(staged);
      assert(!view.result, `the game ended with only ${[...made].join(", ")}`);
      if (view.yourSeat !== seatAtScreen) {
        await player.page.getByRole("heading", { name: /^Pass to (Left|Right)$/ }).waitFor();
        assert.equal(
          await player.page.locator('.ot-hand [data-spot^="contract:"]').count(),
          0,
          "a hand shows under the cover",
        );
        await player.button(/^I am /).click();
        seatAtScreen = view.yourSeat;
      }
      const move = chooseMove(view, made);
      if (view.legalMoves.join() !== "skip") {
        await player.showing(view.seq);
        const hand = view.position.boards[view.yourSeat - 1]?.hand ?? [];
        assert.equal(await player.page.locator('.ot-hand [data-spot^="contract:"]').count(), hand.length);
        if (kindOf(move, view) === "follow") assert.equal(await player.button(/^Surface/).innerText(), "Surface");
        await makeOnPage(player, move, view);
        made.add(kindOf(move, view));
      }
      played.push(move);
      staged.push(move);
      if (["surface", "stay", ...view.revealingMoves].includes(move)) {
        await player.page.waitForFunction(
          (seq) => Number(document.querySelector<HTMLElement>("[data-busy=false]")?.dataset.seq) > seq,
          view.seq,
        );
        staged = [];
      }
    }

    assert.deepEqual([...made].sort(), kindsOfMove.toSorted());
    const { matchId } = player;
    await player.call("rules.v1.MatchService/Resign", { matchId, seat: 1 });
    const { record } = await player.call<{ record: string }>("rules.v1.MatchService/GetRecord", { matchId });
    assert.deepEqual((JSON.parse(record) as { moves: string[] }).moves, played);
  });

  test("a choice of many contracts, or of many payments, leaves the keys in view", async () => {
    const player = await Player.arrive(site, "kees", { locale: "nl-NL" });
    await player.playBots(["random"], { options: { edition: "bargains" } });
    assert.deepEqual(await hiddenBy(player.dock, ".ot-socket"), []);
    await player.page.locator(".ot-card-spot.is-lit").first().click();
    await player.dock.getByText("Hoe betaal je dit contract?").waitFor();
    assert.deepEqual(await hiddenBy(player.dock, ".ot-socket"), []);
  });

  test("a decision whose only move is skip passes by itself, says why, and is undone with the move before it", async () => {
    const player = await Player.arrive(site, "jo");
    await player.playBots(["easy"], { options: { edition: "poverty" } });
    const start = await player.shownSeq();
    await player.spot("key:1").click();
    await player.dock.getByText(/skipped\. Not enough credits: this costs 9 and you have 3\./).waitFor();
    await player.showing(start + 2);
    await assertAccessible(player.page);
    await player.button("Undo").click();
    await player.showing(start);
  });
});
