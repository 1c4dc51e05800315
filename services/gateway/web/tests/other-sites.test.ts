import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";
import { guest, startMatch } from "./support/players";
import { Site } from "./support/site";

const site = new Site();

// Another port of the same host is the hardest case: the browser counts it as the same site, and sends the cookie.
test("a page of another origin reads what is public, and never acts as its visitor", async (t) => {
  const { server } = site;
  const visitor = await guest(server, "visitor");
  const matchId = await startMatch(server, [visitor, await guest(server, "rival")]);
  const other = createServer((_, reply) => reply.end("<!doctype html><title>A club</title>")).listen(0, "127.0.0.1");
  await once(other, "listening");
  t.after(() => other.close());
  const page = await site.visit(`http://127.0.0.1:${(other.address() as AddressInfo).port}/`, { as: visitor });
  site.expectErrors(/CORS policy|net::ERR_/);

  /** The first line of the reply, or "blocked" if the browser withholds it. */
  const ask = (path: string, options: RequestInit = {}) =>
    page.evaluate(
      async ([url, options]) => {
        const reply = await fetch(url, options).catch(() => undefined);
        const reader = reply?.body?.pipeThrough(new TextDecoderStream()).getReader();
        let text = "";
        for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
          if ((text += part.value).includes("\n")) break;
        }
        await reader?.cancel();
        return reader ? text : "blocked";
      },
      [server.url + path, options] as const,
    );
  const matches = "/otys.rules.v1.MatchService";
  const post = { method: "POST", body: JSON.stringify({ matchId }) };
  const asConnect = { "Content-Type": "application/json", "Connect-Protocol-Version": "1" };
  const spectating = /"yourSeat": ?0/;

  assert.match(await ask(`${matches}/GetMatch?matchId=${matchId}`), spectating);
  assert.match(await ask(`${matches}/GetMatch`, { ...post, headers: asConnect }), spectating);
  assert.match(await ask(`${matches}/WatchMatch?matchId=${matchId}`), spectating);
  assert.match(await ask(`${matches}/GetMatch?matchId=unknown`), /MATCH_NOT_FOUND/);
  assert.match(await ask("/openapi.json"), /^\{/);

  const withCookie = { ...post, credentials: "include" } as const;
  for (const method of ["GetMatch", "WatchMatch", "Resign"]) {
    assert.equal(await ask(`${matches}/${method}`, withCookie), "blocked");
    assert.equal(await ask(`${matches}/${method}`, { ...withCookie, headers: { "Otys-Page": "1" } }), "blocked");
    assert.equal(await ask(`${matches}/${method}`, { ...withCookie, mode: "no-cors" }), "blocked");
  }

  // From the server's own origin the same cookie does count, and the visitor still has their game.
  await page.goto("/");
  const own = await ask(`${matches}/GetMatch`, { ...post, headers: { "Otys-Page": "1" } });
  const { view } = JSON.parse(own) as { view: { yourSeat: number; result?: object } };
  assert(view.yourSeat > 0 && !view.result, own);
});
