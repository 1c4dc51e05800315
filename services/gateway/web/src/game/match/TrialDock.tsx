import type { Edition } from "../../gen/otys/rules/v1/edition_pb";
import { Step } from "../../gen/otys/rules/v1/position_pb";
import { t } from "../../i18n";
import { Sign } from "../art/Sign";
import { Dock, DockButton } from "../play/Dock";
import { MoveButtons } from "../play/MoveButtons";
import type { Choice } from "../play/useChoice";
import { seatName } from "../words/happenings";
import { questionText } from "../words/moves";
import type { Trial } from "./Trial";
import { UndoButtons } from "./TurnDock";

interface Props {
  edition: Edition;
  names: string[];
  choice: Choice;
  trial: Trial;
  onStop: () => void;
}

function lineOf({ trial, names, choice: { decision, offers } }: Props): string {
  const words = t().trial;
  if (decision.legalMoves.length === 0) return trial.undoable.value ? words.over : words.start;
  if (decision.position.turn?.step === Step.KEY && offers.chosen.length === 0) return words.key;
  return questionText(decision.position, offers.chosen, names);
}

/** The dock of a player who tries out a turn while another is to move. */
export function TrialDock(props: Props) {
  const { edition, names, choice, trial, onStop } = props;
  const words = t().trial;
  const note = trial.note.value?.();
  return (
    <Dock
      mood="trying"
      picture={<Sign name="trial" />}
      line={lineOf(props)}
      note={note ? <em>{note}</em> : words.meanwhile(seatName(names, trial.base.seatToMove))}
      tools={
        <>
          <UndoButtons turn={trial} />
          <DockButton label={words.stop} onPress={onStop}>
            <Sign name="close" />
          </DockButton>
        </>
      }
    >
      <MoveButtons edition={edition} names={names} choice={choice} />
    </Dock>
  );
}
