import type { OperatorAction } from "../gen/otys/lobby/v1/operator_service_pb";
import { dayAndTime } from "../i18n/format";
import { Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { operator } from "./client";
import { t } from "./texts";

interface Entry {
  entry: OperatorAction;
  names: Record<string, string>;
}

function Subject({ entry: { action, subject }, names }: Entry) {
  if (subject in names) {
    return (
      <a href={`/moderate/${subject}`}>
        <bdi>{names[subject] || t().common.deletedPlayer}</bdi>
      </a>
    );
  }
  if (action === "abort-match" || action === "void-result")
    return <a href={`/match/${subject}`}>{t().operator.reports.game}</a>;
  // The id of a report or an invitation says nothing to people.
  return /-report$|invite$/.test(action) ? null : <bdi>{subject}</bdi>;
}

function detailText({ action, detail }: OperatorAction): string {
  const words = t().operator;
  const roles: Partial<Record<string, string>> = words.roles;
  if (action === "ban") return detail && words.accounts.nameHidden;
  if (action === "house-bot add") return `${words.houseBots.rating}: ${detail}`;
  const [, after] = (action.startsWith("webhook") && /^--after (.+)/.exec(detail)) || [];
  if (after) return after === "latest" ? words.log.fromThen : words.log.afterResult(after);
  return (action === "role" && roles[detail]) || detail;
}

function Line({ entry, names, withSubject }: Entry & { withSubject: boolean }) {
  const { log: words, until } = t().operator;
  const { action, actorId, reason, time, endTime } = entry;
  const actions: Partial<Record<string, string>> = words.actions;
  const [command = action] = action.split(" ");
  const actor = actorId ? names[actorId] || t().common.deletedPlayer : words.terminal;
  const details = [detailText(entry), endTime && until(dayAndTime(endTime))].filter(Boolean).join(" · ");
  return (
    <li>
      <div class="grow list-lines">
        <span>
          <b>{actions[action] ?? actions[command] ?? action}</b>{" "}
          {withSubject && <Subject entry={entry} names={names} />}
        </span>
        {details && <bdi>{details}</bdi>}
        {reason && <q>{reason}</q>}
        <small class="soft">
          {dayAndTime(time)} · {words.by(actor)}
        </small>
      </div>
    </li>
  );
}

/** The log, or the entries about one subject. */
export function LogEntries({ subject }: { subject?: string }) {
  const load = async (pageToken: string) => {
    const { actions, names, nextPageToken } = await operator.listActions({ subject, pageSize: 20, pageToken });
    return { items: actions.map((entry) => ({ entry, names })), nextPageToken };
  };
  return (
    <Paged load={load} empty={t().operator.log.none}>
      {(item) => <Line {...item} withSubject={!subject} />}
    </Paged>
  );
}

export function LogSection() {
  return (
    <Panel>
      <LogEntries />
    </Panel>
  );
}
