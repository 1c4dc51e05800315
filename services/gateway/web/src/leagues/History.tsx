import type { League, LeagueSeason } from "../gen/otys/lobby/v1/league_pb";
import { t } from "../i18n";
import { day } from "../i18n/format";
import { Panel } from "../ui/Page";
import { Paged } from "../ui/Paged";
import { leagues } from "./client";
import { Cup } from "./Cup";
import { Entrant } from "./Entrant";

const pageSize = 5;

function SeasonLine({ season }: { season: LeagueSeason }) {
  const words = t().leagues;
  return (
    <li>
      <div class="grow list-lines">
        <span>
          <b>{words.season(season.number)}</b>{" "}
          <small class="soft">
            {day(season.startTime)} – {day(season.endTime)}
          </small>
        </span>
        <dl class="league-winners">
          {season.divisions.map(({ number, tournamentId, winners }) => (
            <div key={number}>
              <dt>
                <a href={`/tournament/${tournamentId}`}>{number === 1 ? words.champion : words.division(number)}</a>
              </dt>
              <dd>
                {winners.map((winner) => (
                  <Entrant key={winner.id} account={winner} />
                ))}
                {number === 1 && winners.some(({ banned }) => !banned) && <Cup rank={1} />}
                {winners.length === 0 && <span class="soft">{words.noWinner}</span>}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </li>
  );
}

/** The seasons that have ended, with their winners. Give it a new key when one ends. */
export function History({ league }: { league: League }) {
  const load = async (pageToken: string) => {
    const reply = await leagues.listLeagueSeasons({ leagueId: league.id, pageSize, pageToken });
    return { items: reply.seasons, nextPageToken: reply.nextPageToken };
  };
  return (
    <Panel title={t().leagues.history}>
      <Paged load={load} empty={t().leagues.noHistory}>
        {(season) => <SeasonLine key={season.number} season={season} />}
      </Paged>
    </Panel>
  );
}
