import { useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import type { TournamentRound, TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { decimal } from "../i18n/format";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form, Select } from "../ui/forms";
import { Badge, Panel, Rank } from "../ui/Page";
import { PlayerLink } from "../ui/players";

interface TableProps {
  tournamentId: string;
  round: number;
  table: TournamentTable;
}

function Correction({ tournamentId, round, table, onClose }: TableProps & { onClose: () => void }) {
  const words = t().tournaments;
  const [order, setOrder] = useState(table.seats.map((seat) => seat.place || 1));
  // A place is one more than the number of players ahead, so 1, 1, 2 is sent as 1, 1, 3.
  const places = order.map((own) => 1 + order.filter((other) => other < own).length);
  const correct = useAction(() =>
    tournaments.correctResult({ tournamentId, round, table: table.number, places }).then(onClose),
  );
  const options = order.map((_, index) => ({ value: index + 1, label: words.place(index + 1) }));
  return (
    <Dialog title={words.correct} onClose={onClose}>
      <Form action={correct} submit={t().common.save}>
        <p class="soft">{words.correctText}</p>
        {table.seats.map(({ accountId }, index) => (
          <Select
            key={accountId}
            label={nameOf(accountId)}
            value={order[index] ?? 1}
            onChange={(place) => setOrder(order.with(index, place))}
            options={options}
          />
        ))}
      </Form>
    </Dialog>
  );
}

function TableCard({ organising, ...props }: TableProps & { organising: boolean }) {
  const words = t().tournaments;
  const { table } = props;
  const [correcting, setCorrecting] = useState(false);
  const bye = table.seats.length === 1;
  return (
    <li class="card">
      <span class="card-head">
        {bye ? words.bye : words.table(table.number)} {table.corrected && <Badge>{words.corrected}</Badge>}
        {table.matchId && <a href={`/match/${table.matchId}`}>{table.finished ? words.view : words.watchLive}</a>}
      </span>
      {table.seats.map(({ accountId, place, score }) => (
        <span key={accountId} class="card-line">
          {table.finished && !bye && <Rank rank={place} medals={1} />}
          <span class="grow">
            <PlayerLink id={accountId} />
          </span>
          {table.finished && <b>+{decimal(score)}</b>}
        </span>
      ))}
      {organising && !bye && (
        <Button size="small" kind="quiet" onClick={() => setCorrecting(true)}>
          {words.correct}
        </Button>
      )}
      {correcting && <Correction {...props} onClose={() => setCorrecting(false)} />}
    </li>
  );
}

interface Props {
  tournamentId: string;
  rounds: TournamentRound[];
  organising: boolean;
}

/** The tables of one round: the latest, unless another is chosen. */
export function Rounds({ tournamentId, rounds, organising }: Props) {
  const [chosen, setChosen] = useState<number>();
  const round = rounds.find(({ number }) => number === chosen) ?? rounds.at(-1);
  if (!round) return null;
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
            tournamentId={tournamentId}
            round={round.number}
            table={table}
            organising={organising}
          />
        ))}
      </ul>
    </Panel>
  );
}
