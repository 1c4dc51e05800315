import { useState } from "preact/hooks";
import { PlayerPicker } from "../friends/PlayerPicker";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { ConfirmButton } from "../ui/ConfirmButton";
import { t } from "./texts";

interface Props {
  words: { handOver: string; handOverText: string };
  from: Account | undefined;
  /** Gets the new organiser's name or id. */
  act: (account: string) => Promise<unknown>;
}

/** Gives a tournament or a league to another organiser. */
export function HandOver({ words, from, act }: Props) {
  const [account, setAccount] = useState("");
  return (
    <ConfirmButton label={words.handOver} warning={words.handOverText} act={() => act(account.trim())}>
      <PlayerPicker
        label={t().organising.heir}
        hint={t().organising.heirHint}
        value={account}
        onChange={setAccount}
        circle={undefined}
        fits={({ id, organiser }) => organiser && id !== from?.id}
      />
    </ConfirmButton>
  );
}
