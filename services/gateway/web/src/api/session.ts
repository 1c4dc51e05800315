import { timestampMs, type Timestamp } from "@bufbuild/protobuf/wkt";
import { Code } from "@connectrpc/connect";
import { signal } from "@preact/signals";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { language } from "../i18n";
import { recall, remember } from "../storage";
import { learnAccount } from "./accounts";
import { accounts } from "./clients";
import { codeOf } from "./errors";
import { site } from "./site";
import { reconnect } from "./socket";

/** Who is signed in. Only the gateway's HttpOnly cookie holds the token. */
export const me = signal<Account | undefined>(undefined);

/** Why the visitor is no longer signed in, if that did not happen in this tab. */
export const sessionEnd = signal<"signedOut" | "banned" | "deleted" | undefined>(undefined);

/** When the ban that ended the session is over, if it ever is. */
export const banEnd = signal<Timestamp | undefined>(undefined);

/** A moderator's warning that the visitor has yet to acknowledge. */
export const warning = signal("");

/** Until when a moderator has muted the visitor. */
export const muteEnd = signal<Timestamp | undefined>(undefined);

/** When the account's private link expires, in milliseconds, if it has one. */
export const privateLinkEnd = signal<number | undefined>(undefined);

/** Whether this server makes new accounts only for those with an invitation. */
export const invitationRequired = signal(false);

/** Set while a visitor is being asked for an invitation. The answer is the new account, or none. */
export const awaitedInvitation = signal<{ name: string; answer: (account?: Account) => void } | undefined>(undefined);

/** Thrown when a visitor cancels making or switching an account. It is not a failure, and is not shown. */
export class Withdrawn extends Error {}

// These number the requests for the session, so that a late reply cannot undo what is newer.
let lastAsked = 0;
let lastApplied = 0;
let leaving = false;

function applyAccount(account: Account | undefined): void {
  if (account) {
    learnAccount(account);
    sessionEnd.value = undefined;
  }
  if (account?.id !== me.value?.id) {
    reconnect();
    privateLinkEnd.value = undefined;
    warning.value = "";
    muteEnd.value = undefined;
  }
  me.value = account;
  remember("account", account?.id);
}

export function setMe(account: Account | undefined): void {
  lastApplied = ++lastAsked;
  applyAccount(account);
}

/** Records that this tab has made or ended the private link, and tells the other tabs. */
export function setPrivateLinkEnd(end: Timestamp | undefined): void {
  lastApplied = ++lastAsked;
  privateLinkEnd.value = end && timestampMs(end);
  remember("linkChanged", String(Date.now()));
}

/** Makes a call that ends the session on purpose, so that no notice about it is shown. */
export async function endSession(call: () => Promise<unknown>): Promise<void> {
  leaving = true;
  try {
    await call();
    setMe(undefined);
  } catch (error) {
    checkSession(); // Only the reply may have been lost.
    throw error;
  } finally {
    leaving = false;
  }
}

async function explainSessionEnd(id: string): Promise<void> {
  const [account] = (await accounts.getAccounts({ ids: [id] }).catch(() => undefined))?.accounts ?? [];
  if (me.value) return;
  banEnd.value = account?.banEndTime;
  sessionEnd.value = account?.deleted ? "deleted" : account?.banned ? "banned" : "signedOut";
}

export async function refreshSession(): Promise<void> {
  const number = ++lastAsked;
  const session = await accounts.getSession({}).catch((error: unknown) => {
    // The gateway refuses a banned account's cookie once, and clears it.
    if (codeOf(error) === Code.PermissionDenied) return accounts.getSession({});
    throw error;
  });
  invitationRequired.value = session.invitationRequired;
  site.value = session.site;
  if (number < lastApplied) return;
  lastApplied = number;
  const formerId = me.value?.id ?? recall("account");
  applyAccount(session.account);
  privateLinkEnd.value = session.deviceLinkExpireTime && timestampMs(session.deviceLinkExpireTime);
  warning.value = session.warning;
  muteEnd.value = session.muteEndTime;
  if (formerId && !session.account && !leaving) void explainSessionEnd(formerId);
}

/** refreshSession in the background. If it fails, the next reconnection does it again. */
export function checkSession(): void {
  refreshSession().catch(() => undefined);
}

export async function createGuest(name: string, invitationCode = ""): Promise<Account> {
  const { account } = await accounts.createGuest({
    name: name.trim(),
    invitationCode: invitationCode.trim(),
    language: language.value,
  });
  if (!account) throw new Error("the reply has no account");
  setMe(account);
  return account;
}

function askForInvitation(name: string): Promise<Account> {
  return new Promise((resolve, reject) => {
    const answer = (account?: Account) => {
      awaitedInvitation.value = undefined;
      if (account) resolve(account);
      else reject(new Withdrawn());
    };
    awaitedInvitation.value = { name, answer };
  });
}

/** The visitor's account, which is made on the spot if there is none. With no name, the server makes one up. */
export async function ensureAccount(name = ""): Promise<Account> {
  // Another tab may have made an account meanwhile, and a second one would replace its cookie.
  if (!me.value) await refreshSession();
  return me.value ?? (invitationRequired.value ? askForInvitation(name) : createGuest(name));
}

// Tabs share the cookie, so each follows when another signs in or out.
addEventListener("storage", ({ key }) => {
  if (key === "otys.account" || key === "otys.linkChanged") checkSession();
});
