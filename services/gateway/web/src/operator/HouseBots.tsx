import { useState } from "preact/hooks";
import { useAction, useLoad, useRefresh } from "../api/hooks";
import { Tokens, useIssue, type Issue } from "../bots/Tokens";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import type { AddedHouseBot } from "../gen/otys/lobby/v1/operator_house_bots_pb";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, Form } from "../ui/forms";
import { Badge, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { Loaded } from "../ui/Status";
import { operator } from "./client";
import { LoggedAction } from "./controls";
import { SectionCard, type CardProps } from "./SectionCard";
import { t } from "./texts";

interface Settings {
  name: string;
  rating: number;
  description: string;
}

interface FormProps {
  /** The bot that is changed, unless it is a new one. */
  bot?: Account;
  submit: string;
  save: (settings: Settings) => Promise<unknown>;
}

function SettingsForm({ bot, submit, save }: FormProps) {
  const words = t().operator.houseBots;
  const [name, setName] = useState(bot?.name ?? "");
  const [rating, setRating] = useState(String(bot?.fixedRating ?? ""));
  const [description, setDescription] = useState(bot?.description ?? "");
  const action = useAction(() => save({ name: name.trim(), rating: Number(rating), description }));
  return (
    <Form action={action} submit={submit}>
      <Field label={words.name} required value={name} onChange={setName} />
      <Field
        type="number"
        label={words.rating}
        hint={bot ? words.changeHint : words.ratingHint}
        required
        min={100}
        max={4000}
        value={rating}
        onChange={setRating}
      />
      <Field label={words.description} maxLength={200} value={description} onChange={setDescription} />
    </Form>
  );
}

function HouseBot({ bot, issue, onChange }: { bot: AddedHouseBot; issue: Issue; onChange: () => void }) {
  const words = t().operator.houseBots;
  const [changing, setChanging] = useState(false);
  const close = () => setChanging(false);
  if (!bot.account) return null;
  const { id: account, name, fixedRating, description } = bot.account;
  const save = (settings: Settings) =>
    operator
      .updateHouseBot({ account, ...settings })
      .then(onChange)
      .then(close);
  return (
    <Panel>
      <div class="panel-head">
        <PlayerLink id={account} name={name} />
        {bot.workers ? <Badge tone="good">{words.online}</Badge> : <Badge tone="bad">{words.offline}</Badge>}
      </div>
      <div class="list-lines">
        <small class="soft">
          {words.rating}: {fixedRating}
        </small>
        {description && <bdi>{description}</bdi>}
        {bot.workers > 0 && <span>{words.workers(bot.workers, bot.playing)}</span>}
      </div>
      {!bot.workers && <p class="note warn">{words.noWorkers}</p>}
      <Tokens
        tokens={bot.tokens}
        add={(label) => issue(async () => (await operator.createHouseBotToken({ account, label })).token)}
        revoke={(tokenId) => operator.revokeHouseBotToken({ account, tokenId }).then(onChange)}
      >
        <Button size="small" onClick={() => setChanging(true)}>
          {words.change}
        </Button>
        <LoggedAction
          label={words.remove}
          text={words.removeText}
          act={(reason) => operator.removeHouseBot({ account, reason }).then(onChange)}
        />
      </Tokens>
      {changing && (
        <Dialog title={words.change} onClose={close}>
          <SettingsForm bot={bot.account} submit={t().common.save} save={save} />
        </Dialog>
      )}
    </Panel>
  );
}

function useHouseBots() {
  const listed = useLoad(() => operator.listHouseBots({}), []);
  useRefresh(listed);
  return listed;
}

/** It counts those that no worker plays. */
export function HouseBotsCard({ section }: CardProps) {
  const offline = useHouseBots().data?.bots.filter(({ workers }) => !workers).length;
  return <SectionCard section={section} badge={offline ? t().operator.houseBots.offlineCount(offline) : undefined} />;
}

export function HouseBotsSection() {
  const words = t().operator.houseBots;
  const listed = useHouseBots();
  const { issue, shown } = useIssue(listed.reload);
  const [added, setAdded] = useState(0);
  const add = async (settings: Settings) => {
    await issue(async () => (await operator.addHouseBot(settings)).token);
    setAdded((count) => count + 1);
  };
  return (
    <>
      {shown}
      <Loaded from={listed}>
        {({ bots }) =>
          bots.map((bot) => <HouseBot key={bot.account?.id} bot={bot} issue={issue} onChange={listed.reload} />)
        }
      </Loaded>
      <Panel title={words.add}>
        <p class="soft">{words.how}</p>
        <SettingsForm key={added} submit={words.add} save={add} />
      </Panel>
    </>
  );
}
