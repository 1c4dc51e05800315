import "../talk/talk.css";
import { nameOf } from "../api/accounts";
import { useLoad } from "../api/hooks";
import { classes } from "../game/classes";
import {
  ReportKind,
  ReportReason,
  ReportState,
  type Evidence,
  type Report,
} from "../gen/otys/lobby/v1/report_service_pb";
import { dayAndTime, timeOrDay } from "../i18n/format";
import { reasonText } from "../reports/reasons";
import { remarkText } from "../talk/phrases";
import { Badge } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { operator } from "./client";
import { LoggedAction } from "./controls";
import { ReportEvidence } from "./fairplay/AccountEvidence";
import { GameAction } from "./Games";
import { byId, Sanctions } from "./Sanctions";
import { FileLink, Standing } from "./Standing";
import { t } from "./texts";

function Remarks({ evidence: { remarks, names } }: { evidence: Evidence }) {
  return (
    <div>
      {remarks.map((remark) => (
        <p key={remark.number} class={classes("remark", { reported: remark === remarks.at(-1) })}>
          <small>{timeOrDay(remark.time)}</small> <bdi class="remark-name">{names[remark.accountId]}</bdi>{" "}
          <bdi class="remark-text">{remarkText(remark)}</bdi>
        </p>
      ))}
    </div>
  );
}

function Game({ evidence: { match, names, round, result }, open }: { evidence: Evidence; open: boolean }) {
  const words = t().operator.reports;
  if (!match) return null;
  const players = match.players.map(({ accountId, label }) => label || names[accountId] || t().common.deletedPlayer);
  return (
    <div class="note">
      <div class="list-lines">
        <a class="list-link" href={`/match/${match.matchId}`}>
          {players.join(" – ")}
        </a>
        <small class="soft">{result ? `${words.ended}: ${result.prestige.join(" – ")}` : words.running(round)}</small>
      </div>
      {open && <GameAction matchId={match.matchId} />}
    </div>
  );
}

/** The reported account as it is now, with the means to act on it. */
function Reported({ report: { accountId, evidence, reason }, open }: { report: Report; open: boolean }) {
  const loaded = useLoad(() => operator.inspectAccount(byId(accountId)), [accountId]);
  const file = loaded.data?.file;
  return (
    <>
      <div class="row">
        <FileLink id={accountId} name={file?.account?.name ?? evidence?.names[accountId]} />
        {file && <Standing file={file} />}
      </div>
      <ErrorNote error={loaded.error} onRetry={loaded.reload} />
      {file && open && reason === ReportReason.CHEATING && <ReportEvidence file={file} />}
      {file && open && <Sanctions file={file} onDone={loaded.reload} />}
    </>
  );
}

function Outcome({ report: { state, closerId, closeTime, note } }: { report: Report }) {
  const { reports: words, log } = t().operator;
  const upheld = state === ReportState.UPHELD;
  return (
    <p class="soft">
      <Badge tone={upheld ? "good" : ""}>{upheld ? words.upheld : words.dismissed}</Badge>{" "}
      {log.by(closerId ? nameOf(closerId) : log.terminal)} · {dayAndTime(closeTime)} {note && <q>{note}</q>}
    </p>
  );
}

interface Props {
  report: Report;
  /** False on the account's own page, which has its standing and the actions already. */
  withAccount: boolean;
  onClosed: () => void;
}

export function ReportCard({ report, withAccount, onClosed }: Props) {
  const words = t().operator.reports;
  const { id: reportId, kind, evidence, accountId, reporterId } = report;
  if (!evidence) return null;
  const open = report.state === ReportState.OPEN;
  const about = kind === ReportKind.NAME ? words.name : kind === ReportKind.MESSAGE ? words.message : words.game;
  const close = (upheld: boolean) => (reason: string) =>
    operator.closeReport({ reportId, upheld, reason }).then(onClosed);
  return (
    <article class="inset stack report">
      <div class="card-head">
        <h3>
          {about} · {reasonText(report.reason)}
        </h3>
        <small>{timeOrDay(report.createTime)}</small>
      </div>
      {kind === ReportKind.NAME && (
        <p class="remark is-reported">
          <span class="remark-name">{words.nameThen}</span> <bdi class="remark-text">{evidence.names[accountId]}</bdi>
        </p>
      )}
      {kind === ReportKind.MESSAGE && <Remarks evidence={evidence} />}
      <Game evidence={evidence} open={open} />
      <p class="soft">
        {words.by}{" "}
        <a href={`/moderate/${reporterId}`}>
          <bdi>{evidence.names[reporterId]}</bdi>
        </a>
        {report.comment && (
          <>
            : <q>{report.comment}</q>
          </>
        )}
      </p>
      {withAccount && <Reported report={report} open={open} />}
      <hr />
      {open ? (
        <div class="row">
          <LoggedAction label={words.uphold} text={words.upholdText} act={close(true)} />
          <LoggedAction label={words.dismiss} text={words.dismissText} act={close(false)} />
        </div>
      ) : (
        <Outcome report={report} />
      )}
    </article>
  );
}
