import assert from "node:assert/strict";
import { test } from "node:test";
import { confirm, downloaded, fill, follow, matchShown, panel, press, see } from "./support/page";
import { guest, operate, resign } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site();

test("an organiser runs a tournament by invitation, from sign-up to the CSV", async () => {
  const { server } = site;
  const [host, player, rival] = [
    await guest(server, "harbour"),
    await guest(server, "pilot"),
    await guest(server, "bosun"),
  ];
  await operate(server, "SetOrganiser", { account: host.id, organiser: true });
  const organiser = await site.visit("/tournaments", { as: host });
  await follow(organiser, "Create tournament");
  await fill(organiser, { "Name of the tournament": "Tide Cup", Rounds: "2" });
  await organiser.getByLabel("Break between rounds").selectOption({ label: "1 hour" });
  await organiser.getByLabel("By invitation").check();
  await press(organiser, "Create tournament");
  const link = await organiser.getByLabel("Invite link").inputValue();

  const entrant = await site.visit("/tournaments", { phone: true, as: player });
  await follow(entrant, "Tide Cup");
  await fill(entrant, { "Invitation code": "a guess" });
  await press(entrant, "Enter");
  await see(entrant, "This tournament is by invitation");
  await entrant.goto("/");
  await entrant.goto(link);
  await press(entrant, "Enter");
  await see(entrant, "You are in.");

  await fill(organiser, { "Name of a player or bot": "bosun" });
  await press(organiser, "Add entrant");
  await see(entrant, "2 entrants");
  await press(organiser, "Start now");
  const firstMatch = await matchShown(entrant);
  await entrant.goBack();
  await entrant.reload();
  await follow(entrant, "Go to your game");
  await resign(server, firstMatch, rival);
  await follow(entrant, "Back to the tournament");
  const leader = panel(entrant, "Standings").getByRole("row").nth(1);
  await see(entrant, /Round 2 starts in \d+:\d\d/);
  await see(leader, "pilot");

  await press(organiser, "Correct the result");
  await organiser.getByRole("dialog").getByLabel("pilot").selectOption({ label: "Place 2" });
  await organiser.getByRole("dialog").getByLabel("bosun").selectOption({ label: "Place 1" });
  await assertAccessible(organiser);
  await press(organiser, "Save");
  await see(leader, "bosun");
  await see(entrant, "corrected");

  await press(organiser, "Pause");
  await see(entrant, "The organiser has paused the tournament.");
  await press(organiser, "Resume");

  await entrant.goBack();
  await see(entrant, "You win!");
  await press(organiser, "Start the next round");
  await entrant.waitForURL(({ pathname }) => pathname !== `/match/${firstMatch}`);
  await resign(server, await matchShown(entrant), player);
  await see(organiser, /^Finished$/);
  const [, first] = (await downloaded(organiser, "Download CSV")).split("\n");
  assert.match(first ?? "", new RegExp(`^1,bosun,${rival.id},2,`));
});

test("an entrant withdraws, and the organiser calls the tournament off", async () => {
  const host = await guest(site.server, "skipper");
  await operate(site.server, "SetOrganiser", { account: host.id, organiser: true });
  const page = await site.visit("/tournaments/new", { as: host });
  await fill(page, { "Name of the tournament": "Ebb Open" });
  await page.getByRole("radio", { name: "Round-robin" }).check();
  await press(page, "Create tournament");
  await press(page, "Enter");
  await see(page, "1 entrant");
  await confirm(page, "Withdraw");
  await see(page, "0 entrants");
  await confirm(page, "Call it off");
  await follow(page, "Tournaments");
  await see(panel(page, "Finished"), "Cancelled");
});
