import { AxeBuilder } from "@axe-core/playwright";
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { chromium, type Browser, type BrowserContext, type Page } from "playwright-core";
import { insecureHost, Server } from "./server";
import { patienceMs } from "./wait";

export const phone = { width: 360, height: 740 };
export const laptop = { width: 1366, height: 768 };

// Chromium logs every refused call and every failed connection as an error, which no page can prevent.
const refusedCall = /^Failed to load resource: .* status of 4\d\d .*\/otys\.\w+\.v1\./;
export const connectionErrors = /WebSocket connection to|net::ERR_|status of 503/;

export interface Visitor {
  /** Who is signed in already. */
  as?: { token: string };
  phone?: boolean;
  /** Whether to come by plain HTTP to a name that is not loopback, as a phone on the home network does. */
  insecure?: boolean;
  locale?: string;
  /** Whether animations run and other players' moves take their time. By default they do not, which is quicker. */
  motion?: boolean;
  /** Whether the service worker runs. By default it does not, which is quicker. */
  worker?: boolean;
  /** Whether the test answers the question for a name. By default the made-up name is kept at once. */
  choosesName?: boolean;
}

const keepMadeUpName = `new MutationObserver(() => {
  const form = document.querySelector(".name-question form:not([data-sent])");
  if (form) form.dataset.sent = "yes";
  form?.requestSubmit();
}).observe(document, { childList: true, subtree: true })`;

/** The path of the first of these programs that is installed. */
export function findProgram(...names: string[]): string {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  assert(found, `none of ${names.join(", ")} is on the PATH`);
  return found;
}

/** A real server and a browser for the tests of one file. A test fails if any of its pages logs an error. */
export class Site {
  server!: Server;
  private browser?: Browser;
  private contexts: BrowserContext[] = [];
  private errors: string[] = [];
  private expected: RegExp[] = [];
  private preparation?: () => Promise<void>;

  constructor(...serveFlags: string[]) {
    before(async () => {
      this.server = await Server.start(...serveFlags);
      this.browser = await chromium.launch({
        // The headless shell is the same engine without the browser's own windows, for about a quarter of the work.
        executablePath: findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
        args: [`--host-resolver-rules=MAP ${insecureHost} 127.0.0.1`, "--no-proxy-server"],
      });
      await this.preparation?.();
    });
    afterEach(() => this.endTest());
    after(async () => {
      await this.browser?.close();
      await this.server.stop();
    });
  }

  /** Sets the stage for all tests, once the server runs. Node's own hooks would not wait for each other. */
  prepare(preparation: () => Promise<void>): void {
    this.preparation = preparation;
  }

  /** Opens a page as a new visitor. */
  async visit(path: string, visitor: Visitor = {}): Promise<Page> {
    const page = await this.blankPage(visitor);
    await page.goto(path);
    return page;
  }

  /** A tab of a new visitor, with cookies and storage of their own. */
  async blankPage(visitor: Visitor): Promise<Page> {
    assert(this.browser, "the browser has not started");
    const baseURL = visitor.insecure ? this.server.insecureUrl : this.server.url;
    const context = await this.browser.newContext({
      baseURL,
      viewport: visitor.phone ? phone : laptop,
      isMobile: visitor.phone,
      hasTouch: visitor.phone,
      locale: visitor.locale ?? "en-GB",
      serviceWorkers: visitor.worker ? "allow" : "block",
      reducedMotion: visitor.motion ? "no-preference" : "reduce",
    });
    context.setDefaultTimeout(patienceMs);
    context.on("weberror", (thrown) => this.errors.push(thrown.error().stack ?? thrown.error().message));
    context.on("console", (message) => {
      if (message.type() === "error") this.errors.push(`${message.text()} ${message.location().url}`);
    });
    this.contexts.push(context);
    if (visitor.as) {
      const name = `otys_token_${this.server.port}`;
      await context.addCookies([{ name, value: visitor.as.token, url: baseURL, httpOnly: true, sameSite: "Strict" }]);
    }
    if (!visitor.choosesName) await context.addInitScript(keepMadeUpName);
    // A blank tab has no storage.
    if (!visitor.motion) await context.addInitScript(`if (origin !== "null") localStorage["otys.pace"] = "instant"`);
    return context.newPage();
  }

  /** Lets the present test's pages log errors of one kind. */
  expectErrors(pattern: RegExp): void {
    this.expected.push(pattern);
  }

  private async endTest(): Promise<void> {
    await Promise.all(this.contexts.splice(0).map((context) => context.close()));
    const expected = [refusedCall, ...this.expected.splice(0)];
    const errors = this.errors.splice(0).filter((error) => !expected.some((pattern) => pattern.test(error)));
    assert.deepEqual(errors, [], "the browser logged errors");
  }
}

/** Fails on axe's serious and critical findings, and on a page that is wider than its window. */
export async function assertAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .options({ resultTypes: ["violations"] })
    .setLegacyMode()
    .analyze();
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`));
  assert.deepEqual(findings, [], `axe on ${page.url()}`);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert(width <= (page.viewportSize()?.width ?? 0), `${page.url()} is ${width} pixels wide and scrolls sideways`);
}
