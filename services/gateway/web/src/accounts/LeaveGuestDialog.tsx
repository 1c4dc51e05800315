import { signal } from "@preact/signals";
import { botAccounts, matches } from "../api/clients";
import { me, refreshSession, Withdrawn } from "../api/session";
import { AccountKind } from "../gen/otys/rules/v1/match_pb";
import { MatchFilter } from "../gen/otys/rules/v1/match_service_pb";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { PrivateLink } from "./PrivateLink";

const question = signal<{ name: string; playing: boolean; answer: (leave: boolean) => void } | undefined>(undefined);

/** The guest who has agreed to be left, so that a mistyped password does not bring the question back. */
let agreedId: string | undefined;

async function hasMatch(accountId: string, filter: MatchFilter): Promise<boolean> {
  return (await matches.listMatches({ accountId, filter, pageSize: 1 })).matches.length > 0;
}

/** Call this before signing in to another account. It throws Withdrawn if a guest with games or bots decides to stay. */
export async function confirmLeavingGuest(): Promise<void> {
  await refreshSession(); // Another tab may have made a guest.
  const guest = me.value;
  if (guest?.kind !== AccountKind.GUEST || guest.id === agreedId) return;
  const [playing, ...others] = await Promise.all([
    hasMatch(guest.id, MatchFilter.IN_PROGRESS),
    hasMatch(guest.id, MatchFilter.FINISHED),
    botAccounts.listMyBots({}).then(({ bots }) => bots.length > 0),
  ]).catch(() => [false, true] as const);
  if (!playing && !others.includes(true)) return;
  const leave = await new Promise<boolean>((answer) => (question.value = { name: guest.name, playing, answer }));
  question.value = undefined;
  if (!leave) throw new Withdrawn();
  agreedId = guest.id;
}

export function LeaveGuestDialog() {
  const words = t().account;
  if (!question.value) return null;
  const { name, playing, answer } = question.value;
  return (
    <Dialog title={words.leaveGuest} onClose={() => answer(false)}>
      <div class="stack">
        <p>{words.leaveGuestText(name)}</p>
        {playing && <p class="note warn">{words.leaveGuestPlaying}</p>}
        <PrivateLink />
        <div class="row">
          <Button kind="danger" onClick={() => answer(true)}>
            {words.switchAccount}
          </Button>
          <Button onClick={() => answer(false)}>{t().common.cancel}</Button>
        </div>
      </div>
    </Dialog>
  );
}
