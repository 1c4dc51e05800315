import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { startMailpit } from "./support/mailpit";
import { confirm, fill, follow, panel, press, see } from "./support/page";
import { member, password } from "./support/players";
import { assertAccessible, Site } from "./support/site";

const settingsPath = "/notices/settings";
const mailpit = await startMailpit();
after(mailpit.stop);

describe("with e-mail", () => {
  const site = new Site("--smtp", mailpit.url, "--public-url", "https://otys.test");

  test("a player confirms an address, and gets back in with it", async () => {
    const address = "a.rather.long.address.for.a.small.phone@players.otys.test";
    const eel = await member(site.server, "<b>eel</b>");
    const laptop = await site.visit(settingsPath, { as: eel });
    const section = panel(laptop, /^E-mail$/);
    await fill(section, { "E-mail address": address, Password: password });
    await press(section, "Use this address");
    await see(section, `A link is on its way to ${address}`);

    const phone = await site.visit(await mailpit.link("confirm"), { phone: true, locale: "nl-NL" });
    await see(phone, "<b>eel</b>");
    await assertAccessible(phone);
    await press(phone, "Bevestigen");
    await see(phone, "is bevestigd");

    await laptop.reload();
    await Promise.all([
      section.getByLabel("A daily digest").check(),
      section.getByLabel("Time of the digest").waitFor(),
    ]);
    await assertAccessible(laptop);

    const { data } = await site.server.call<{ data: string }>("lobby.v1.AccountService/ExportAccount", {}, eel.token);
    await phone.goto(`/unsubscribe/${/"unsubscribeCode":"(\w+)"/.exec(data)?.[1] ?? ""}`);
    await press(phone, "Afmelden");
    await see(phone, "Je krijgt geen herinneringen of overzichten meer");

    await phone.goto("/account");
    await press(phone, "Wachtwoord vergeten?");
    await follow(phone, "Vraag een link per e-mail");
    await fill(phone, { "E-mailadres": address.toUpperCase() });
    await press(phone, "Stuur een link");
    await see(phone, "dan is er een link onderweg");
    const link = await mailpit.link("reset");
    await phone.goto(link);
    await fill(phone, { "Nieuw wachtwoord": "een ander wachtwoord" });
    await press(phone, "Instellen en inloggen");
    await press(phone, "Ik heb hem bewaard");
    await phone.goto(link);
    await see(phone, "Deze link is verlopen of al gebruikt");

    await phone.goto(settingsPath);
    assert(!(await phone.getByLabel("Stuur me meldingen per e-mail").isChecked()));
    await phone.getByLabel("Stuur me meldingen per e-mail").check();
    assert(await phone.getByLabel("Een dagelijks overzicht").isChecked());
    await assertAccessible(phone);
    await confirm(phone, "Adres verwijderen", { Wachtwoord: "een ander wachtwoord" });
    await phone.getByLabel("E-mailadres").waitFor();
  });
});

describe("without e-mail", () => {
  const site = new Site();

  test("the page offers none", async () => {
    const page = await site.visit("/forgot");
    await see(page, "This server sends no e-mail");
    assert.equal(await page.getByLabel("E-mail address").count(), 0);
  });
});
