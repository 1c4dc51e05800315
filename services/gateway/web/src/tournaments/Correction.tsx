import { useState } from "preact/hooks";
import { nameOf } from "../api/accounts";
import { tournaments } from "../api/clients";
import { useAction } from "../api/hooks";
import type { TournamentTable } from "../gen/otys/lobby/v1/tournament_pb";
import { t } from "../i18n";
import { Dialog } from "../ui/Dialog";
import { Form, Select } from "../ui/forms";

interface Props {
  tournamentId: string;
  round: number;
  table: TournamentTable;
  onClose: () => void;
}

/** The choice that stands for a forfeit: behind every place. */
const forfeit = 99;

/** The dialog in which an organiser sets a table's result. */
export function Correction({ tournamentId, round, table, onClose }: Props) {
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
    <Dialog title={words.correct} onClose={onClose}>
      <Form action={correct} submit={t().common.save} kind={table.finished ? "primary" : "danger"}>
        <p>
          <b>
            {t().common.round(round)} · {words.table(table.number)}
          </b>
        </p>
        {!table.finished && <p class="note warn">{words.correctRunning}</p>}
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
