import { useState } from "preact/hooks";
import { botAccounts } from "../api/clients";
import { useAction, useLoad, useRefresh } from "../api/hooks";
import { ensureAccount, me } from "../api/session";
import type { OwnBot } from "../gen/otys/lobby/v1/bot_account_service_pb";
import { t } from "../i18n";
import { ConfirmButton } from "../ui/ConfirmButton";
import { Field, Form } from "../ui/forms";
import { Badge, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { listMyBots } from "./seatable";
import { LabelField, Tokens, useIssue, type Issue } from "./Tokens";

async function createToken(botId: string | undefined, label: string): Promise<string> {
  return (await botAccounts.createBotToken({ botId, label })).botToken;
}

function MyBot({ bot, issue, onChange }: { bot: OwnBot; issue: Issue; onChange: () => void }) {
  const words = t().bots;
  const botId = bot.account?.id ?? "";
  return (
    <div class="inset stack">
      <div class="panel-head">
        <PlayerLink id={botId} name={bot.account?.name} />
        <Badge tone={bot.connected ? "good" : ""}>{bot.connected ? words.isConnected : words.notConnected}</Badge>
      </div>
      <Tokens
        tokens={bot.tokens}
        add={(label) => issue(() => createToken(botId, label))}
        revoke={(tokenId) => botAccounts.revokeBotToken({ botId, tokenId }).then(onChange)}
      >
        <ConfirmButton
          label={words.delete}
          warning={words.deleteText}
          act={() => botAccounts.deleteBot({ botId }).then(onChange)}
        />
      </Tokens>
    </div>
  );
}

/** The visitor's bot accounts and their tokens. */
export function MyBots() {
  const words = t().bots;
  const mine = useLoad(listMyBots, [me.value?.id]);
  useRefresh(mine);
  const [name, setName] = useState("");
  const [label, setLabel] = useState("");
  const { issue, lost, shown } = useIssue(mine.reload);
  const create = useAction(async () => {
    await ensureAccount();
    // If an earlier try made the bot but its reply was lost, only a token is still needed.
    const made = lost ? (await listMyBots()).find(({ account }) => account?.name === name.trim()) : undefined;
    await issue(async () =>
      made
        ? createToken(made.account?.id, label)
        : (await botAccounts.createBot({ name: name.trim(), tokenLabel: label })).botToken,
    );
    setName("");
    setLabel("");
  });
  return (
    <Panel title={words.mine}>
      <p class="soft">{words.howTo}</p>
      <ErrorNote error={mine.error} onRetry={mine.reload} />
      {shown}
      {mine.data?.map((bot) => (
        <MyBot key={bot.account?.id} bot={bot} issue={issue} onChange={mine.reload} />
      ))}
      <Form action={create} submit={words.create}>
        <Field label={words.name} value={name} onChange={setName} required />
        <LabelField value={label} onChange={setLabel} />
      </Form>
    </Panel>
  );
}
