import { useState } from "preact/hooks";
import { matches } from "../../api/clients";
import { useAction } from "../../api/hooks";
import { AccountKind } from "../../gen/otys/rules/v1/match_pb";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { Button } from "../../ui/Button";
import { ErrorNote } from "../../ui/Status";
import { Sign } from "../art/Sign";
import { ownSeats } from "./Session";

/**
 * The seats that the menu offers to resign, given the seat of the person who is looking.
 * Between turns on a shared screen that person is unknown, so nobody can resign by mistake for another. The exception
 * is a wait for a remote player, which may take days.
 */
export function resignableSeats(view: View, seat: number): number[] {
  if (view.result) return [];
  if (seat) return [seat];
  const own = ownSeats(view);
  const remote =
    !own.includes(view.seatToMove) && view.info?.players[view.seatToMove - 1]?.kind !== AccountKind.HOUSE_BOT;
  return remote ? own.filter((each) => !view.seats[each - 1]?.left) : [];
}

interface Props {
  view: View;
  seat: number;
  name: string;
  /** Whether the button says whose seat it gives up. */
  named: boolean;
}

export function Resign({ view: { matchId, seats }, seat, name, named }: Props) {
  const words = t().game.menu;
  const [asked, setAsked] = useState(false);
  const resign = useAction(() => matches.resign({ matchId, seat }));
  const warning = seats.some(({ left }) => left) ? words.resignAfterOthers : words.resignWarning;
  return (
    <div class="row">
      {asked && <p role="alert">{warning(name)}</p>}
      <Button
        kind="danger"
        busy={resign.busy}
        onClick={({ detail }) => (asked ? detail < 2 && resign.run() : setAsked(true))}
      >
        <Sign name="flag" />
        {asked ? words.resignNow : named ? words.resignFor(name) : words.resign}
      </Button>
      {asked && <Button onClick={() => setAsked(false)}>{words.playOn}</Button>}
      <ErrorNote error={resign.error} />
    </div>
  );
}
