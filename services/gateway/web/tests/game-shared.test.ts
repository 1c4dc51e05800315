import assert from "node:assert/strict";
import { test } from "node:test";
import { allDivers, offerEdition, Player } from "./support/game";
import { see } from "./support/page";
import { Site } from "./support/site";

const site = new Site();

site.prepare(async () => {
  const sponsor = [{ gain: { batteries: 1 } }];
  const spying = [{ action: "draw" }, { action: "spy" }];
  // Every turn draws and copies. Any resource pays for a cheap contract, and nobody can pay for a dear one.
  for (const [name, quantity] of Object.entries({ cheap: 1, dear: 6 })) {
    await offerEdition(site.server, name, (builtIn) => ({
      divers: allDivers(builtIn, spying, spying),
      sponsors: Array(5).fill({ standard: sponsor, advanced: sponsor }),
      contracts: Array.from({ length: 32 }, (_, id) => ({ id: `c${id}`, free: [quantity], gain: { prestige: 1 } })),
    }));
  }
  await site.server.kill();
  await site.server.launch();
});

// From loading, and from a press that ends a turn, until the cover's button is pressed, this looks for a card's face or
// its terms anywhere but among the public contracts: in every frame, and after every change of the document.
const leakWatcher = `
  window.watch = { hidden: true, frames: 0, leaks: [], keepsScreen: false };
  const look = () => {
    if (!watch.hidden || !document.body) return;
    const terms = ["aria-label", "title", "data-tip-text"].map((name) => "[" + name + "*='From one level']");
    for (const found of document.querySelectorAll([".ot-card:not(.is-back)", ...terms].join()))
      if (!found.closest(".ot-market")) watch.leaks.push(found.parentElement.outerHTML.slice(0, 200));
    watch.leaks.push(...(document.body.textContent.match(/From one level.*?[.]|Fulfils a private/g) ?? []));
  };
  const everyFrame = () => {
    watch.frames += Number(watch.hidden);
    look();
    requestAnimationFrame(everyFrame);
  };
  everyFrame();
  new MutationObserver(look).observe(document, { subtree: true, childList: true, attributes: true });
  addEventListener("click", ({ target }) => {
    if (target.closest(".ot-cover button")) watch.hidden = false;
    if (target.closest("[data-move=surface], [data-move=stay]")) watch.hidden = !watch.keepsScreen;
  }, true);
  if (origin !== "null") localStorage["otys.pace"] = "fast";
`;

async function shareScreen(name: string, table: object): Promise<Player> {
  const player = await Player.arrive(site, name, { motion: true });
  await player.page.addInitScript(leakWatcher);
  await player.open((await player.createTable({ seatLabels: ["Left", "Right"], ...table })).matchId);
  // Animations start but stand still, so that whatever one would show for an instant stays to be found.
  const devTools = await player.page.context().newCDPSession(player.page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return player;
}

async function assertNoLeak({ page }: Player): Promise<void> {
  const { frames, leaks } = await page.evaluate<{ frames: number; leaks: string[] }>("watch");
  assert.deepEqual([...new Set(leaks)], []);
  assert(frames > 0, "no frame was looked at");
}

/** Presses without waiting for the piece's animation to end. */
async function touch(player: Player, selector: string): Promise<void> {
  await player.toMove();
  await player.page.locator(selector).first().dispatchEvent("click");
}

async function drawAndKeep(player: Player): Promise<void> {
  for (const selector of [".ot-socket.is-lit", "[data-spot=deck]", ".is-primary[data-move=draw]", ".ot-drawn .is-lit"])
    await touch(player, selector);
}

async function skipToSurface(player: Player): Promise<void> {
  while (await player.toMove().then(() => player.page.locator("[data-move=surface]").isHidden()))
    await touch(player, "[data-move=skip]");
}

test("no frame shows a hand between turns: not while a bot moves, nor around a decision in another's turn", async () => {
  const options = { edition: "dear", designerVariant: true };
  const player = await shareScreen("ola", { players: 3, bots: ["random"], options });
  const { page } = player;
  const holders: number[] = [];
  let [turns, follows, keepsScreen] = [0, 0, false];
  while (turns < 3 || follows < 2) {
    if (!keepsScreen) await player.button(/^I am /).click();
    await player.toMove();
    const { yourSeat, position } = await player.view();
    const { step, seat, followers } = position.turn;
    const other = holders.find((each) => each !== yourSeat);
    holders.push(yourSeat);
    keepsScreen = step === "STEP_FOLLOW" && followers.length === 1 && (seat % 3) + 1 === yourSeat;
    await page.evaluate(`watch.keepsScreen = ${String(keepsScreen)}`);
    if (step === "STEP_FOLLOW") follows++;
    else {
      await drawAndKeep(player);
      if (other) await touch(player, `[data-move="copy ${other}"]`);
      await skipToSurface(player);
      turns++;
    }
    const held = page.locator('.ot-hand [data-spot^="contract:"]');
    if (step !== "STEP_FOLLOW") {
      await held.first().dispatchEvent("click");
      await see(page.locator(".ot-tooltip"), "From one level");
    }
    await touch(player, "[data-move=surface]");
  }
  await page.locator(keepsScreen ? ".ot-dock.is-asking" : ".ot-cover").waitFor();
  await assertNoLeak(player);
});

test("a reload hides staged moves, and neither a second press nor Resign acts for the wrong player", async () => {
  const player = await shareScreen("pim", { players: 2, options: { edition: "cheap" } });
  const { page } = player;
  const cover = page.locator(".ot-cover");
  await player.button(/^I am /).click();
  await drawAndKeep(player);
  await touch(player, '.ot-hand [data-spot^="contract:"]');
  await touch(player, '[data-move^="fulfil "]');
  await see(page, "Fulfils a private contract");
  await page.reload();
  await cover.waitFor();
  assert.deepEqual(await page.locator("[data-counter=prestige]").allTextContents(), ["0", "0"]);
  await player.button(/^I am /).click();
  await see(page, "Fulfils a private contract");
  await player.button("Undo").click();
  await skipToSurface(player);

  await page.locator("[data-move=surface]").focus();
  await page.keyboard.down("Enter");
  await cover.waitFor();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  for (const key of ["Enter", "Space", "Enter"]) await page.keyboard.press(key);
  await player.button("Menu").click();
  await see(page, "you can resign once you have taken the screen");
  assert.equal(await player.button(/^Resign/).count(), 0);
  await player.button("Close").click();
  await assertNoLeak(player);

  const next = (await cover.getByRole("heading").innerText()).replace("Pass to ", "");
  await cover.getByRole("heading").focus();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await touch(player, ".ot-socket.is-lit");
  await skipToSurface(player);
  // The second tap of a double tap comes at once, and may land where the cover's button appears.
  const tapped = page.evaluate(`new Promise((resolve) => new MutationObserver(() => {
    const box = document.querySelector(".ot-cover button")?.getBoundingClientRect();
    if (box) resolve(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).className);
  }).observe(document, { subtree: true, childList: true }))`);
  await touch(player, "[data-move=surface]");
  assert.equal(await tapped, "panel");

  await player.button(/^I am /).click();
  for (const name of ["Menu", "Resign", "Yes, resign"]) await player.button(name).click();
  await page.getByRole("heading", { name: `${next} wins` }).waitFor();
});
