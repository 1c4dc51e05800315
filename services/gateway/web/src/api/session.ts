import { Code } from "@connectrpc/connect";
import { signal } from "@preact/signals";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { remember } from "../storage";
import { learnAccount } from "./accounts";
import { accounts } from "./clients";
import { codeOf } from "./errors";
import { reconnect } from "./socket";

/** Who is signed in. Only the gateway's HttpOnly cookie holds the token. */
export const me = signal<Account | undefined>(undefined);

/** Whether this server makes new accounts only for those with an invitation. */
export const invitationRequired = signal(false);

/** Set while a visitor is being asked for an invitation. The answer is the new account, or none. */
export const awaitedInvitation = signal<{ name: string; answer: (account?: Account) => void } | undefined>(undefined);

/** Thrown when a visitor decides against making an account. It is no failure, and is not shown. */
export class Withdrawn extends Error {}

export function setMe(account: Account | undefined): void {
  const changed = account?.id !== me.value?.id;
  if (account) learnAccount(account);
  if (changed) reconnect();
  me.value = account;
  remember("account", account?.id);
}

export async function refreshSession(): Promise<void> {
  const session = await accounts.getSession({}).catch((error: unknown) => {
    // The gateway refuses a banned account's cookie once, and clears it.
    if (codeOf(error) === Code.PermissionDenied) setMe(undefined);
    throw error;
  });
  invitationRequired.value = session.invitationRequired;
  setMe(session.account);
}

export async function createGuest(name: string, invitationCode = ""): Promise<Account> {
  const { account } = await accounts.createGuest({ name: name.trim(), invitationCode: invitationCode.trim() });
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
  if (key === "otys.account") refreshSession().catch(() => undefined);
});
