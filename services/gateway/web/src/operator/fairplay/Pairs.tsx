import { useLoad } from "../../api/hooks";
import type { Account } from "../../gen/otys/lobby/v1/account_pb";
import { FeedingSign, type FeedingPair } from "../../gen/otys/scoring/v1/fair_play_pb";
import { day } from "../../i18n/format";
import { Badge } from "../../ui/Page";
import { Loaded } from "../../ui/Status";
import { operator } from "../client";
import { byId } from "../Sanctions";
import { FileLink } from "../Standing";
import { t } from "./texts";
import { t as operatorTexts } from "../texts";

function Party({ id, account }: { id: string; account?: Account }) {
  return (
    <>
      <FileLink id={id} name={account?.name} />
      {account?.banned && <Badge tone="bad">{operatorTexts().operator.accounts.banned}</Badge>}
    </>
  );
}

function Pair({ pair, accounts }: { pair: FeedingPair; accounts: Record<string, Account> }) {
  const words = t().fairPlay;
  const { giverId, takerId, signs, points } = pair;
  return (
    <li>
      <div class="list-lines evidence">
        <div class="row">
          <Party id={giverId} account={accounts[giverId]} /> {words.lostTo(pair.lost, pair.games)}{" "}
          <Party id={takerId} account={accounts[takerId]} />
        </div>
        <ul class="signs">
          {signs.includes(FeedingSign.LOPSIDED) && <li>{words.lopsided(Math.round(pair.expectedLost))}</li>}
          {signs.includes(FeedingSign.DEVOTED) && <li>{words.devoted(pair.otherGames)}</li>}
          {signs.includes(FeedingSign.QUITTING) && (
            <li>{words.quitting(pair.left, pair.otherLeft, pair.otherGames)}</li>
          )}
          {pair.mutual && <li>{words.mutual}</li>}
        </ul>
        <small class="soft">
          {words.gain(points > 0 ? `+${points}` : String(points), day(pair.lastTime))}{" "}
          {signs.every((sign) => sign === FeedingSign.DEVOTED) && words.couples}
        </small>
      </div>
    </li>
  );
}

/** The pairs in which one may lose on purpose: of one account, or of the whole site. */
export function Pairs({ accountId }: { accountId?: string }) {
  const words = t().fairPlay;
  const loaded = useLoad(() => operator.listFeedingPairs(accountId ? byId(accountId) : {}), [accountId]);
  const tooFew = accountId ? words.noOwnMeetings : words.noMeetings;
  return (
    <Loaded from={loaded}>
      {({ pairs, accounts, examined }) =>
        pairs.length === 0 ? (
          <p class="soft">{examined === 0 ? tooFew : words.noPairs}</p>
        ) : (
          <ul class="list">
            {pairs.map((pair) => (
              <Pair key={pair.giverId + pair.takerId} pair={pair} accounts={accounts} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}
