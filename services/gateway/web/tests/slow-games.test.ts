import assert from "node:assert/strict";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { fill, panel, press, see } from "./support/page";
import { createTable, guest, joinTable, operate, passTurn, type Player } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const site = new Site();

/** A slow game in which the first player is to move. */
async function slowMatch(first: Player, second: Player): Promise<string> {
  const options = { timeControl: { turnSeconds: 2 * 86_400 } };
  const table = await createTable(site.server, first, { players: 2, rated: true, options });
  const matchId = await joinTable(site.server, table.id, second);
  await passTurn(site.server, matchId, second);
  return matchId;
}

const notices = (page: Page) => page.locator(".ot-notice");
const log = (page: Page) => page.getByRole("log", { name: "Game log" });

test("two players give time, pause, take a holiday and call their game off", async () => {
  const [ada, bo] = [await guest(site.server, "ada"), await guest(site.server, "bo")];
  const matchId = await slowMatch(ada, bo);
  const laptop = await site.visit(`/match/${matchId}`, { as: ada });
  const phone = await site.visit("/account", { as: bo, phone: true, locale: "nl-NL" });

  await fill(phone, { "Dagen weg": "3" });
  await press(phone, "Mijn vakantie beginnen");
  await see(panel(phone, "Vakantie"), "Dagen over dit jaar: 27 van de 30.");
  await see(notices(laptop), /bo is on holiday, until/);
  await phone.goto("/");
  await see(phone, "Op vakantie: bo");
  await phone.goto(`/match/${matchId}`);

  await press(laptop, "Menu");
  await press(laptop, "Give bo 1 day more");
  await see(laptop, "bo has been given more time.");
  await press(laptop, "Offer a pause");
  await see(notices(laptop), "Waiting for an answer from bo.");
  await see(notices(phone), "ada stelt een pauze voor. Elke speler kan de klokken op elk moment weer starten.");
  await assertAccessible(phone);
  await press(phone, "Instemmen");
  await see(notices(laptop), "Paused.");
  await press(laptop, "Resume");
  await press(phone, "Mijn vakantie beëindigen");
  await see(log(laptop), "Is back from holiday");
  await notices(laptop).first().waitFor({ state: "detached" });

  await press(phone, "Menu");
  await press(phone, "Voorstellen het spel af te blazen");
  await press(phone.getByRole("dialog", { name: /^Voorstellen/ }), "Voorstellen het spel af te blazen");
  await press(laptop, "Accept");
  await press(laptop.getByRole("dialog"), "Accept");
  await see(laptop.locator(".ot-results"), "The players agreed to call the game off.");
  await see(phone.locator(".ot-results"), "omdat de spelers het hebben afgeblazen");
});

test("the pause of a live game ends when both players are back", async () => {
  const [eve, fay] = [await guest(site.server, "eve"), await guest(site.server, "fay")];
  const options = { timeControl: { bankSeconds: 600, incrementSeconds: 10 } };
  const table = await createTable(site.server, eve, { players: 2, options });
  const matchId = await joinTable(site.server, table.id, fay);
  for (const { token } of [eve, fay])
    await site.server.call("rules.v1.CourtesyService/MakeOffer", { matchId, kind: "OFFER_KIND_PAUSE" }, token);
  await site.server.call("rules.v1.CourtesyService/Resume", { matchId }, eve.token);
  const page = await site.visit(`/match/${matchId}`, { as: fay });
  await see(notices(page), "eve is ready to resume.");
  await see(notices(page), "until all players resume");
  await press(page, "Resume");
  await see(log(page), "The pause is over");
});

test("a draft and notes follow a player to another device, which overwrites nothing unseen", async () => {
  const cy = await guest(site.server, "cy");
  const matchId = await slowMatch(cy, await guest(site.server, "di"));
  const draftSaved = (page: Page) =>
    page.waitForFunction((key) => !localStorage.getItem(key), `otys.unsent.${matchId}`);
  const phone = await site.visit(`/match/${matchId}`, { as: cy, phone: true });
  await phone.locator(".ot-dock.is-asking").waitFor();
  await phone.keyboard.press("2");
  await see(log(phone), "not sent yet");
  await draftSaved(phone);
  const laptop = await site.visit(`/match/${matchId}`, { as: cy });
  await see(log(laptop), "not sent yet");
  await press(laptop, "Restart the turn");
  await draftSaved(laptop);
  await phone.evaluate(() => dispatchEvent(new Event("focus")));
  await log(phone).getByText("not sent yet").waitFor({ state: "detached" });

  const field = (page: Page) => page.getByLabel("Notes on this game");
  for (const page of [phone, laptop]) {
    await press(page, "My notes");
    await field(page).waitFor();
  }
  await field(laptop).fill("metal on <b>3</b>");
  await see(laptop, "Saved.");
  await field(phone).fill("sell the plant");
  await press(phone, "Close");
  await see(phone, "Your notes are not saved.");
  await phone.reload();
  await see(phone, "Your notes are not saved.");
  await press(phone, "Open");
  await see(phone.locator("blockquote"), "metal on <b>3</b>");
  await assertAccessible(phone);
  await press(phone, "Keep both");
  await see(phone, "Saved.");
  await laptop.reload();
  await press(laptop, "My notes");
  assert.equal(await field(laptop).inputValue(), "metal on <b>3</b>\nsell the plant");
});

test("an organiser turns pauses and calling off off, and the tournament says so", async () => {
  const organiser = await guest(site.server, "oona");
  await operate(site.server, "SetOrganiser", { account: organiser.id, organiser: true });
  const page = await site.visit("/tournaments/new", { as: organiser });
  await fill(page, { "Name of the tournament": "Strict cup" });
  await page.getByLabel("Players may agree to pause").uncheck();
  await page.getByLabel("Players may agree to call a game off").uncheck();
  await press(page, "Create tournament");
  await see(page, "No pauses");
  await see(page, "No calling off");
  assert.equal(await page.getByText("No extra time").count(), 0);
});
