import type { ComponentChild } from "preact";
import type { View } from "../../gen/otys/rules/v1/view_pb";
import { t } from "../../i18n";
import { Pawn } from "../art/Pawn";
import { Sign } from "../art/Sign";
import { Dock, DockButton } from "../play/Dock";
import { seatName } from "../words/happenings";

interface Props {
  view: View;
  names: string[];
  note: ComponentChild;
  /** Starts a try of the next turn, for a viewer who has one. */
  onTry?: () => void;
}

/** The dock while another player thinks. */
export function WaitingDock({ view: { seatToMove, seats, info }, names, note, onTry }: Props) {
  const words = t().game.status;
  const name = seatName(names, seatToMove);
  const standIn = seats[seatToMove - 1]?.controllerId !== info?.players[seatToMove - 1]?.accountId;
  return (
    <Dock
      mood="waiting"
      picture={<Pawn seat={seatToMove} />}
      line={standIn ? words.standIn(name) : words.thinking(name)}
      note={note}
    >
      {onTry && (
        <DockButton onPress={onTry}>
          <Sign name="trial" />
          {t().trial.start}
        </DockButton>
      )}
    </Dock>
  );
}

/** The dock of a player whose session ended during the match. Their clock keeps running. */
export function SignedOutDock({ matchId }: { matchId: string }) {
  const words = t().game.status;
  return (
    <Dock mood="warning" line={words.signedOut} note={words.signInToPlay}>
      <a class="button primary" href={`/account?then=${encodeURIComponent(`/match/${matchId}`)}`}>
        {words.signIn}
      </a>
    </Dock>
  );
}
