import { useState } from "preact/hooks";
import { useLoad } from "../api/hooks";
import { Role } from "../gen/otys/lobby/v1/account_pb";
import type { AccountFile } from "../gen/otys/lobby/v1/operator_accounts_pb";
import { day, dayAndTime } from "../i18n/format";
import { Page, Panel } from "../ui/Page";
import { Avatar, PlayerLink } from "../ui/players";
import { LoadedPage } from "../ui/Status";
import { ChangeRole, Organiser, ResetPassword } from "./Appointments";
import { isOperator, operator } from "./client";
import { AccountEvidence } from "./fairplay/AccountEvidence";
import { GameList } from "./Games";
import { BackLink, Gate } from "./Gate";
import { LogEntries } from "./Log";
import { ReportList } from "./Reports";
import { byId, Sanctions } from "./Sanctions";
import { AccountRow, Standing } from "./Standing";
import { t } from "./texts";

function Actions({ file, onDone }: { file: AccountFile; onDone: () => void }) {
  const words = t().operator.accounts;
  const { account, actionable, useTime } = file;
  if (!account) return null;
  const facts = [
    account.createTime && t().profile.since(day(account.createTime)),
    useTime && words.seen(dayAndTime(useTime)),
  ];
  return (
    <Panel title={words.actions} actions={<a href={`/player/${account.id}`}>{t().account.profile}</a>}>
      <Standing file={file} />
      <small class="soft">{facts.filter(Boolean).join(" · ")}</small>
      {account.authorId && (
        <p class="row">
          {t().profile.author} <PlayerLink id={account.authorId} />
        </p>
      )}
      {!actionable && <p class="soft">{words.outOfReach}</p>}
      <Sanctions file={file} onDone={onDone} />
      {!account.bot && !account.deleted && (
        <div class="row">
          {actionable && <ResetPassword account={account} onDone={onDone} />}
          {account.role !== Role.OPERATOR && <Organiser account={account} onDone={onDone} />}
          {actionable && isOperator() && <ChangeRole account={account} onDone={onDone} />}
        </div>
      )}
    </Panel>
  );
}

function File({ accountId }: { accountId: string }) {
  const words = t().operator;
  const loaded = useLoad(() => operator.inspectAccount(byId(accountId)), [accountId]);
  const [actionsTaken, setActionsTaken] = useState(0);
  const onDone = () => {
    loaded.reload();
    setActionsTaken((count) => count + 1);
  };
  return (
    <LoadedPage from={loaded}>
      {({ file, bots }) =>
        file && (
          <Page
            title={file.account?.name || t().common.deletedPlayer}
            lead={<BackLink />}
            art={<Avatar id={accountId} large />}
            narrow
          >
            <Actions file={file} onDone={onDone} />
            <Panel title={words.reports.title}>
              <ReportList accountId={accountId} />
            </Panel>
            <AccountEvidence file={file} />
            <Panel title={words.accounts.history}>
              <LogEntries key={actionsTaken} subject={accountId} />
            </Panel>
            {bots.length > 0 && (
              <Panel title={words.accounts.bots}>
                <ul class="list">
                  {bots.map((bot) => (
                    <AccountRow key={bot.account?.id} file={bot} />
                  ))}
                </ul>
              </Panel>
            )}
            <Panel title={words.games.title}>
              <GameList accountId={accountId} />
            </Panel>
          </Page>
        )
      }
    </LoadedPage>
  );
}

/** All that moderators know of one account, and all that they can do to it. */
export function AccountPage({ accountId }: { accountId: string }) {
  return (
    <Gate>
      <File accountId={accountId} />
    </Gate>
  );
}
