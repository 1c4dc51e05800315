import { create, toBinary } from "@bufbuild/protobuf";
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import type { Page } from "playwright-core";
import { DeedKind, NoticeKind } from "../src/gen/otys/notify/v1/notice_pb";
import { ListNoticesResponseSchema } from "../src/gen/otys/notify/v1/notify_service_pb";
import { interceptCalls } from "./support/calls";
import { Player } from "./support/game";
import { boxOf, fill, follow, matchShown, panel, press, see } from "./support/page";
import {
  createTable,
  guest,
  member,
  operate,
  passTurn,
  password,
  resign,
  startMatch,
  type Player as Account,
} from "./support/players";
import { Device } from "./support/push";
import { assertAccessible, phone, Site, type Visitor } from "./support/site";
import { Recording } from "./support/traffic";
import { until } from "./support/wait";

const site = new Site("--allow-private-targets");

const slow = { timeControl: { turnSeconds: 2 * 86_400 } };

async function arrive(name: string, visitor: Visitor = {}) {
  const player = await Player.arrive(site, name, { ...visitor, worker: true });
  const { account } = await player.call<{ account: { id: string } }>("lobby.v1.AccountService/GetSession", {});
  const [cookie] = await player.page.context().cookies();
  const device = await Device.of(player.page, site.server.url);
  return { id: account.id, name, token: cookie?.value ?? "", player, device };
}

/** Waits until the server's answer to one of notify's calls is as wanted. */
function untilStored<Reply extends object>(account: Account, method: string, holds: (reply: Reply) => boolean) {
  return until(`${method} gives what is wanted`, async () => {
    const reply = await site.server.call<Reply>(`notify.v1.NotifyService/${method}`, {}, account.token);
    return holds(reply) && reply;
  });
}

function untilSubscribed(account: Account, device: Device) {
  return untilStored<{ subscriptions: { endpoint: string }[] }>(account, "ListPushSubscriptions", ({ subscriptions }) =>
    subscriptions.some(({ endpoint }) => endpoint === device.subscription?.endpoint),
  );
}

function setHidden(page: Page, hidden: boolean): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

test("three friends play a slow game with their tabs closed between turns, led only by notices", async () => {
  const [ada, bo, cy] = [
    await arrive("ada"),
    await arrive("bo", { phone: true }),
    await arrive("cy", { locale: "nl" }),
  ];
  const friends = [ada, bo, cy];
  for (const friend of friends) {
    const page = await friend.device.open("/notices/settings");
    await page.getByLabel(/Notify me on this device|Stuur meldingen/).click();
    await see(page, /while the site is closed|als de site dicht is/);
    await untilStored<{ preferences: { language: string } }>(friend, "GetPreferences", (r) => !!r.preferences.language);
    await page.close();
  }
  /** A push comes from the server, the worker shows it, and a tap on it opens a tab. */
  const beLed = async ({ device }: typeof ada, kind: string) => {
    const payload = await device.receive(kind);
    const { title, body } = await device.deliver(payload);
    assert.deepEqual([title, body], [payload.title, payload.body]);
    await device.badge(payload.waiting);
    const page = await device.tap(payload.tag);
    assert(page, "no tab was opened");
    return { page, payload };
  };

  await createTable(site.server, ada, { players: 3, private: true, opponents: [bo.id, cy.id], options: slow });
  const invited = await beLed(bo, "challenge");
  assert.match(invited.payload.title + invited.payload.body, /ada/);
  await press(invited.page, "Take a seat");
  await see(invited.page, "Waiting for 1 more player");
  await invited.page.close();
  const last = await beLed(cy, "challenge");
  await press(last.page, "Neem plaats");
  const matchId = await matchShown(last.page);
  await cy.player.at(last.page, matchId).playTurn();
  await last.page.close();

  for (let turn = 0; turn < 6; turn++) {
    const mover = await Promise.race(
      friends.map((friend) => friend.device.until(() => friend.device.has("your_turn")).then(() => friend)),
    );
    const { page, payload } = await beLed(mover, "your_turn");
    assert.equal(await matchShown(page), matchId);
    assert.equal(payload.waiting, 1);
    assert.match(payload.title, mover === cy ? /beurt/i : /your turn/i);
    if (turn > 0) assert.match(payload.body, mover === cy ? /(ada|bo).*(niveau|contract)/i : /level|contract/);
    const player = mover.player.at(page, matchId);
    await player.toMove();
    await player.playTurn();
    await page.close();
  }

  for (const { player } of [ada, bo]) await player.call("rules.v1.MatchService/Resign", { matchId });
  const { page } = await beLed(cy, "game_ended");
  await page.locator(".ot-results").waitFor();
  await see(panel(await ada.device.open("/"), "News"), /cy won\. You took place 3/);
});

test("a slow game offers push once, and what is in view is read and not left on the desktop", async () => {
  const [di, ed] = [await arrive("di", { phone: true }), await guest(site.server, "ed")];
  const matchId = await di.player.join((await createTable(site.server, ed, { players: 2, options: slow })).id);
  const page = await di.device.open(`/match/${matchId}`);
  const player = di.player.at(page, matchId);
  await player.playTurn();
  const offer = await boxOf(page.locator(".push-offer"));
  assert(offer.y > 0 && offer.y + offer.height < phone.height, "the offer is out of view");
  await assertAccessible(page);
  await press(page, "Notify me");
  await untilSubscribed(di, di.device);

  await setHidden(page, true);
  await passTurn(site.server, matchId, ed);
  const payload = await di.device.receive("your_turn");
  await di.device.deliver(payload);
  type Inbox = { notices: { kind: string; read: boolean }[] };
  await untilStored<Inbox>(di, "ListNotices", ({ notices }) => notices.some(({ read }) => !read));
  await setHidden(page, false);
  await di.device.closed(payload.tag);
  await untilStored<Inbox>(di, "ListNotices", ({ notices }) => notices.every(({ read }) => read));

  await setHidden(page, true);
  await di.device.deliver({ ...payload, url: "/match/seen-elsewhere", tag: "stale" });
  await setHidden(page, false);
  await di.device.closed("stale");

  await player.button("Menu").click();
  await page.getByLabel("Notify me on this device").click();
  await di.device.until(() => !di.device.subscription);
  await player.button("Close").click();
  await player.playTurn();
  await see(page, "Waiting for ed");
  assert.equal(await page.getByText("This game may take days").count(), 0);
});

test("a game that is left open keeps no turn from the player, and a rematch that is in view is read", async () => {
  const [ola, pim] = [await arrive("ola"), await guest(site.server, "pim")];
  const matchId = await ola.player.join((await createTable(site.server, pim, { players: 2, options: slow })).id);
  await passTurn(site.server, matchId, ola);
  await ola.player.page.clock.install();
  const page = await ola.device.open(`/match/${matchId}`);
  await press(page, "Notify me");
  await untilSubscribed(ola, ola.device);
  type Inbox = { notices: { kind: string; read: boolean }[] };
  const untilRead = (wanted: string) =>
    untilStored<Inbox>(ola, "ListNotices", ({ notices }) =>
      notices.some(({ kind, read }) => kind.endsWith(wanted) && read),
    );

  await page.clock.fastForward("05:01");
  await passTurn(site.server, matchId, pim);
  await ola.player.at(page, matchId).toMove();
  await ola.device.receive("your_turn");
  await page.mouse.move(10, 10);
  await untilRead("YOUR_TURN");

  await resign(site.server, matchId, pim);
  await site.server.call("lobby.v1.TableService/Rematch", { matchId }, pim.token);
  await untilRead("REMATCH");
});

test("without push, a hidden tab tells of a turn through the worker, and a tap brings up the right tab", async () => {
  const [fay, gus] = [await arrive("fay"), await guest(site.server, "gus")];
  const matchId = await startMatch(site.server, [gus, fay]);
  await passTurn(site.server, matchId, fay);
  const page = await fay.device.open(`/match/${matchId}`);
  await page.evaluate(`void (PushManager.prototype.subscribe = () => Promise.reject(new Error("no push service")))`);
  await fay.player.at(page, matchId).button("Menu").click();
  await page.getByLabel("Notify me on this device").click();
  await see(page, "Push could not be set up");
  await setHidden(page, true);
  await passTurn(site.server, matchId, gus);
  assert.match((await fay.device.shown(`match-${matchId}`)).body, /gus/);
  assert.equal(await fay.device.tap(`match-${matchId}`), undefined);

  // A tab that has since gone home is led back, and one that is busy elsewhere is left alone.
  const push = { kind: "your_turn", title: "Your turn", body: "", url: `/match/${matchId}`, tag: "again", waiting: 1 };
  await page.keyboard.press("Escape");
  await page.locator(".ot-home").click();
  await fay.device.deliver(push);
  assert.equal(await fay.device.tap(push.tag), undefined);
  assert.equal(await matchShown(page), matchId);
  await page.locator(".ot-home").click();
  await follow(page, "New table");
  await fay.device.deliver(push);
  assert(await fay.device.tap(push.tag));
  assert.equal(new URL(page.url()).pathname, "/new");
});

test("a subscription that is changed or lost is renewed, and does not pass to the browser's next account", async () => {
  const [hal, ivy] = [await arrive("hal"), await member(site.server, "ivy")];
  const { device } = hal;
  await hal.player.call("lobby.v1.AccountService/SetPassword", { password });
  const page = await device.open("/notices/settings");
  await page.getByLabel("Notify me on this device").click();
  await untilSubscribed(hal, device);
  await device.replaceSubscription();
  await untilSubscribed(hal, device);
  device.subscription = undefined;
  await setHidden(page, true);
  await setHidden(page, false);
  await untilSubscribed(hal, device);

  await createTable(site.server, ivy, { players: 2, opponents: [hal.id], options: slow });
  const payload = await device.receive("challenge");
  await device.deliver(payload);
  await follow(page.getByRole("banner"), /hal/);
  await press(page, "Sign out");
  await device.until(() => !device.subscription);
  await device.closed(payload.tag);

  await page.goto("/account?then=/notices/settings");
  await fill(panel(page, "Sign in"), { Name: "ivy", Password: password });
  await press(page, "Sign in");
  assert.equal(await page.getByLabel("Notify me on this device").isChecked(), false);
  assert.equal(device.subscription, undefined);
});

test("the settings are stored, with the browser's language and time zone, and a refused change is taken back", async () => {
  const jo = await guest(site.server, "jo");
  const page = await site.blankPage({ as: jo, insecure: true });
  const fault = await interceptCalls(page);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setTimezoneOverride", { timezoneId: "America/New_York" });
  await page.goto("/notices/settings");
  await see(page, "this one is on plain HTTP");
  await page.getByLabel("A message: Push").uncheck();
  await page.getByLabel("Send nothing at certain hours").check();
  await page.getByLabel("Until").selectOption("07:30");
  await see(page, "America/New York");
  type Stored = { preferences: { language: string; timeZone: string; quietHours: { endMinute: number } | null } };
  await untilStored<Stored>(jo, "GetPreferences", ({ preferences }) => preferences.quietHours?.endMinute === 450);
  fault("UpdatePreferences", "too busy");
  await page.getByLabel("A rematch: Push").click();
  await page.getByRole("alert").waitFor();
  await page.getByRole("checkbox", { name: "A rematch: Push", checked: true }).waitFor();
  await page.reload();
  assert.equal(await page.getByLabel("A message: Push").isChecked(), false);

  await follow(page, "Rules");
  await session.send("Emulation.setTimezoneOverride", { timezoneId: "Asia/Tokyo" });
  await page.getByLabel("Language").selectOption("Nederlands");
  const { preferences } = await untilStored<Stored>(jo, "GetPreferences", (r) => r.preferences.language === "nl");
  assert.equal(preferences.timeZone, "Asia/Tokyo");
});

test("the settings say why a device can have no notifications", async () => {
  const kim = await guest(site.server, "kim");
  for (const [script, reason] of [
    [`Object.defineProperty(Notification, "permission", { value: "denied" })`, "are blocked"],
    ["delete window.Notification", "cannot show notifications"],
    [
      `delete window.Notification; delete window.PushManager;
       Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } })`,
      "Add to Home Screen",
    ],
  ] as const) {
    const page = await site.blankPage({ as: kim });
    await page.addInitScript(script);
    await page.goto("/notices/settings");
    await see(panel(page, "This device"), reason);
  }
});

test("the bell counts what is unread, and the inbox words every kind in both languages", async () => {
  const [lee, max] = [await guest(site.server, "lee"), await guest(site.server, "<b>max</b>")];
  const page = await site.blankPage({ as: lee, phone: true });
  const fault = await interceptCalls(page);
  await page.goto("/rules");
  await site.server.call("lobby.v1.FriendService/RequestFriend", { account: lee.id }, max.token);
  await follow(page, "Inbox, 1 unread");
  await see(page, "A friend request from <b>max</b>");
  await press(page, "Mark all as read");
  await page.getByRole("link", { name: "Inbox", exact: true }).waitFor();

  const kinds = Object.values(NoticeKind).filter((kind): kind is NoticeKind => Number(kind) > 0);
  const deeds = [{ kind: DeedKind.FULFILLED, accountId: max.id, resources: { plant: 2 }, prestige: 2 }];
  const about = { actorId: max.id, playerIds: [max.id], deeds, text: "<b>max</b>" };
  const league = { division: { season: 1, division: 1 } };
  const notices = kinds.map((kind) => ({ id: BigInt(kind), kind, league, ...about }));
  // The open inbox may yet fetch its list again, and would take the fault.
  await page.goto("about:blank");
  fault("ListNotices", () => toBinary(ListNoticesResponseSchema, create(ListNoticesResponseSchema, { notices })));
  await page.goto("/inbox");
  await see(page, "<b>max</b> fulfilled a contract with 2 plants, for 2 prestige.");
  const titles = () => page.locator(".notice a").allInnerTexts();
  const english = await titles();
  await page.getByLabel("Language").selectOption("Nederlands");
  await see(page, "vervulde een contract");
  const all = [...english, ...(await titles())];
  assert.equal(new Set(all).size, 2 * kinds.length);
  assert.deepEqual(
    english.filter((title) => !title.includes("<b>max</b>")),
    ["News from your tournament", "Your slow game found too few players", "A player was reported"].map(
      (title) => `Unread:\n${title}`,
    ),
  );
  await assertAccessible(page);
});

describe("on a server without notify", () => {
  const site = new Site("gateway", "lobby", "rules", "scoring", "bots");

  test("the settings say that notices are off, and the page asks once and has no bell and no webhooks", async () => {
    const page = await site.blankPage({ as: await guest(site.server, "ned") });
    await operate(site.server, "SetRole", { account: "ned", role: "ROLE_OPERATOR" });
    const recording = await Recording.of(page);
    await page.goto("/notices/settings");
    await see(page, "Notices are off on this server.");
    await follow(page, "Rules");
    await recording.settled();
    assert.equal(recording.methods.WatchInbox?.requests, 1);
    assert.equal(await page.getByRole("link", { name: "Inbox" }).count(), 0);
    await follow(page, "Manage");
    await until("the page asks for the webhooks", () => recording.methods.ListWebhooks);
    await recording.settled();
    assert.equal(await page.getByRole("link", { name: /Webhooks/ }).count(), 0);
  });
});
