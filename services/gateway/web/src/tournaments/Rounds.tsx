import { useState } from "preact/hooks";
import type { TournamentRound, TournamentStanding, TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { decimal } from "../i18n/format";
import { Button } from "../ui/Button";
import { Select } from "../ui/forms";
import { Badge, Panel, Rank } from "../ui/Page";
import { PlayerLink } from "../ui/players";
import { Correction } from "./Correction";

interface TableProps {
  table: TournamentTable;
  bannedIds: Set<string>;
  /** Set for the organiser. */
  onCorrect?: () => void;
}

function TableCard({ table, bannedIds, onCorrect }: TableProps) {
  const words = t().tournaments;
  const bye = table.seats.length === 1;
  return (
    <li class="card">
      <span class="card-head">
        {bye ? words.bye : words.table(table.number)} {table.corrected && <Badge>{words.corrected}</Badge>}
        {table.calledOff && <Badge>{t().courtesies.calledOffMark}</Badge>}
        {table.matchId && <a href={`/match/${table.matchId}`}>{table.finished ? words.view : words.watchLive}</a>}
        {!table.matchId && !table.finished && <Badge>{words.notStarted}</Badge>}
      </span>
      {table.seats.map(({ accountId, place, score, noShow }) => (
        <span key={accountId} class="card-line">
          {table.finished && !bye && <Rank rank={noShow ? 0 : place} medals={bannedIds.has(accountId) ? 0 : 1} />}
          <span class="grow">
            <PlayerLink id={accountId} /> {bannedIds.has(accountId) && <Badge tone="bad">{words.banned}</Badge>}{" "}
            {noShow && <Badge tone="bad">{table.corrected ? words.forfeit : words.noShows(1)}</Badge>}
          </span>
          {table.finished && <b>+{decimal(score)}</b>}
        </span>
      ))}
      {onCorrect && !bye && (
        <Button size="small" kind="quiet" onClick={onCorrect}>
          {words.correct}
        </Button>
      )}
    </li>
  );
}

interface Props {
  tournamentId: string;
  rounds: TournamentRound[];
  standings: TournamentStanding[];
  organising: boolean;
}

/** The tables of one round: the latest, unless another is chosen. */
export function Rounds({ tournamentId, rounds, standings, organising }: Props) {
  const [chosen, setChosen] = useState<number>();
  // The dialog belongs to no table's card, since a new round replaces those.
  const [correcting, setCorrecting] = useState<{ round: number; table: number }>();
  const round = rounds.find(({ number }) => number === chosen) ?? rounds.at(-1);
  if (!round) return null;
  const corrected = correcting && rounds[correcting.round - 1]?.tables[correcting.table - 1];
  const bannedIds = new Set(standings.flatMap(({ account }) => (account?.banned ? account.id : [])));
  return (
    <Panel title={t().tournaments.rounds}>
      <Select
        label={t().tournaments.showRound}
        value={round.number}
        onChange={(number) => setChosen(number === rounds.length ? undefined : number)}
        options={rounds.map(({ number }) => ({ value: number, label: t().common.round(number) }))}
      />
      <ul class="cards">
        {round.tables.map((table) => (
          <TableCard
            key={`${round.number}/${table.number}`}
            table={table}
            bannedIds={bannedIds}
            onCorrect={organising ? () => setCorrecting({ round: round.number, table: table.number }) : undefined}
          />
        ))}
      </ul>
      {corrected && (
        <Correction
          tournamentId={tournamentId}
          round={correcting.round}
          table={corrected}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </Panel>
  );
}
