import { useState } from "preact/hooks";
import { useLoad } from "../../api/hooks";
import type { AccountFile } from "../../gen/otys/lobby/v1/operator_accounts_pb";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import { Panel } from "../../ui/Page";
import { Loaded } from "../../ui/Status";
import { isOperator, operator } from "../client";
import { byId } from "../Sanctions";
import { Details, Summary } from "./Comparison";
import { isMeasuring, PlayerCount, useUntilMeasured } from "./findings";
import { Pairs } from "./Pairs";
import { t } from "./texts";

function Turns({ accountId, detailed }: { accountId: string; detailed: boolean }) {
  const [players, setPlayers] = useState(0);
  const loaded = useLoad(() => operator.compareTurns({ ...byId(accountId), players }), [accountId, players]);
  const comparison = loaded.data?.comparison;
  useUntilMeasured(loaded, comparison !== undefined && isMeasuring(comparison));
  return (
    <>
      {detailed && <PlayerCount value={comparison?.players ?? players} onChange={setPlayers} />}
      <Loaded from={loaded}>
        {() =>
          comparison && (
            <>
              <Summary comparison={comparison} />
              {detailed && <Details comparison={comparison} />}
            </>
          )
        }
      </Loaded>
    </>
  );
}

/** An operator may also look at their own account, on which they cannot act. */
const mayExamine = ({ account, actionable }: AccountFile) =>
  actionable || (isOperator() && !account?.deleted && account?.kind !== AccountKind.HOUSE_BOT);

function Evidence({ file: { account }, detailed }: { file: AccountFile; detailed: boolean }) {
  const words = t().fairPlay;
  const Heading = detailed ? "h3" : "h4";
  if (!account) return null;
  return (
    <>
      {!account.bot && (
        <>
          <Heading>{words.turns}</Heading>
          <Turns accountId={account.id} detailed={detailed} />
        </>
      )}
      <Heading>{words.pairs}</Heading>
      <Pairs accountId={account.id} />
      <small class="soft">{words.noProof}</small>
    </>
  );
}

export function AccountEvidence({ file }: { file: AccountFile }) {
  if (!mayExamine(file)) return null;
  return (
    <Panel title={t().fairPlay.title}>
      <Evidence file={file} detailed />
    </Panel>
  );
}

/** The short form, on a report of cheating. */
export function ReportEvidence({ file }: { file: AccountFile }) {
  if (!mayExamine(file)) return null;
  return (
    <div class="stack report-evidence">
      <Evidence file={file} detailed={false} />
      <a href={`/moderate/${file.account?.id}`}>{t().fairPlay.allEvidence}</a>
    </div>
  );
}
