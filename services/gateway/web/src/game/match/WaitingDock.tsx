import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { Pawn } from "../art/Pawn";
import { Dock } from "../play/Dock";
import { seatName } from "../words/happenings";

interface Props {
  view: View;
  names: string[];
  left: boolean;
  timedOut: boolean;
}

/** The dock while another player thinks. */
export function WaitingDock({ view, names, left, timedOut }: Props) {
  const words = t().game.status;
  const { seatToMove, yourSeat, seats, info } = view;
  const name = seatName(names, seatToMove);
  const standIn = seats[seatToMove - 1]?.controllerId !== info?.players[seatToMove - 1]?.accountId;
  return (
    <Dock
      mood="waiting"
      picture={<Pawn seat={seatToMove} />}
      line={standIn ? words.standIn(name) : words.thinking(name)}
      note={left ? words.youLeft : yourSeat === 0 ? words.watching : timedOut && <em>{words.youTimedOut}</em>}
    />
  );
}
