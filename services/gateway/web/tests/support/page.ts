// What tests of the site do on a page, in the words that a visitor sees.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

type Within = Page | Locator;

export function press(within: Within, name: string): Promise<void> {
  return within.getByRole("button", { name, exact: true }).click();
}

export function follow(within: Within, name: string | RegExp): Promise<void> {
  return within.getByRole("link", { name }).first().click();
}

/** Fills in fields by their labels. */
export async function fill(within: Within, values: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(values)) await within.getByLabel(label, { exact: true }).fill(value);
}

/** Presses a button that asks before it acts, and agrees. */
export async function confirm(page: Page, name: string, values: Record<string, string> = {}): Promise<void> {
  await press(page, name);
  const dialog = page.getByRole("dialog");
  await fill(dialog, values);
  await press(dialog, name);
  await dialog.waitFor({ state: "detached" });
}

/** Waits until a text is in view. */
export function see(within: Within, text: string | RegExp): Promise<void> {
  return within.getByText(text).first().waitFor();
}

/** Tells a page that the network is back, or its tab in view. It may reload at any moment: unlike `evaluate`, this outlasts that. */
export async function tell(page: Page, event: "online" | "visibilitychange"): Promise<void> {
  await page.waitForFunction((type) => document.dispatchEvent(new Event(type, { bubbles: true })), event);
}

export function panel(page: Page, title: string | RegExp): Locator {
  return page.locator("section").filter({ has: page.getByRole("heading", { name: title }) });
}

/** Where something is drawn. */
export async function boxOf(target: Locator) {
  const box = await target.boundingBox();
  assert(box, "it is not drawn");
  return box;
}

/** The names of the elements that a selector finds and that something lies over. */
export function hiddenBy(cover: Locator, selector: string): Promise<(string | null)[]> {
  return cover.evaluate((over, others) => {
    const a = over.getBoundingClientRect();
    return [...document.querySelectorAll(others)].flatMap((other) => {
      const b = other.getBoundingClientRect();
      return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom ? [other.ariaLabel] : [];
    });
  }, selector);
}

/** Presses a button, and returns the text of the file that it offers. */
export async function downloaded(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await download.path(), "utf8");
}

/** Chooses a file with this text in the page's file field. */
export function upload(page: Page, text: string): Promise<void> {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

/** Waits until the page shows a match, and returns its id. */
export async function matchShown(page: Page): Promise<string> {
  await page.waitForURL(/\/match\//);
  await page.locator(".ot-board").waitFor();
  return new URL(page.url()).pathname.replace("/match/", "");
}
