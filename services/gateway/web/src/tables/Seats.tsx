import "./tables.css";
import { useState } from "preact/hooks";
import { newRequestId, tables } from "../api/clients";
import { useAction } from "../api/hooks";
import { me } from "../api/session";
import { useSeatableBots } from "../bots/seatable";
import { botToSeat } from "../bots/seating";
import { useCircle } from "../friends/circle";
import { isOtherPerson, PlayerPicker } from "../friends/PlayerPicker";
import type { Account } from "../gen/otys/lobby/v1/account_pb";
import { SeatState, TableOrigin, type Table, type TableSeat } from "../gen/otys/lobby/v1/table_pb";
import { t } from "../i18n";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form, Select } from "../ui/forms";
import { Badge } from "../ui/Page";
import { Avatar, PlayerName } from "../ui/players";
import { ErrorNote } from "../ui/Status";
import { declineText } from "./declineText";

function isVacant(seat: TableSeat): boolean {
  return seat.state === SeatState.FREE || seat.state === SeatState.DECLINED;
}

/** Whether the visitor may take a seat without the host's help. */
export function hasRoomForMe({ seats, holdsDeclinedSeats }: Table): boolean {
  return seats.some(
    ({ state, account }) =>
      state === SeatState.FREE ||
      (state === SeatState.DECLINED && (!holdsDeclinedSeats || account?.id === me.value?.id)),
  );
}

export function hasMySeat(table: Table, state: SeatState): boolean {
  return table.seats.some((seat) => seat.state === state && seat.account?.id === me.value?.id);
}

function FillDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  const words = t().waiting;
  const bots = useSeatableBots();
  const [bot, setBot] = useState("medium");
  const [opponent, setOpponent] = useState("");
  const [requestId] = useState(newRequestId);
  const fill = (who: { bots: string[] } | { opponents: string[] }) =>
    tables.fillTable({ tableId: table.id, requestId, ...who }).then(onClose);
  const seatBot = useAction(() => fill({ bots: [botToSeat(bot)] }));
  const challenge = useAction(() => fill({ opponents: [opponent.trim()] }));
  const circle = useCircle("fetch").data;
  const fits = (player: Account) =>
    isOtherPerson(player) && !table.seats.some((seat) => !isVacant(seat) && seat.account?.id === player.id);
  return (
    <Dialog title={words.fill} onClose={onClose}>
      <div class="stack">
        <Form action={seatBot} submit={words.seatBot}>
          <Select label={words.whichBot} value={bot} onChange={setBot} options={bots} />
        </Form>
        <hr />
        <Form action={challenge} submit={t().challenges.challenge} kind="plain">
          <PlayerPicker label={words.whichPlayer} value={opponent} onChange={setOpponent} circle={circle} fits={fits} />
        </Form>
      </div>
    </Dialog>
  );
}

/** A seat's picture and name. Its label, if it has one, takes the place of the account's name. */
export function SeatName({ seat: { account, label } }: { seat: TableSeat }) {
  if (!account) return null;
  if (!label) return <PlayerName id={account.id} name={account.name} />;
  return (
    <>
      <Avatar id={account.id} />
      <bdi>{label}</bdi>
    </>
  );
}

function Occupant({ seat, hostId }: { seat: TableSeat; hostId: string }) {
  const words = t().waiting;
  if (isVacant(seat) || !seat.account) {
    return (
      <span class="player soft">
        <Avatar /> {seat.state === SeatState.DECLINED ? declineText(seat) : words.freeSeat}
      </span>
    );
  }
  return (
    <>
      <a class="player" href={`/player/${seat.account.id}`}>
        <SeatName seat={seat} />
      </a>
      {seat.account.id === hostId && <Badge>{words.host}</Badge>}
      {seat.state === SeatState.INVITED && <Badge tone="lit">{words.invited}</Badge>}
    </>
  );
}

/** Who sits at a waiting table. The host can fill and clear seats here. */
export function Seats({ table }: { table: Table }) {
  const words = t().waiting;
  const hosting = table.hostId === me.value?.id;
  const mayClear = hosting && table.origin !== TableOrigin.REMATCH;
  const [filling, setFilling] = useState(false);
  const clear = useAction((number: number) => tables.clearSeat({ tableId: table.id, number }));
  return (
    <>
      {hosting && table.seats.some((seat) => seat.state === SeatState.DECLINED) && (
        <p class="note warn">{words.decide}</p>
      )}
      <ul class="seats" aria-live="polite">
        {table.seats.map((seat) => (
          <li key={seat.number}>
            <Occupant seat={seat} hostId={table.hostId} />
            {hosting && isVacant(seat) && (
              <Button size="small" onClick={() => setFilling(true)}>
                {words.fill}
              </Button>
            )}
            {mayClear && seat.state !== SeatState.FREE && seat.account?.id !== table.hostId && (
              <Button size="small" kind="quiet" onClick={() => clear.run(seat.number)}>
                {seat.state === SeatState.DECLINED && !table.private ? words.openToAll : words.clear}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <ErrorNote error={clear.error} />
      {filling && <FillDialog table={table} onClose={() => setFilling(false)} />}
    </>
  );
}
