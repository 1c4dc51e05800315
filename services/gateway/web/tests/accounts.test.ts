import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Page } from "playwright-core";
import { confirm, downloaded, fill, follow, matchShown, panel, press, see } from "./support/page";
import { connectBot, guest, member, operate, password } from "./support/players";
import { assertAccessible, Site } from "./support/site";

function signedInAs(page: Page, name: string): Promise<void> {
  return page.getByRole("link", { name: `Your account: ${name}` }).waitFor();
}

function signedOut(page: Page): Promise<void> {
  return page.getByRole("banner").getByRole("link", { name: "Sign in" }).waitFor();
}

async function signIn(page: Page, name: string, secret: string): Promise<void> {
  await fill(panel(page, "Sign in"), { Name: name, Password: secret });
  await press(page, "Sign in");
}

async function takeRecoveryCode(page: Page): Promise<string> {
  const code = await page.getByRole("dialog").getByLabel("Recovery code").inputValue();
  await press(page, "I have saved it");
  return code;
}

describe("with open sign-up", () => {
  const site = new Site();

  test("a guest sets a password, signs in elsewhere, and signs out everywhere", async () => {
    const laptop = await site.visit("/account", { as: await guest(site.server, "minnow") });
    await fill(laptop, { "Your name": "marlin" });
    await press(laptop, "Change name");
    await signedInAs(laptop, "marlin");
    await fill(laptop, { "New password": password });
    await press(laptop, "Set password");
    await takeRecoveryCode(laptop);

    const phone = await site.visit("/leaderboards?players=3", { phone: true, insecure: true });
    await follow(phone, "Sign in");
    await signIn(phone, "marlin", "not the password");
    await see(phone, "The name or the password is wrong.");
    await signIn(phone, "MARLIN", password);
    await phone.waitForURL("/leaderboards?players=3");
    await signedInAs(phone, "marlin");

    await confirm(laptop, "Sign out everywhere");
    await signedOut(laptop);
    await signedOut(phone);
  });

  test("a newcomer signs up, changes the password, and gets back in with the newest recovery code", async () => {
    await guest(site.server, "taken");
    const page = await site.visit("/account");
    await fill(panel(page, "New here?"), { Name: "Taken", Password: password });
    await press(page, "Create account");
    await see(page, /The name "Taken" is taken/);
    await fill(panel(page, "New here?"), { Name: "wrasse" });
    await press(page, "Create account");
    const firstCode = await takeRecoveryCode(page);
    await fill(page, { "Current password": password, "New password": "another password" });
    await press(page, "Change password");
    const code = await takeRecoveryCode(page);
    await press(page, "Sign out");

    await follow(page, "Sign in");
    await press(page, "Forgot your password?");
    await fill(panel(page, "Sign in"), {
      Name: "wrasse",
      "Recovery code": firstCode,
      "New password": "a third password",
    });
    await press(page, "Set password and sign in");
    await see(page, "The name or the recovery code is wrong.");
    await fill(page, { "Recovery code": code });
    await press(page, "Set password and sign in");
    await signedInAs(page, "wrasse");
    assert.notEqual(await takeRecoveryCode(page), code);
  });

  test("a private link restores a guest and their game on another device", async () => {
    const laptop = await site.visit("/", { insecure: true });
    await press(laptop, "Play now");
    const matchId = await matchShown(laptop);
    await laptop.goto("/account");
    await press(laptop, "Make a private link");
    const link = await laptop.getByLabel("Private link").inputValue();
    await assertAccessible(laptop);

    const phone = await site.visit(link, { phone: true, insecure: true });
    await press(phone, "Continue on this device");
    await follow(panel(phone, "Your games"), /Round 1/);
    assert.equal(await matchShown(phone), matchId);
  });

  test("a player downloads their data and deletes the account, which their other tab notices", async () => {
    const player = await member(site.server, "sprat");
    const page = await site.visit("/account", { as: player });
    assert.match(await downloaded(page, "Download my data"), /"sprat"/);
    const otherTab = await page.context().newPage();
    await otherTab.goto("/");
    await signedInAs(otherTab, "sprat");

    await confirm(page, "Delete my account", { Password: password });
    await signedOut(otherTab);
    await page.goto(`/player/${player.id}`);
    await see(page, "Former player");
  });

  test("an author makes a bot, sees it connected, seats it and revokes its token", async () => {
    const page = await site.visit("/bots");
    await fill(page, { "Name of a new bot": "kraken" });
    await press(page, "Create bot");
    const token = await page.getByLabel("Token", { exact: true }).inputValue();
    await press(page, "Done");
    await see(page, "Not connected");

    const turns = await connectBot(site.server, token, 5);
    await page.reload();
    await see(panel(page, "Connected now"), "playing 0 of at most 5 games");
    await follow(page, "Challenge kraken");
    await press(page, "Start the game");
    await matchShown(page);
    await see(page, "BOT kraken");
    await follow(page, "Home");
    await see(panel(page, "Your games"), "BOT kraken");

    await follow(page, /^Bots$/);
    await confirm(page, "Revoke");
    assert.match(await turns.ended, /unauthenticated/);
    await confirm(page, "Delete bot");
    await panel(page, "Your bots").getByText("kraken").waitFor({ state: "detached" });
  });
});

describe("with sign-up by invitation", () => {
  const site = new Site("--sign-up", "invitation");

  test("a visitor is asked for a code, which an invitation's link fills in", async () => {
    const page = await site.visit("/");
    await press(page, "Play now");
    await fill(page, { "Invitation code": "a guess" });
    await press(page, "Continue");
    await see(page, "This invitation is unknown");

    const { code } = await operate<{ code: string }>(site.server, "CreateInvitation", {});
    await page.goto(`/?invitation=${code}`);
    await press(page, "Play now");
    await press(page, "Continue");
    await matchShown(page);
  });
});
