// A bot's tokens, for its author and for the operator of a house bot.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { replyLost } from "../accounts/newPassword";
import { useAction } from "../api/hooks";
import type { BotToken } from "../gen/otys/lobby/v1/bot_account_service_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { SecretDialog } from "../ui/SecretDialog";

function TokenDialog({ token, onClose }: { token: string; onClose: () => void }) {
  const words = t().bots;
  return (
    <SecretDialog title={words.newToken} text={words.tokenOnce} onClose={onClose}>
      <CopyField label={words.token} value={token} />
      <CopyField
        label={words.command}
        value={`OTYS_TOKEN=${token} otys bot run --server ${location.origin} -- python3 my_bot.py`}
      />
    </SecretDialog>
  );
}

export function LabelField(props: { value: string; onChange: (label: string) => void }) {
  const words = t().bots;
  return <Field label={words.label} hint={words.labelHint} placeholder={t().common.optional} {...props} />;
}

/** Makes a call that issues a token, and shows the token. */
export type Issue = (call: () => Promise<string>) => Promise<void>;

/** `shown` must be drawn: it has the new token, or says that an answer was lost. */
export function useIssue(onChange: () => void): { issue: Issue; lost: boolean; shown: ComponentChildren } {
  const [token, setToken] = useState("");
  const [lost, setLost] = useState(false);
  const issue: Issue = async (call) => {
    try {
      setToken(await call());
    } catch (error) {
      if (replyLost(error)) setLost(true);
      throw error;
    } finally {
      onChange();
    }
  };
  const shown = (
    <>
      {lost && <p class="note warn">{t().bots.tokenLost}</p>}
      {token && <TokenDialog token={token} onClose={() => setToken("")} />}
    </>
  );
  return { issue, lost, shown };
}

function AddTokenDialog({ add, onClose }: { add: (label: string) => Promise<void>; onClose: () => void }) {
  const words = t().bots;
  const [label, setLabel] = useState("");
  const action = useAction(() => add(label).then(onClose));
  return (
    <Dialog title={words.newToken} onClose={onClose}>
      <Form action={action} submit={words.makeToken}>
        <LabelField value={label} onChange={setLabel} />
      </Form>
    </Dialog>
  );
}

interface Props {
  tokens: BotToken[];
  add: (label: string) => Promise<void>;
  revoke: (tokenId: string) => Promise<unknown>;
  /** The bot's other buttons. */
  children: ComponentChildren;
}

export function Tokens({ tokens, add, revoke, children }: Props) {
  const words = t().bots;
  const [adding, setAdding] = useState(false);
  return (
    <>
      <ul class="list">
        {tokens.map(({ id, label, createTime, useTime, neverUsed }) => (
          <li key={id}>
            <div class="grow list-lines">
              <bdi>{label || words.tokenOf(day(createTime))}</bdi>
              <small class="soft">{neverUsed ? words.neverUsed : words.lastUsed(day(useTime))}</small>
            </div>
            <ConfirmButton label={words.revoke} warning={words.revokeText} act={() => revoke(id)} />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button size="small" onClick={() => setAdding(true)}>
          {words.newToken}
        </Button>
        {children}
      </div>
      {adding && <AddTokenDialog add={add} onClose={() => setAdding(false)} />}
    </>
  );
}
