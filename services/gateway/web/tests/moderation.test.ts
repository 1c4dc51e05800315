import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, confirm, downloaded, fill, follow, hiddenBy, matchShown, panel, press, see } from "./support/page";
import { askToBeFriends, connectBot, guest, operate, password, resign, startMatch } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site();

test("on a phone, the first start's link makes an operator, who names the site, appoints and backs up", async () => {
  const plover = await guest(site.server, "plover");
  const player = await site.visit("/rules", { as: plover, phone: true });
  const page = await site.visit("/claim", { phone: true });
  await fill(page, { "The link’s code": (await site.server.printed(/http:\S+\/claim#\S+/)).toLowerCase() });
  await press(page, "Continue");
  await fill(panel(page, "New here?"), { Name: "heron", Password: password });
  await panel(page, "New here?").getByRole("button").click();
  await page.getByRole("dialog").getByRole("button").filter({ hasText: /saved/i }).click();
  await press(page, "Make heron an operator");
  await see(page, "all is well");
  const menu = page.getByRole("navigation", { name: "Main menu" });
  assert.equal((await boxOf(menu.getByText("Manage"))).y, (await boxOf(menu.getByText("Play"))).y);
  await assertAccessible(page);

  await follow(page, "Banner and name");
  await fill(page, { Announcement: "<b>Club night</b> is on Friday", "The site’s name": "The Reef" });
  await press(page, "Put it up");
  await press(page, "Save");
  await see(player, "<b>Club night</b> is on Friday");
  await player.getByRole("link", { name: "The Reef" }).waitFor();
  await press(player, "Close");

  await page.goto("/operator/players");
  await fill(page, { "Search by name": "plo" });
  await page.waitForURL(/q=plo/);
  await follow(page, "plover");
  await confirm(page, "Change role");
  await see(panel(page, "What was done before"), "by heron");
  await follow(player, "Manage");
  await see(player, "You are a moderator.");
  assert.equal(await player.getByRole("link", { name: /^Backup/ }).count(), 0);

  await page.goto("/operator/backup");
  assert.match(await downloaded(page, "Download a backup"), /^PK.*otys-backup-1$/s);
});

test("on a phone, a player blocks and reports, and a moderator acts on it", async () => {
  const [tern, skua, mod] = [
    await guest(site.server, "tern"),
    await guest(site.server, "skua"),
    await guest(site.server, "puffin"),
  ];
  await operate(site.server, "SetRole", { account: mod.id, role: "ROLE_MODERATOR" });
  await askToBeFriends(site.server, tern, skua);
  await askToBeFriends(site.server, skua, tern);
  for (const text of ["I know where you play", "Said after the reported one"]) {
    await site.server.call("lobby.v1.TalkService/AddRemark", { place: { friendId: tern.id }, text }, skua.token);
  }
  const matchId = await startMatch(site.server, [tern, skua]);
  const moderator = await site.visit("/inbox", { as: mod, phone: true });
  const stalker = await site.visit("/rules", { as: skua, phone: true });

  const victim = await site.visit(`/talk/${skua.id}`, { as: tern, phone: true });
  await victim.getByRole("button", { name: "Report this message" }).first().click();
  await victim.getByRole("radio", { name: "Harassment" }).check();
  await assertAccessible(victim);
  await press(victim, "Send report");
  await press(victim, "Done");
  await confirm(victim, "Block");
  await see(victim, "Blocked");
  await operate(site.server, "SetAnnouncement", { text: "The server restarts at ten" });
  await victim.goto(`/match/${matchId}`);
  // On a phone the first tap enlarges a rival's board, and the second tells who they are.
  await press(victim, "Enlarge the board of skua");
  assert.deepEqual(await hiddenBy(victim.locator(".announcement"), ".ot-bar"), []);
  await victim.locator(".ot-large .ot-plate-name", { hasText: "skua" }).click();
  await press(victim, "Report");
  await press(victim, "Send report");
  await see(victim, "A moderator will look at it.");
  await victim.goto(`/player/${skua.id}`);

  await follow(moderator.getByRole("main"), "A player was reported");
  const game = moderator.getByRole("article").filter({ hasText: "Game · Cheating" });
  await press(game, "Abort");
  await press(moderator.getByRole("dialog"), "Abort");
  await see(game, "Aborted");
  await press(game, "Dismiss");
  await press(moderator.getByRole("dialog"), "Dismiss");
  await game.waitFor({ state: "detached" });
  await see(moderator, "I know where you play");
  assert.equal(await moderator.getByText("Said after the reported one").count(), 0);
  await assertAccessible(moderator);

  await confirm(moderator, "Warn", { "Your warning": "Leave others alone." });
  await see(stalker.getByRole("dialog"), "Leave others alone.");
  await press(stalker, "I understand");
  await confirm(moderator, "Ban");
  await see(stalker, /has banned your account\. The ban ends on/);
  await victim.getByRole("heading", { name: "Banned player" }).waitFor();
  await confirm(moderator, "Change the ban");
  await confirm(moderator, "Dealt with", { "Reason, for the log (optional)": "A week off" });
  await see(moderator, "No report waits.");
  await moderator.goto("/operator/log");
  await see(moderator.getByRole("listitem").filter({ hasText: "A week off" }), "by puffin");
});

test("on a phone, an operator adds a house bot, which is offered while connected and replaced when removed", async () => {
  const [keeper, diver] = [await guest(site.server, "keeper"), await guest(site.server, "diver")];
  await operate(site.server, "SetRole", { account: keeper.id, role: "ROLE_OPERATOR" });
  const page = await site.visit("/operator/house-bots", { as: keeper, phone: true });
  await fill(page, { Name: "kraken", "Fixed rating": "1750", "Description (optional)": "Trained by the club" });
  await press(page, "Add a house bot");
  const token = await page.getByLabel("Token", { exact: true }).inputValue();
  await press(page, "Done");
  await page.goto("/operator");
  await follow(page, /House bots 1 offline/);
  await see(page, "No worker is connected");
  const turns = await connectBot(site.server, token, 1);
  await press(page, "Change");
  await fill(page.getByRole("dialog"), { "Fixed rating": "1850" });
  await press(page, "Save");
  await see(page, "Offered now · 1 worker");

  const player = await site.visit("/bots", { as: diver });
  await see(panel(player, "House bots").getByRole("listitem").filter({ hasText: "Trained by the club" }), "1850");
  await follow(player, "Challenge kraken");
  await press(player, "Start the game");
  const matchId = await matchShown(player);
  await confirm(page, "Revoke");
  assert.match(await turns.ended, /unauthenticated/);
  await see(player, "disconnected");
  await confirm(page, "Remove");
  await see(player, "the game is not rated");
  await see(player, "A built-in bot has taken over");
  await resign(site.server, matchId, diver);
  await see(player.getByRole("list", { name: "Standings" }), "replaced");
  await player.goto(`/embed/match/${matchId}`);
  await see(player, "A built-in bot has taken over");
  await page.goto("/operator/log");
  await see(page, "House bot removed");
});
