import { useState } from "preact/hooks";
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

interface BotProps {
  bot: OwnBot;
  onToken: (token: string) => void;
  onChange: () => void;
}

function MyBot({ bot, onToken, onChange }: BotProps) {
  const words = t().bots;
  const botId = bot.account?.id ?? "";
  const addToken = useAction(async () => onToken((await botAccounts.createBotToken({ botId })).botToken));
  return (
    <div class="inset stack">
      <div class="panel-head">
        <PlayerLink id={botId} name={bot.account?.name} />
        <Badge tone={bot.connected ? "good" : ""}>{bot.connected ? words.isConnected : words.notConnected}</Badge>
      </div>
      <ul class="list">
        {bot.tokens.map(({ id, label, createTime, useTime }) => (
          <li key={id}>
            <div class="grow list-lines">
              <bdi>{label || words.tokenOf(day(createTime))}</bdi>
              <small class="soft">{words.lastUsed(day(useTime ?? createTime))}</small>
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
        <Button size="small" busy={addToken.busy} onClick={addToken.run}>
          {words.newToken}
        </Button>
        <ConfirmButton
          label={words.delete}
          warning={words.deleteText}
          act={() => botAccounts.deleteBot({ botId }).then(onChange)}
        />
      </div>
      <ErrorNote error={addToken.error} />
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
  const showToken = (secret: string) => {
    setToken(secret);
    mine.reload();
  };
  const create = useAction(async () => {
    await ensureAccount();
    showToken((await botAccounts.createBot({ name: name.trim() })).botToken);
    setName("");
  });
  return (
    <Panel title={words.mine}>
      <p class="soft">{words.howTo}</p>
      <ErrorNote error={mine.error} onRetry={mine.reload} />
      {mine.data?.map((bot) => (
        <MyBot key={bot.account?.id} bot={bot} onToken={showToken} onChange={mine.reload} />
      ))}
      <Form action={create} submit={words.create}>
        <Field label={words.name} value={name} onChange={setName} required />
      </Form>
      {token && <TokenDialog token={token} onClose={() => setToken("")} />}
    </Panel>
  );
}
