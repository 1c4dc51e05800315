import assert from "node:assert/strict";
import { test } from "node:test";
import { boxOf, confirm, downloaded, fill, follow, hiddenBy, panel, press, see } from "./support/page";
import { askToBeFriends, guest, operate, password, startMatch } from "./support/players";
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
