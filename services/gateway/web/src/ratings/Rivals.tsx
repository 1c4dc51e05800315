import { nameOf } from "../api/accounts";
import { scoring } from "../api/clients";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import type { HeadToHead } from "../gen/otys/scoring/v1/profile_pb";
import { t } from "../i18n";
import { setQuery } from "../router";
import { Button } from "../ui/Button";
import { Empty, Panel } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { Banned } from "./Banned";

function Rival({ record: { opponent, ahead, tied, behind } }: { record: HeadToHead }) {
  if (!opponent) return null;
  return (
    <li>
      <div class="grow list-lines">
        <span class="row">
          <PlayerLink id={opponent.accountId} name={opponent.name} /> <Banned player={opponent} />
        </span>
        <span class="balance" aria-hidden="true">
          {[ahead, tied, behind].map((count, index) => (
            <i key={index} style={{ flexGrow: count }} />
          ))}
        </span>
        <small class="soft">{t().profile.balance(ahead, tied, behind)}</small>
      </div>
      <Button size="small" kind="quiet" onClick={() => setQuery({ against: opponent.accountId })}>
        {t().leaderboards.games}{" "}
        <span class="visually-hidden">{t().profile.against(nameOf(opponent.accountId, opponent.name))}</span>
      </Button>
    </li>
  );
}

/** An account's record against the visitor, and against those whom it meets most. */
export function Rivals({ accountId, rivals }: { accountId: string; rivals: HeadToHead[] }) {
  const opponentId = me.value?.id === accountId ? undefined : me.value?.id;
  const withMe = useLoad(
    async () => (opponentId ? (await scoring.getHeadToHead({ accountId, opponentId })).headToHead : undefined),
    [accountId, opponentId],
  ).data;
  const records = [
    ...(withMe ? [withMe] : []),
    ...rivals.filter((rival) => rival.opponent?.accountId !== withMe?.opponent?.accountId),
  ];
  const met = records.filter(({ ahead, tied, behind }) => ahead + tied + behind > 0);
  return (
    <Panel title={t().profile.headToHead}>
      {met.length === 0 && <Empty text={t().profile.noRivals} />}
      <ul class="list">
        {met.map((record) => (
          <Rival key={record.opponent?.accountId} record={record} />
        ))}
      </ul>
    </Panel>
  );
}
