import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import type { Page } from "playwright-core";
import { interceptCalls } from "./support/calls";
import { downloaded, fill, follow, matchShown, press, see } from "./support/page";
import { member, operate } from "./support/players";
import { assertAccessible, connectionErrors, Site } from "./support/site";

const site = new Site("--bot-effort", "100");

interface Components {
  name: string;
  contracts: object[];
  rewards: object[];
}

async function componentsOf(matchId: string): Promise<Components> {
  const { view } = await site.server.call<{ view: { info: { editionHash: string } } }>(
    "rules.v1.MatchService/GetMatch",
    { matchId },
  );
  const hash = view.info.editionHash;
  return JSON.parse(
    (await site.server.call<{ json: string }>("rules.v1.EditionService/GetEdition", { hash })).json,
  ) as Components;
}

async function tap(page: Page, ...buttons: string[]): Promise<void> {
  for (const name of buttons) await press(page.getByRole("dialog"), name);
}

// Finding by role is slow among a hundred drawn pieces.
const piece = (page: Page, title: string) => page.locator(`.pieces button:has(.piece-title:text-is("${title}"))`);
const choose = (page: Page, name: string) => page.locator(".choice label", { hasText: name }).locator("input").check();

test("on a phone, an owner changes three cards and a token, and plays with them", async () => {
  site.expectErrors(connectionErrors);
  const page = await site.blankPage({ phone: true });
  const fault = await interceptCalls(page);
  await page.goto("/editions");
  await press(page, "Start");
  await see(piece(page, "Card 1"), "House value");

  await piece(page, "Card 1").click();
  await tap(page, "Clear");
  await see(page.getByRole("dialog"), "This card asks for nothing");
  await assertAccessible(page);
  await tap(page, "Add fuel", "Add fuel", "Add tech", "Prestige: one more", "Same as my box");
  await choose(page, "Any kinds");
  await tap(page, "Add kind A", "Add kind B", "Add kind B", "Add kind B", "Credits: one less", "Same as my box");
  await see(page, "Draft saved");

  // Neither a lost reply nor a reload loses a tap.
  fault("SaveOwnEdition", "lose the reply");
  await tap(page, "Take off tech");
  await see(page, "your changes wait in this browser");
  await tap(page, "Add metal", "Same as my box");
  await page.reload();
  await see(piece(page, "Card 3"), "Confirmed");

  await choose(page, "Tokens");
  await piece(page, "Token 1").click();
  await choose(page, "Green");
  await choose(page, "Key back");
  await tap(page, "Add an effect after this", "Prestige: one more", "Same as my box");
  await tap(page, "Close");
  await see(page, "4 of 104 confirmed");

  await press(page, "Try it against a bot");
  const { name, contracts, rewards } = await componentsOf(await matchShown(page));
  assert.match(name, /^player~/);
  assert.deepEqual(contracts.slice(0, 3), [
    { id: "c01", fixed: { fuel: 2, tech: 1 }, gain: { credits: 1, batteries: 1, prestige: 2 } },
    { id: "c02", free: [3, 1], gain: { batteries: 1, prestige: 1 } },
    { id: "c03", fixed: { metal: 1, fuel: 1 }, gain: { credits: 1, batteries: 1, prestige: 1 } },
  ]);
  assert.deepEqual(rewards[0], { id: "r01", back: "green", front: [{ action: "recall" }, { gain: { prestige: 1 } }] });
});

test("an edition goes from a file to a link, and from there to the operator's default", async () => {
  const { text } = await site.server.call<{ text: string }>("rules.v1.EditionService/GetEditionFile", {});
  const club = text.replace("name: house-1", "name: Club").replace("target_prestige: 18", "target_prestige: 12");
  const owner = await site.visit("/editions", { as: await member(site.server, "pearl"), phone: true, locale: "nl" });
  const upload = (content: string) =>
    owner
      .locator("input[type=file]")
      .setInputFiles({ name: "doos.yaml", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${content}`, "utf16le") });
  await upload(club.replace("last_round:", "last_ronde:"));
  await see(owner, /Regel \d+: last_ronde bevat een onbekende naam/);
  await upload(club);
  await choose(owner, "Spelen en delen");
  assert.equal(await downloaded(owner, "Download het bestand"), club.replace("Club", "club"));
  await press(owner, "Laat de bots spelen");
  await see(owner, "Rondes per spel");
  await press(owner, "Deel met een link");
  const link = await owner.getByLabel("Link naar deze editie").inputValue();
  await assertAccessible(owner);
  await owner.close();

  const boss = await member(site.server, "keeper");
  await operate(site.server, "SetRole", { account: boss.id, role: "ROLE_OPERATOR" });
  await writeFile(join(site.server.data, "editions", "slip.yaml"), club.replace("cards_drawn: 4", "cards_drawn: 44"));
  const page = await site.visit(`${link}?part=play`, { as: boss, phone: true });
  await see(page, "pearl");
  await press(page, "Set up a table");
  await see(page, "Games with a player’s edition are not rated");
  await page.goto("/operator/editions");
  await see(page, /Line \d+: cards_drawn is 44, but must be 1 to 6/);
  await fill(page, { "Link to a shared edition": link, "Name to offer it by": "the real box" });
  await press(page, "Offer it");
  const offer = page.getByRole("group", { name: "the real box" });
  await press(offer, "Make it the default");
  await see(offer, /^Default$/);
  await assertAccessible(page);
  await follow(page, "Rules");
  await see(page, "When someone reaches 12");
  await follow(page, /^Play$/);
  await press(page, "Play now");
  await page.waitForURL(/\/match\//);
  const matchId = page.url().split("/").at(-1) ?? "";
  await page.close();
  assert.equal((await componentsOf(matchId)).name, "the real box");
});
