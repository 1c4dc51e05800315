import { useState } from "preact/hooks";
import { replyLost } from "../accounts/newPassword";
import { botAccounts } from "../api/clients";
import { useAction, useLoad, useRefresh } from "../api/hooks";
import { ensureAccount, me } from "../api/session";
import type { OwnBot } from "../gen/otys/lobby/v1/bot_account_service_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { Button } from "../ui/Button";
import { ConfirmButton } from "../ui/ConfirmButton";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Badge, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { listMyBots } from "./seatable";

function TokenDialog({ token, onClose }: { token: string; onClose: () => void }) {
  const words = t().bots;
  return (
    <Dialog title={words.newToken} onClose={onClose}>
      <div class="stack">
        <p>{words.tokenOnce}</p>
        <CopyField label={words.token} value={token} />
        <CopyField
          label={words.command}
          value={`OTYS_TOKEN=${token} otys bot run --server ${location.origin} -- python3 my_bot.py`}
        />
        <Button kind="primary" onClick={onClose}>
          {t().common.done}
        </Button>
      </div>
    </Dialog>
  );
}

function LabelField(props: { value: string; onChange: (label: string) => void }) {
  const words = t().bots;
  return <Field label={words.label} hint={words.labelHint} placeholder={t().common.optional} {...props} />;
}

/** Makes a call that issues a token, and shows the token. */
type Issue = (call: () => Promise<{ botToken: string }>) => Promise<void>;

function AddTokenDialog({ botId, issue, onClose }: { botId: string; issue: Issue; onClose: () => void }) {
  const words = t().bots;
  const [label, setLabel] = useState("");
  const add = useAction(() => issue(() => botAccounts.createBotToken({ botId, label })).then(onClose));
  return (
    <Dialog title={words.newToken} onClose={onClose}>
      <Form action={add} submit={words.makeToken}>
        <LabelField value={label} onChange={setLabel} />
      </Form>
    </Dialog>
  );
}

function MyBot({ bot, issue, onChange }: { bot: OwnBot; issue: Issue; onChange: () => void }) {
  const words = t().bots;
  const botId = bot.account?.id ?? "";
  const [adding, setAdding] = useState(false);
  return (
    <div class="inset stack">
      <div class="panel-head">
        <PlayerLink id={botId} name={bot.account?.name} />
        <Badge tone={bot.connected ? "good" : ""}>{bot.connected ? words.isConnected : words.notConnected}</Badge>
      </div>
      <ul class="list">
        {bot.tokens.map(({ id, label, createTime, useTime, neverUsed }) => (
          <li key={id}>
            <div class="grow list-lines">
              <bdi>{label || words.tokenOf(day(createTime))}</bdi>
              <small class="soft">{neverUsed ? words.neverUsed : words.lastUsed(day(useTime))}</small>
            </div>
            <ConfirmButton
              label={words.revoke}
              warning={words.revokeText}
              act={() => botAccounts.revokeBotToken({ botId, tokenId: id }).then(onChange)}
            />
          </li>
        ))}
      </ul>
      <div class="row">
        <Button size="small" onClick={() => setAdding(true)}>
          {words.newToken}
        </Button>
        <ConfirmButton
          label={words.delete}
          warning={words.deleteText}
          act={() => botAccounts.deleteBot({ botId }).then(onChange)}
        />
      </div>
      {adding && <AddTokenDialog botId={botId} issue={issue} onClose={() => setAdding(false)} />}
    </div>
  );
}

/** The visitor's bot accounts and their tokens. */
export function MyBots() {
  const words = t().bots;
  const mine = useLoad(listMyBots, [me.value?.id]);
  useRefresh(mine);
  const [name, setName] = useState("");
  const [token, setToken] = useState("");
  const [label, setLabel] = useState("");
  const [lost, setLost] = useState(false);
  const issue: Issue = async (call) => {
    try {
      setToken((await call()).botToken);
    } catch (error) {
      if (replyLost(error)) setLost(true);
      throw error;
    } finally {
      mine.reload();
    }
  };
  const create = useAction(async () => {
    await ensureAccount();
    // If an earlier try made the bot but its reply was lost, only a token is still needed.
    const made = lost ? (await listMyBots()).find(({ account }) => account?.name === name.trim()) : undefined;
    await issue(() =>
      made
        ? botAccounts.createBotToken({ botId: made.account?.id, label })
        : botAccounts.createBot({ name: name.trim(), tokenLabel: label }),
    );
    setName("");
    setLabel("");
  });
  return (
    <Panel title={words.mine}>
      <p class="soft">{words.howTo}</p>
      <ErrorNote error={mine.error} onRetry={mine.reload} />
      {lost && <p class="note warn">{words.tokenLost}</p>}
      {mine.data?.map((bot) => (
        <MyBot key={bot.account?.id} bot={bot} issue={issue} onChange={mine.reload} />
      ))}
      <Form action={create} submit={words.create}>
        <Field label={words.name} value={name} onChange={setName} required />
        <LabelField value={label} onChange={setLabel} />
      </Form>
      {token && <TokenDialog token={token} onClose={() => setToken("")} />}
    </Panel>
  );
}
