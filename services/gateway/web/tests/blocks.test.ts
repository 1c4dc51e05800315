import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, panel, press, see } from "./support/page";
import { createTable, guest, operate, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site();

const challenge = (from: Player, to: Player) => createTable(site.server, from, { players: 2, opponents: [to.id] });
const ask = (from: Player, to: Player) =>
  site.server.call("lobby.v1.FriendService/RequestFriend", { account: to.id }, from.token);

test("on a phone, a player blocks from a challenge and a conversation, is shielded after a ban, and unblocks", async () => {
  const [tern, gull, skua] = [
    await guest(site.server, "tern"),
    await guest(site.server, "gull"),
    await guest(site.server, "skua"),
  ];
  await ask(tern, skua);
  await ask(skua, tern);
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
  const stranger = await guest(site.server, "stranger");

  await page.goto(`/talk/${skua.id}`);
  await confirm(page, "Block");
  await page.waitForURL(`/player/${skua.id}`);
  await see(page, "Blocked");
  await press(page, "Unblock : skua");
  await page.getByRole("button", { name: "Add friend" }).waitFor();
  await assert.rejects(challenge(stranger, tern), /only from friends/);
});
