import "./tournaments.css";
import { tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { download } from "../download";
import { TournamentState, type Tournament, type TournamentStanding } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { decimal } from "../i18n/format";
import { Button } from "../ui/Button";
import { Badge, DataTable, Empty, Panel, Rank } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { isOver } from "./describe";

export interface StandingsProps {
  tournament: Tournament;
  standings: TournamentStanding[];
}

function Entrant({ tournament, standing }: { tournament: Tournament; standing: TournamentStanding }) {
  const words = t().tournaments;
  const { account, withdrawn, unconfirmed, noShows } = standing;
  return (
    <>
      {account && <PlayerLink id={account.id} name={account.name} />}{" "}
      {account?.banned ? <Badge tone="bad">{words.banned}</Badge> : withdrawn && <Badge>{words.withdrawn}</Badge>}{" "}
      {noShows > 0 && <Badge tone="bad">{words.noShows(noShows)}</Badge>}{" "}
      {unconfirmed && !withdrawn && !isOver(tournament) && <Badge>{words.unconfirmed}</Badge>}
    </>
  );
}

/** A phone has no room for the tie-breaks' columns, so there they stand under the names of those who are level. */
function TieBreaks({ standing }: { standing: TournamentStanding }) {
  const words = t().tournaments;
  return (
    <small class="tie-breaks soft">
      <span>
        {words.opponentsScore} {decimal(standing.opponentsScore)}
      </span>{" "}
      <span>
        {words.beatenScore} {decimal(standing.beatenScore)}
      </span>{" "}
      <span>
        {t().leaderboards.wins} {standing.wins}
      </span>
    </small>
  );
}

function Entrants({ tournament, standings }: StandingsProps) {
  return (
    <Panel title={t().tournaments.entrants(tournament.entrants)}>
      {standings.length === 0 && <Empty text={t().tournaments.noEntrants} />}
      <ul class="list">
        {standings.map((standing) => (
          <li key={standing.account?.id}>
            <Entrant tournament={tournament} standing={standing} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}

const earnsMedal = ({ account, games, noShows }: TournamentStanding) => !account?.banned && games > noShows;

export function Standings({ tournament, standings }: StandingsProps) {
  const words = t().tournaments;
  const save = useAction(async () => {
    const { fileName, csv } = await tournaments.exportTournament({ tournamentId: tournament.id });
    download(fileName, csv, "text/csv");
  });
  if (tournament.state === TournamentState.SIGN_UP) return <Entrants tournament={tournament} standings={standings} />;
  const played = standings.some(({ games }) => games > 0);
  const isLevel = ({ score }: TournamentStanding, index: number) =>
    played && (standings[index - 1]?.score === score || standings[index + 1]?.score === score);
  const csvButton = (
    <Button size="small" busy={save.busy} onClick={save.run}>
      {words.csv}
    </Button>
  );
  return (
    <Panel title={words.standings} actions={csvButton}>
      <ErrorNote error={save.error} />
      <DataTable label={words.standings}>
        <thead>
          <tr>
            <th>{t().leaderboards.rank}</th>
            <th class="name">{t().common.player}</th>
            <th>{words.score}</th>
            <th class="wide-only">{words.opponentsScore}</th>
            <th class="wide-only">{words.beatenScore}</th>
            <th class="wide-only">{t().leaderboards.wins}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map((standing, index) => (
            <tr key={standing.account?.id} aria-current={standing.account?.id === me.value?.id || undefined}>
              <td>
                <Rank
                  rank={standing.games + standing.byes > 0 ? standing.rank : 0}
                  medals={earnsMedal(standing) ? undefined : 0}
                />
              </td>
              <th scope="row">
                <Entrant tournament={tournament} standing={standing} />
                {isLevel(standing, index) && <TieBreaks standing={standing} />}
              </th>
              <td>
                <b>{decimal(standing.score)}</b>
              </td>
              <td class="wide-only">{decimal(standing.opponentsScore)}</td>
              <td class="wide-only">{decimal(standing.beatenScore)}</td>
              <td class="wide-only">{standing.wins}</td>
            </tr>
          ))}
        </tbody>
      </DataTable>
      <small class="soft">{words.scoring}</small>
    </Panel>
  );
}
