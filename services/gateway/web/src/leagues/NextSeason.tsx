import { LeagueMove } from "../gen/otys/lobby/v1/league_news_pb";
import { LeagueState, type League, type LeagueMember } from "../gen/otys/lobby/v1/league_pb";
import { t } from "../i18n";
import { Badge, Empty, Panel } from "../ui/Page";
import { Entrant, MoveMark } from "./Entrant";

export const newcomersAmong = (members: LeagueMember[]) => members.filter(({ move }) => move === LeagueMove.NEW);

function Members({ members, markNew }: { members: LeagueMember[]; markNew?: boolean }) {
  return (
    <ul class="league-members">
      {members.map(({ account, move }) => (
        <li key={account?.id}>
          <Entrant account={account} />
          <MoveMark move={move} />
          {markNew && move === LeagueMove.NEW && <Badge tone="lit">{t().leagues.newcomer}</Badge>}
        </li>
      ))}
    </ul>
  );
}

/** The next season's divisions as things stand. While a season is played, it shows only who waits to come in. */
export function NextSeason({ league, members }: { league: League; members: LeagueMember[] }) {
  const words = t().leagues;
  if (league.closed) return null;
  if (league.state === LeagueState.RUNNING) {
    const newcomers = newcomersAmong(members);
    return newcomers.length === 0 ? null : (
      <Panel title={words.joining(league.season + 1)}>
        <Members members={newcomers} />
      </Panel>
    );
  }
  const least = league.settings?.tableSize ?? 0;
  return (
    <Panel title={words.asThingsStand(league.season + 1)}>
      {members.length === 0 && <Empty text={words.noMembers} />}
      {[...new Set(members.map(({ division }) => division))].map((number) => (
        <div key={number} class="list-lines league-division">
          <h3>{words.division(number)}</h3>
          <Members members={members.filter(({ division }) => division === number)} markNew={league.season > 0} />
        </div>
      ))}
      {members.length < least && <small class="soft">{words.tooFew(least)}</small>}
    </Panel>
  );
}
