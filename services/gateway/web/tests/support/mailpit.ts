import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "./server";

const pollMs = 50;
const patienceMs = 60_000;

/** Starts Mailpit, a real SMTP server, which contacts nobody. */
export async function startMailpit() {
  const [smtp, api] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const quiet = ["--disable-version-check", "--smtp-disable-rdns"];
  const child = spawn("mailpit", ["--smtp", smtp, "--listen", api, ...quiet], { stdio: "ignore" });
  await once(child, "spawn");

  async function awaitText(path: string, pattern: RegExp): Promise<string> {
    for (const end = Date.now() + patienceMs; Date.now() < end;) {
      const reply = await fetch(`http://${api}${path}`).catch(() => undefined);
      const found = reply?.ok && pattern.exec(await reply.text());
      if (found) return found[0];
      await pause(pollMs);
    }
    throw new Error(`Mailpit has nothing like ${pattern.source} at ${path}`);
  }

  await awaitText("/readyz", /^/);
  return {
    url: `smtp://${smtp}`,
    /** Waits until the latest e-mail has a link to a page, and returns that link without its origin. */
    link: (page: string) => awaitText("/view/latest.txt", new RegExp(`/${page}[#/]\\w+`)),
    stop: () => child.kill(),
  };
}
