import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { t } from "../../i18n";
import { Pawn } from "../art/Pawn";
import { Sign } from "../art/Sign";
import type { Frame } from "../match/Playback";
import { happeningsText, seatName } from "../words/happenings";
import { Dock, DockButton } from "./Dock";

interface Props {
  edition: Edition;
  names: string[];
  frame: Frame;
  onSkip: () => void;
}

/** The dock while moves are being shown. Screen readers get the same from the log. */
export function Narration({ edition, names, frame: { seat, happenings }, onSkip }: Props) {
  return (
    <Dock
      mood="waiting"
      picture={seat > 0 && <Pawn seat={seat} />}
      line={<bdi aria-hidden="true">{seat > 0 && seatName(names, seat)}</bdi>}
      note={<span aria-hidden="true">{happeningsText(edition, names, happenings)}</span>}
    >
      <DockButton onPress={onSkip}>
        <Sign name="forward" />
        {t().game.ask.skipAhead}
      </DockButton>
    </Dock>
  );
}
