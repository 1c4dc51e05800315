// What is under the board while the game is watched, and while other moves are tried.
import { errorText } from "../api/errors";
import { Pawn } from "../game/art/Pawn";
import { Sign } from "../game/art/Sign";
import { Dock, DockButton } from "../game/play/Dock";
import { MoveButtons } from "../game/play/MoveButtons";
import type { Choice } from "../game/play/useChoice";
import { happeningsText, seatName } from "../game/words/happenings";
import { questionText } from "../game/words/moves";
import type { Suggestion } from "../gen/otys/bots/v1/analysis_service_pb";
import type { GetReviewResponse, Mistake } from "../gen/otys/bots/v1/hint_service_pb";
import { Step } from "../gen/otys/rules/v1/position_pb";
import { percent } from "../i18n/format";
import { chancesText } from "./ChanceGraph";
import type { Cursor } from "./cursor";
import { moverIn, type Game } from "./game";
import type { Line } from "./useLine";
import { t } from "./texts";

export interface DockProps {
  game: Game;
  names: string[];
  cursor: Cursor;
  line: Line;
  choice: Choice | undefined;
}

/** What is asked of the viewer, or undefined where that is simply to begin a turn. */
export function questionOf({ names, line: { position }, choice }: DockProps): string | undefined {
  const chosen = choice?.offers.chosen ?? [];
  return position.turn?.step === Step.KEY && chosen.length === 0 ? undefined : questionText(position, chosen, names);
}

export function BackButton({ cursor }: { cursor: Cursor }) {
  return (
    <DockButton label={t().analysis.line.back} onPress={() => cursor.go(cursor.seq)}>
      <Sign name="close" />
    </DockButton>
  );
}

interface WatchingProps extends DockProps {
  /** The one to offer as an exercise. */
  mistake: Mistake | undefined;
  review: GetReviewResponse | undefined;
}

export function WatchingDock({ game, names, cursor, line, mistake, review }: WatchingProps) {
  const words = t().analysis;
  // On a phone the table of figures is out of view, so the game opens with the seat's own.
  const own = review?.performances[cursor.seat - 1];
  const opening = own?.turns ? words.accuracyOf(seatName(names, cursor.seat), percent(own.accuracy)) : words.start;
  const step = game.steps[cursor.seq - 1];
  return (
    <Dock
      mood="waiting"
      picture={step && <Pawn seat={step.seat} />}
      line={step ? <bdi>{seatName(names, step.seat)}</bdi> : opening}
      note={step ? happeningsText(game.edition, names, step.happenings) : <span class="study-wide">{words.howTo}</span>}
    >
      {mistake && (
        <DockButton class="is-option" label={words.exercise.find} onPress={() => cursor.practise(mistake)}>
          <Sign name="hint" />
          <span class="study-wide">{words.exercise.find}</span>
          <span class="study-narrow">{words.exercise.findShort}</span>
        </DockButton>
      )}
      {moverIn(line.position) > 0 && <DockButton onPress={cursor.tryMoves}>{words.line.try}</DockButton>}
    </Dock>
  );
}

interface TryingProps extends DockProps {
  chances: number[] | undefined;
  best: Suggestion | undefined;
}

export function TryingDock(props: TryingProps) {
  const { game, names, cursor, line, choice, chances, best } = props;
  const words = t().analysis.line;
  const mover = moverIn(line.position);
  const chancesNote = chances ? words.chances(chancesText(chances, names)) : words.weighing;
  return (
    <Dock
      mood="asking"
      picture={mover > 0 && <Pawn seat={mover} />}
      line={mover > 0 ? (questionOf(props) ?? words.playFor(seatName(names, mover))) : words.over}
      note={line.error ? <em>{errorText(line.error)}</em> : chancesNote}
      tools={
        <>
          <DockButton
            label={words.playBest}
            disabled={!best}
            onPress={() => cursor.play(best?.steps.map(({ move }) => move) ?? [])}
          >
            <Sign name="hint" />
          </DockButton>
          <BackButton cursor={cursor} />
        </>
      }
    >
      {choice && <MoveButtons edition={game.edition} names={names} choice={choice} />}
    </Dock>
  );
}
