// Setting a password cannot simply be repeated. If its reply is lost, the server may hold the new password while the
// visitor lacks the recovery code. So the page remembers what it sent, and tries that as the current password.
import { effect, signal } from "@preact/signals";
import { accounts } from "../api/clients";
import { isUnreachable, refusalOf } from "../api/errors";
import { checkSession, me, setMe, setPrivateLinkEnd } from "../api/session";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";

// Each wrong one counts as a guess.
const mostRemembered = 3;

export interface NewCode {
  code: string;
  /** The name of the account that the code is for. */
  name: string;
  /** Whether an earlier attempt turned out to have worked. */
  afterLostReply: boolean;
}

interface Unanswered {
  /** The new passwords that got no answer, the latest first. */
  passwords: string[];
  /** Who was signed in before them, if that was a member. */
  memberId?: string;
}

export const unanswered = signal<Unanswered | undefined>(undefined);

// The passwords are not for the next account that is signed in here.
let signedInId: string | undefined;
effect(() => {
  if (signedInId !== undefined && signedInId !== me.value?.id) unanswered.value = undefined;
  signedInId = me.value?.id;
});

function memberId(): string | undefined {
  return me.value?.kind === AccountKind.MEMBER ? me.value.id : undefined;
}

/** The password that got no answer, once the session shows that it was set. */
export function passwordSetUnanswered(): string | undefined {
  const lost = unanswered.value;
  return lost && memberId() !== undefined && memberId() !== lost.memberId ? lost.passwords[0] : undefined;
}

/** Whether a call may have had its effect although it failed. */
export function replyLost(error: unknown): boolean {
  return isUnreachable(error) || !refusalOf(error);
}

type Reply = Promise<{ account?: Account; recoveryCode: string }>;

/** Sends a new password. If that is refused for the given reason, it tries `resume` with each unanswered password. */
async function send(password: string, call: () => Reply, reason: string, resume: (old: string) => Reply) {
  const { passwords, memberId: memberBefore } = unanswered.value ?? { passwords: [], memberId: memberId() };
  let refusal: unknown;
  for (const attempt of [call, ...passwords.map((old) => () => resume(old))]) {
    try {
      const { account, recoveryCode } = await attempt();
      unanswered.value = undefined;
      setMe(account);
      setPrivateLinkEnd(undefined);
      return { code: recoveryCode, name: account?.name ?? "", afterLostReply: attempt !== call } satisfies NewCode;
    } catch (error) {
      if (replyLost(error)) {
        const latest = [...new Set([password, ...passwords])].slice(0, mostRemembered);
        unanswered.value = { passwords: latest, memberId: memberBefore };
        checkSession();
      }
      if (![reason, "SIGN_IN_FAILED"].includes(refusalOf(error)?.reason ?? "")) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}

export function setPassword(password: string, currentPassword = ""): Promise<NewCode> {
  const change = (old: string) => accounts.setPassword({ password, currentPassword: old });
  return send(password, () => change(currentPassword), "WRONG_PASSWORD", change);
}

type Proof = { recoveryCode: string } | { resetCode: string };

export function recover(name: string, proof: Proof, password: string): Promise<NewCode> {
  const call = () => accounts.recover({ name, ...proof, password });
  return send(password, call, "resetCode" in proof ? "BAD_MAIL_LINK" : "RECOVERY_FAILED", async (old) => {
    await accounts.signIn({ name, password: old });
    return accounts.setPassword({ password, currentPassword: old });
  });
}
