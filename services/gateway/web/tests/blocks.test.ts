import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, panel, press, see } from "./support/page";
import { askToBeFriends, beat, createTable, guest, operate, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";
import { until } from "./support/wait";

const site = new Site("--min-rounds", "0");

const challenge = (from: Player, to: Player) => createTable(site.server, from, { players: 2, opponents: [to.id] });

test("on a phone, a player blocks from a challenge and a conversation, is shielded after a ban, and unblocks", async () => {
  const [tern, gull, skua] = [
    await guest(site.server, "tern"),
    await guest(site.server, "gull"),
    await guest(site.server, "skua"),
  ];
  await askToBeFriends(site.server, tern, skua);
  await askToBeFriends(site.server, skua, tern);
  await challenge(gull, tern);
  const page = await site.visit("/account", { as: tern, phone: true });
  const settings = panel(page, "Who can reach you");
  await see(settings, "You have blocked nobody.");
  await confirm(page, "Block");
  await settings.getByRole("link", { name: "gull" }).waitFor();
  await page.locator(".challenge").waitFor({ state: "detached" });

  await operate(site.server, "SetBanned", { account: gull.id, banned: true });
  await see(settings, /accounts made since .* count as blocked/);
  await assertAccessible(page);
  await settings.getByLabel("Shield me from new accounts").uncheck();
  await see(settings, "It switches on by itself");
  await settings.getByRole("radio", { name: "Friends" }).check();
  const circle = () => site.server.call("lobby.v1.FriendService/ListFriends", {}, tern.token);
  await until("the choice is stored", async () => JSON.stringify(await circle()).includes("CHALLENGERS_FRIENDS"));
  const stranger = await guest(site.server, "stranger");

  await page.goto(`/talk/${skua.id}`);
  await confirm(page, "Block");
  await page.waitForURL(`/player/${skua.id}`);
  await see(page, "Blocked");
  assert.equal(await page.getByRole("link", { name: "Challenge", exact: true }).count(), 0);
  await press(page, "Unblock : skua");
  await page.getByRole("button", { name: "Add friend" }).waitFor();
  await page.getByRole("link", { name: "Challenge", exact: true }).waitFor();
  await assert.rejects(challenge(stranger, tern), /only from friends/);

  // Open lists follow a block that is made elsewhere.
  const block = ({ id }: Player) => site.server.call("lobby.v1.FriendService/Block", { accountId: id }, tern.token);
  await askToBeFriends(site.server, tern, skua);
  await askToBeFriends(site.server, skua, tern);
  await beat(site.server, tern, skua);
  await createTable(site.server, stranger, { players: 2 });
  await page.goto("/");
  await see(panel(page, "Friends"), "skua");
  await see(panel(page, "Open tables"), "stranger");
  await block(stranger);
  await see(page, "Nobody is waiting for players.");
  await page.goto("/leaderboards?of=friends");
  const line = page.getByRole("row").filter({ hasText: "skua" });
  await line.waitFor();
  await block(skua);
  await line.waitFor({ state: "detached" });
});
