import { useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import type { TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";
import { Dialog } from "../ui/Dialog";
import { Form, Select } from "../ui/forms";
import { isUnderWay, type Pairing } from "./pairings";
import { t } from "./texts";

interface Props {
  tournamentId: string;
  pairing: Pairing;
  onClose: () => void;
}

/** The choice that stands for a forfeit: behind every place. */
const forfeit = 99;

function Result({ tournamentId, pairing: { round, number }, table, onClose }: Props & { table: TournamentTable }) {
  const words = t().tournaments;
  const [order, setOrder] = useState(table.seats.map(({ place, noShow }) => (noShow ? forfeit : place || 1)));
  // A place is one more than the number of players ahead, so 1, 1, 2 is sent as 1, 1, 3.
  const places = order.map((own) => 1 + order.filter((other) => other < own).length);
  const forfeitSeats = order.flatMap((own, index) => (own === forfeit ? index + 1 : []));
  const correct = useAction(() =>
    tournaments.correctResult({ tournamentId, round, table: table.number, places, forfeitSeats }).then(onClose),
  );
  const options = [
    ...order.map((_, index) => ({ value: index + 1, label: words.place(index + 1) })),
    { value: forfeit, label: words.forfeitChoice },
  ];
  return (
    <Form action={correct} submit={t().common.save} kind={table.finished ? "primary" : "danger"}>
      <p>
        <b>
          {t().common.round(round)} · {words.table(number)}
        </b>
      </p>
      {isUnderWay(table) && <p class="note warn">{words.correctRunning}</p>}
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
  );
}

/** The dialog in which an organiser sets the result of one of a pairing's games. */
export function Correction(props: Props) {
  const { games } = props.pairing;
  const [index, setIndex] = useState(0);
  const table = games[index];
  const options = games.map(({ game }, value) => ({ value, label: t().competition.gameOf(game, games.length) }));
  return (
    <Dialog title={t().tournaments.correct} onClose={props.onClose}>
      <div class="stack">
        {games.length > 1 && (
          <Select label={t().competition.game} value={index} onChange={setIndex} options={options} />
        )}
        {table && <Result key={index} table={table} {...props} />}
      </div>
    </Dialog>
  );
}
