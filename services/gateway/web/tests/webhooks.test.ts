import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { confirm, fill, follow, panel, press, see } from "./support/page";
import { guest, member, operate, resign, startMatch } from "./support/players";
import { assertAccessible, Site } from "./support/site";
import { until } from "./support/wait";

const site = new Site("--allow-private-targets");

test("on a phone, an operator adds a webhook, sees it stop, and skips the result that stopped it", async (context) => {
  let [status, posts] = [204, 0];
  const receiver = createServer((request, response) => {
    posts++;
    request.resume().on("end", () => response.writeHead(status).end());
  });
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  context.after(() => receiver.close());
  const [heron, plover] = [await member(site.server, "heron"), await guest(site.server, "plover")];
  await operate(site.server, "SetRole", { account: "heron", role: "ROLE_OPERATOR" });
  const reach = (text: RegExp) =>
    until(`the list has ${text.source}`, async () =>
      text.test(JSON.stringify(await operate(site.server, "ListWebhooks", {}))),
    );

  const page = await site.visit("/operator/webhooks", { as: heron, phone: true });
  await fill(page, { Name: "Club", Address: `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/hush` });
  await page.getByLabel("Messages for").selectOption({ label: "Discord" });
  await press(page, "Add a webhook");
  assert.match(await page.getByLabel("Secret", { exact: true }).inputValue(), /^whsec_/);
  await press(page, "Done");
  await press(page, "Send a test");
  await see(page, "The test arrived.");

  status = 410;
  for (const loser of [plover, heron]) await resign(site.server, await startMatch(site.server, [heron, plover]), loser);
  await reach(/STOPPED/);
  await page.goto("/operator");
  await follow(page, /Webhooks 1 stopped/);
  await see(panel(page, "club"), /result 1.*status 410/);
  await assertAccessible(page);

  status = 204;
  await press(page, "Resume");
  await page.getByRole("dialog").getByLabel("Start").selectOption({ label: "Skip result 1" });
  await press(page.getByRole("dialog"), "Resume");
  await reach(/"deliveredCursor": ?"2"/);
  assert.equal(posts, 3, "the test, and each result once");
  await press(page, "Pause");
  await see(page, "Last delivered: result 2");
  await confirm(page, "Remove");
  await page.goto("/operator/log");
  await see(page, "Webhook removed");
  await see(page.getByRole("listitem").filter({ hasText: "Webhook resumed" }), "After result 1");
});
