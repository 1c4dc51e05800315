import { me } from "../api/session";
import { DailyOutcome, type GetDailyResponse } from "../gen/otys/practice/v1/practice_service_pb";
import { t } from "../i18n";
import { queryValue, setQuery } from "../router";
import { Choice } from "../ui/forms";
import { Panel, Rank } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { PlayerLink } from "../ui/players";
import { outcomeText } from "./daily";
import { practice } from "./status";

export function DailyTable({ daily: { day, players } }: { daily: GetDailyResponse }) {
  const words = t().daily;
  const friends = Boolean(me.value && queryValue("friends"));
  const load = async (pageToken: string) => {
    const { tries, nextPageToken } = await practice.getDailyTable({ day, friends, pageToken });
    return { items: tries, nextPageToken };
  };
  return (
    <Panel title={words.table}>
      {me.value && (
        <Choice
          label={words.among}
          value={friends}
          onChange={(value) => setQuery({ friends: value ? "1" : "" })}
          options={[
            { value: false, label: words.everyone },
            { value: true, label: t().friends.title },
          ]}
        />
      )}
      <Paged key={[day, friends, players].join()} load={load} empty={friends ? words.noFriends : words.nobody}>
        {(each) => (
          <li key={each.accountId} class="daily-line" aria-current={each.accountId === me.value?.id || undefined}>
            <Rank rank={each.rank} medals={each.outcome === DailyOutcome.WON ? 3 : 0} />
            <div>
              <PlayerLink id={each.accountId} />
              <small class={each.outcome === DailyOutcome.WON ? "won" : "soft"}>{outcomeText(each)}</small>
            </div>
          </li>
        )}
      </Paged>
      <small class="soft">{words.order}</small>
    </Panel>
  );
}
