import { useWatch } from "../api/hooks";
import { me } from "../api/session";
import { MatchService } from "../gen/otys/rules/v1/match_service_pb";
import { t } from "../i18n";
import { Empty, Panel } from "../ui/Page";
import { Loaded } from "../ui/Status";
import { MatchCard } from "./MatchCard";

const maxShown = 4;

export function GamesToWatch() {
  const running = useWatch(MatchService.method.watchNewestMatches, {});
  const ofOthers = running.data?.matches.filter(
    ({ info }) => !info?.players.some((each) => each.accountId === me.value?.id),
  );
  return (
    <Panel title={t().home.watch}>
      <Loaded from={{ ...running, data: ofOthers }}>
        {(found) =>
          found.length === 0 ? (
            <Empty text={t().home.nothingToWatch} />
          ) : (
            <ul class="cards">
              {found.slice(0, maxShown).map((match) => (
                <MatchCard key={match.info?.matchId} match={match} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Panel>
  );
}
