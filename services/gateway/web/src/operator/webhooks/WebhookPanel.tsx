import { useState } from "preact/hooks";
import { useAction } from "../../api/hooks";
import {
  WebhookProblem,
  WebhookState,
  type Webhook,
  type WebhookFailure,
} from "../../gen/otys/lobby/v1/operator_webhooks_pb";
import { dayAndTime } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Form } from "../../ui/forms";
import { Badge, Panel } from "../../ui/Page";
import { ErrorNote } from "../../ui/Status";
import { operator } from "../client";
import { LoggedAction } from "../controls";
import { afterOf, formName, SettingsFields, StartFields, type Settings, type Start } from "./fields";
import { t } from "./texts";

function causeOf({ problem, status }: WebhookFailure): string {
  const words = t().webhooks.problems;
  return {
    [WebhookProblem.UNSPECIFIED]: words.connection,
    [WebhookProblem.STATUS]: words.status(status),
    [WebhookProblem.TIMEOUT]: words.timeout,
    [WebhookProblem.HOST]: words.host,
    [WebhookProblem.CERTIFICATE]: words.certificate,
    [WebhookProblem.CONNECTION]: words.connection,
    [WebhookProblem.PRIVATE]: words.private,
  }[problem];
}

function StateBadge({ state }: { state: WebhookState }) {
  const words = t().webhooks;
  if (state === WebhookState.STOPPED) return <Badge tone="bad">{words.stopped}</Badge>;
  if (state === WebhookState.RETRYING) return <Badge tone="lit">{words.retrying}</Badge>;
  return state === WebhookState.PAUSED ? <Badge>{words.paused}</Badge> : <Badge tone="good">{words.running}</Badge>;
}

const rests = ({ state }: Webhook) => state === WebhookState.PAUSED || state === WebhookState.STOPPED;

function Progress({ hook, settings }: { hook: Webhook; settings: Settings }) {
  const words = t().webhooks;
  const { host, state, cursor, deliveredCursor, deliverTime, lastFailure, nextTryTime } = hook;
  const sends = [
    host,
    formName(settings.form),
    settings.records && words.records,
    settings.minPeople > 0 && words.people(settings.minPeople),
    settings.ratedOnly && words.ratedOnly,
    settings.tournamentsOnly && words.tournamentsOnly,
  ];
  return (
    <>
      <div class="list-lines">
        <small class="soft">{sends.filter(Boolean).join(" · ")}</small>
        <span>{deliverTime ? words.delivered(deliveredCursor, dayAndTime(deliverTime)) : words.nothingYet}</span>
        {lastFailure && (
          <span class={state === WebhookState.RUNNING ? "soft" : undefined}>
            {words.failed(lastFailure.cursor, dayAndTime(lastFailure.time), causeOf(lastFailure))}
          </span>
        )}
        {nextTryTime && <span>{words.nextTry(dayAndTime(nextTryTime))}</span>}
        {rests(hook) && <span>{words.goesOn(cursor)}</span>}
      </div>
      {state === WebhookState.STOPPED && <p class="note warn">{words.stoppedText}</p>}
    </>
  );
}

function ResumeForm({ hook: { name, cursor, state, lastFailure }, onDone }: { hook: Webhook; onDone: () => void }) {
  const [start, setStart] = useState<Start>({
    from: state === WebhookState.RUNNING ? "number" : "stop",
    number: cursor,
    refused: state === WebhookState.RETRYING || state === WebhookState.STOPPED ? lastFailure?.cursor : undefined,
  });
  const action = useAction(() => operator.resumeWebhook({ name, after: afterOf(start) }).then(onDone));
  return (
    <Form action={action} submit={t().webhooks.resume}>
      <StartFields resumes value={start} onChange={setStart} />
    </Form>
  );
}

function ChangeForm({ name, saved, onDone }: { name: string; saved: Settings; onDone: () => void }) {
  const words = t().webhooks;
  const [url, setUrl] = useState("");
  const [settings, setSettings] = useState(saved);
  const action = useAction(() => operator.updateWebhook({ name, url: url.trim(), settings }).then(onDone));
  return (
    <Form action={action} submit={t().common.save}>
      <Field label={words.address} hint={words.keepAddress} value={url} onChange={setUrl} />
      <SettingsFields value={settings} onChange={setSettings} />
    </Form>
  );
}

interface Props {
  hook: Webhook;
  onChange: () => void;
  onSecret: (secret: string) => void;
}

export function WebhookPanel({ hook, onChange, onSecret }: Props) {
  const words = t().webhooks;
  const { name, settings } = hook;
  const [open, setOpen] = useState<"resume" | "change">();
  const [tested, setTested] = useState<{ failure?: WebhookFailure }>();
  const close = () => setOpen(undefined);
  const changed = () => {
    close();
    setTested(undefined);
    onChange();
  };
  const test = useAction(async () => {
    setTested(undefined);
    setTested(await operator.testWebhook({ name }));
  });
  const pause = useAction(() => operator.pauseWebhook({ name }).then(changed));
  if (!settings) return null;
  const resume = rests(hook) ? words.resume : hook.state === WebhookState.RETRYING ? words.tryNow : words.sendAgain;
  return (
    <Panel title={name} actions={<StateBadge state={hook.state} />}>
      <Progress hook={hook} settings={settings} />
      <div class="row">
        <Button size="small" kind={rests(hook) ? "primary" : undefined} onClick={() => setOpen("resume")}>
          {resume}
        </Button>
        {!rests(hook) && (
          <Button size="small" busy={pause.busy} onClick={() => pause.run()}>
            {words.pause}
          </Button>
        )}
        <Button size="small" busy={test.busy} onClick={() => test.run()}>
          {words.test}
        </Button>
        <Button size="small" onClick={() => setOpen("change")}>
          {words.change}
        </Button>
        <LoggedAction
          label={words.newSecret}
          text={words.newSecretText}
          act={async (reason) => onSecret((await operator.renewWebhookSecret({ name, reason })).secret)}
        />
        <LoggedAction
          label={words.remove}
          text={words.removeText}
          act={(reason) => operator.removeWebhook({ name, reason }).then(onChange)}
        />
      </div>
      {tested && (
        <p role="status" class={tested.failure ? "note warn" : "note"}>
          {tested.failure ? words.notArrived(causeOf(tested.failure)) : words.arrived}
        </p>
      )}
      <ErrorNote error={test.error ?? pause.error} />
      {open === "resume" && (
        <Dialog title={resume} onClose={close}>
          <ResumeForm hook={hook} onDone={changed} />
        </Dialog>
      )}
      {open === "change" && (
        <Dialog title={words.change} onClose={close}>
          <ChangeForm name={name} saved={settings} onDone={changed} />
        </Dialog>
      )}
    </Panel>
  );
}
