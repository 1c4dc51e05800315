import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Page, Route } from "playwright-core";
import { confirm, downloaded, fill, follow, matchShown, panel, press, see } from "./support/page";
import { connectBot, guest, member, operate, password, startMatch } from "./support/players";
import { assertAccessible, connectionErrors, Site } from "./support/site";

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

/** Lets the next call of a method reach the server, and drops its reply. */
async function loseReply(page: Page, method: string): Promise<void> {
  const drop = async (route: Route) => {
    const request = route.request();
    await fetch(request.url(), { method: "POST", headers: await request.allHeaders(), body: request.postData() });
    await route.abort();
  };
  await page.route(`**/otys.lobby.v1.AccountService/${method}`, drop, { times: 1 });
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
    await see(phone, "You have been signed out, from another tab or device");
    assert.equal(await laptop.getByText("You have been signed out").count(), 0);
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
    await see(otherTab, "your account was deleted");
    await page.goto(`/player/${player.id}`);
    await see(page, "Former player");
  });

  test("a guest with a game is warned before signing in, keeps a link, and returns to the whole address", async () => {
    const [shrimp] = [await guest(site.server, "shrimp"), await member(site.server, "whale")];
    await startMatch(site.server, [shrimp, await guest(site.server, "")]);
    const back = "/leaderboards?players=3#code";
    const page = await site.visit(`/account?then=${encodeURIComponent(back)}`, { as: shrimp, phone: true });
    await fill(panel(page, "Already have an account?"), { Name: "whale", Password: password });
    await press(page, "Sign in");
    const dialog = page.getByRole("dialog");
    await see(dialog, "You have a game in progress");
    await press(dialog, "Cancel");
    await signedInAs(page, "shrimp");
    await press(page, "Sign in");
    await press(dialog, "Make a private link");
    const link = await dialog.getByLabel("Private link").inputValue();
    await assertAccessible(page);
    await press(dialog, "Switch account");
    await page.waitForURL(back);
    await signedInAs(page, "whale");

    await page.goto(link);
    await press(page, "Continue on this device");
    await signedInAs(page, "shrimp");
  });

  test("lost replies to a first password, a change and a recovery each end with a code that works", async () => {
    site.expectErrors(connectionErrors);
    const page = await site.visit("/account", { as: await guest(site.server, "limpet"), phone: true });
    await loseReply(page, "SetPassword");
    await fill(page, { "New password": password });
    await press(page, "Set password");
    await press(page, "Get a new recovery code");
    const dialog = page.getByRole("dialog");
    await see(dialog, "limpet");
    const overflows = (box: Element) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight;
    assert.equal(await dialog.getByLabel("Recovery code").evaluate(overflows), false);
    assert.match(await downloaded(page, "Download"), /Name: limpet\nRecovery code: \w{5}-/);
    await takeRecoveryCode(page);

    await loseReply(page, "SetPassword");
    await fill(page, { "Current password": password, "New password": "a second password" });
    await press(page, "Change password");
    await see(page, "No answer came");
    await press(page, "Change password");
    await see(dialog, "Your earlier try had worked");
    const code = await takeRecoveryCode(page);

    const other = await site.visit("/account");
    await loseReply(other, "Recover");
    await press(other, "Forgot your password?");
    await fill(panel(other, "Sign in"), { Name: "limpet", "Recovery code": code, "New password": "a third password" });
    await press(other, "Set password and sign in");
    await other.getByRole("alert").waitFor();
    await press(other, "Set password and sign in");
    const recoveryCode = await takeRecoveryCode(other);
    await site.server.call("lobby.v1.AccountService/Recover", { name: "limpet", recoveryCode, password });
  });

  test("a new password ends the private link that another tab shows", async () => {
    const page = await site.visit("/account", { as: await member(site.server, "cockle") });
    await press(page, "Make a private link");
    await page.getByLabel("Private link").waitFor();
    const otherTab = await page.context().newPage();
    await otherTab.goto("/account");
    await see(otherTab, "You have a private link");
    await fill(otherTab, { "Current password": password, "New password": "another password" });
    await press(otherTab, "Change password");
    await see(page, "no longer works");
    assert.equal(await page.getByLabel("Private link").count(), 0);
  });

  test("open tabs follow a rename, a ban and a deletion", async () => {
    const [ray, eel] = [await guest(site.server, "skate"), await guest(site.server, "conger")];
    const matchId = await startMatch(site.server, [ray, eel]);
    const spectator = await site.visit(`/match/${matchId}`);
    const own = await site.visit("/rules", { as: ray });
    await see(spectator, "skate");
    await operate(site.server, "RenameAccount", { account: "skate", name: "stingray" });
    await see(spectator, "stingray");
    await signedInAs(own, "stingray");
    await site.server.call("lobby.v1.AccountService/DeleteAccount", {}, eel.token);
    await see(spectator, "Former player");
    await operate(site.server, "SetBanned", { account: "stingray", banned: true });
    await see(own, "has banned your account");
    await signedOut(own);
  });

  test("an author makes a bot, sees it connected, seats it and revokes its token", async () => {
    const page = await site.visit("/bots");
    await fill(page, { "Name of a new bot": "kraken", "Label for the token": "laptop" });
    await press(page, "Create bot");
    const token = await page.getByLabel("Token", { exact: true }).inputValue();
    await press(page, "Done");
    await see(page, "Not connected");
    await see(page.getByRole("listitem").filter({ hasText: "laptop" }), "Never used");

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
    await see(page, "Last used on");
    await confirm(page, "Revoke");
    assert.match(await turns.ended, /unauthenticated/);
    await press(page, "New token");
    await fill(page.getByRole("dialog"), { "Label for the token": "server" });
    await press(page, "Make token");
    await press(page, "Done");
    await see(page.getByRole("listitem").filter({ hasText: "server" }), "Never used");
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

  test("an invitation's whole link can be pasted for its code", async () => {
    const { code } = await operate<{ code: string }>(site.server, "CreateInvitation", {});
    const page = await site.visit("/account");
    const link = `${site.server.url}/?invitation=${code}`;
    await fill(panel(page, "New here?"), { Name: "elver", Password: password, "Invitation code": link });
    await press(page, "Create account");
    await signedInAs(page, "elver");
  });
});
