import { useState } from "preact/hooks";
import { useLoad } from "../../api/hooks";
import type { TurnComparison } from "../../gen/otys/scoring/v1/fair_play_pb";
import { percent } from "../../i18n/format";
import { Empty, Panel } from "../../ui/Page";
import { Loaded } from "../../ui/Status";
import { operator } from "../client";
import { FileLink } from "../Standing";
import {
  agreement,
  Doubts,
  FindingBadge,
  isCompared,
  isMeasuring,
  PlayerCount,
  Progress,
  useUntilMeasured,
} from "./findings";
import { Pairs } from "./Pairs";
import { t } from "./texts";

function TopPlayer({ comparison, name }: { comparison: TurnComparison; name?: string }) {
  const { accountId, rating, finding, tally, usualAgreement } = comparison;
  return (
    <li>
      <div class="list-lines evidence">
        <div class="row">
          <FileLink id={accountId} name={name} /> <span class="soft">{rating}</span> <FindingBadge finding={finding} />
        </div>
        {isMeasuring(comparison) && <Progress comparison={comparison} />}
        {isCompared(comparison) && (
          <small class="soft">{t().fairPlay.short(percent(agreement(tally)), percent(usualAgreement))}</small>
        )}
        <Doubts comparison={comparison} />
      </div>
    </li>
  );
}

function TopPlayers() {
  const words = t().fairPlay;
  const [players, setPlayers] = useState(2);
  const loaded = useLoad(() => operator.compareTopPlayers({ players }), [players]);
  const measuring = loaded.data?.comparisons.some(isMeasuring) ?? false;
  useUntilMeasured(loaded, measuring);
  return (
    <Panel title={words.top}>
      <p class="soft">{words.topText}</p>
      <PlayerCount value={players} onChange={setPlayers} />
      {measuring && <small role="status">{words.patience}</small>}
      <Loaded from={loaded}>
        {({ comparisons, accounts }) =>
          comparisons.length === 0 ? (
            <Empty text={words.nobodyRanked} />
          ) : (
            <ul class="list">
              {comparisons.map((each) => (
                <TopPlayer key={each.accountId} comparison={each} name={accounts[each.accountId]?.name} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function FairPlaySection() {
  const words = t().fairPlay;
  return (
    <>
      <p class="note">{words.noProof}</p>
      <TopPlayers />
      <Panel title={words.pairs}>
        <Pairs />
      </Panel>
    </>
  );
}
