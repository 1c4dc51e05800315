import { useAction, useLoad } from "../api/hooks";
import { LeagueState, type League } from "../gen/otys/lobby/v1/league_pb";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Panel } from "../ui/Page";
import { ErrorNote } from "../ui/Status";
import { leagues } from "./client";
import { LeagueLine } from "./LeagueLine";

const pageSize = 4;

function NextStep({ league, onChange }: { league: League; onChange: () => void }) {
  const { id: leagueId, yourPart, state, closed } = league;
  const stay = useAction(() => leagues.joinLeague({ leagueId }).then(onChange));
  return (
    <>
      <div class="row">
        {state === LeagueState.RUNNING && yourPart?.tournamentId && (
          <a class="button small" href={`/tournament/${yourPart.tournamentId}`}>
            {t().leagues.yourGames}
          </a>
        )}
        {yourPart && !yourPart.member && !closed && (
          <Button size="small" kind="primary" busy={stay.busy} onClick={stay.run}>
            {t().leagues.sameAgain}
          </Button>
        )}
      </div>
      <ErrorNote error={stay.error} />
    </>
  );
}

/** The leagues that the visitor runs or has a part in. Without any, it takes no room. */
export function MyLeagues({ accountId }: { accountId: string }) {
  const mine = useLoad(() => leagues.listLeagues({ mine: true, pageSize }), [accountId]);
  if (!mine.data?.leagues.length) return null;
  return (
    <Panel title={t().leagues.title} actions={<a href="/leagues">{t().leagues.all}</a>}>
      <ul class="list">
        {mine.data.leagues.map((league) => (
          <LeagueLine key={league.id} league={league}>
            <NextStep league={league} onChange={mine.reload} />
          </LeagueLine>
        ))}
      </ul>
    </Panel>
  );
}
