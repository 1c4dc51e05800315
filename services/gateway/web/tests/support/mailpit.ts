import { spawn } from "node:child_process";
import { once } from "node:events";
import { freePort } from "./server";
import { until } from "./wait";

/** Starts Mailpit, a real SMTP server, which contacts nobody. */
export async function startMailpit() {
  const [smtp, api] = [`127.0.0.1:${await freePort()}`, `127.0.0.1:${await freePort()}`];
  const quiet = ["--disable-version-check", "--smtp-disable-rdns"];
  const child = spawn("mailpit", ["--smtp", smtp, "--listen", api, ...quiet], { stdio: "ignore" });
  await once(child, "spawn");

  const read = async (path: string) => {
    const reply = await fetch(`http://${api}${path}`).catch(() => undefined);
    return reply?.ok ? { text: await reply.text() } : undefined;
  };
  await until("Mailpit is ready", () => read("/readyz"));
  return {
    url: `smtp://${smtp}`,
    /** Waits until the latest e-mail has a link to a page, and returns that link without its origin. */
    link: (page: string) =>
      until(
        `an e-mail links to ${page}`,
        async () => (await read("/view/latest.txt"))?.text.match(`/${page}[#/]\\w+`)?.[0],
      ),
    stop: () => child.kill(),
  };
}
