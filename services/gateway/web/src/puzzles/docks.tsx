// What is under the board while a puzzle is being solved, and after that.
import { errorText } from "../api/errors";
import { Pawn } from "../game/art/Pawn";
import { Sign } from "../game/art/Sign";
import { boardOf } from "../game/lookup";
import { Dock, DockButton } from "../game/play/Dock";
import { MoveButtons } from "../game/play/MoveButtons";
import type { Choice } from "../game/play/useChoice";
import { happeningsText, seatName } from "../game/words/happenings";
import { questionText } from "../game/words/moves";
import { PuzzleKind, PuzzleVerdict, type Puzzle } from "../gen/otys/practice/v1/puzzle_service_pb";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import { Step } from "../gen/otys/rules/v1/position_pb";
import { queryValue } from "../router";
import { ConfirmButton } from "../ui/ConfirmButton";
import { useNextPuzzle } from "./calls";
import type { Attempt } from "./useAttempt";
import { changeText, kindName, ratingText } from "./words";
import { t } from "./texts";

export interface Props {
  edition: Edition;
  names: string[];
  puzzle: Puzzle;
  attempt: Attempt;
}

/** What the puzzle asks, in a few words and in full. */
export function taskOf({ edition, names, puzzle }: Props): { title: string; text: string } {
  const { tasks } = t().puzzles;
  const rival = seatName(names, names.length);
  return {
    win: { title: tasks.win, text: tasks.winText(edition.targetPrestige) },
    "two-turns": { title: tasks.twoTurns(puzzle.goal), text: tasks.twoTurnsText },
    stop: { title: tasks.stop, text: tasks.stopText(rival) },
  }[kindName(puzzle)];
}

function gained({ start, line }: Attempt): number {
  const seat = start.position.viewer;
  return boardOf(line.view?.position ?? start.position, seat).prestige - boardOf(start.position, seat).prestige;
}

export function SolvingDock({ choice, ...props }: Props & { choice: Choice }) {
  const { edition, names, puzzle, attempt } = props;
  const words = t().puzzles;
  const { position } = choice.decision;
  const { chosen } = choice.offers;
  const task = taskOf(props);
  const untouched = attempt.line.steps.length === 0 && chosen.length === 0;
  const onTrack = attempt.line.verdict === PuzzleVerdict.ON_TRACK;
  const praised = onTrack && attempt.line.steps.at(-1)?.endsTurn && chosen.length === 0;
  const progress =
    puzzle.kind === PuzzleKind.TWO_TURNS ? words.progress(onTrack ? 2 : 1, gained(attempt), puzzle.goal) : task.title;
  const answering = position.turn?.step === Step.SURFACE ? ` · ${words.endingAnswers}` : "";
  return (
    <Dock
      mood="asking"
      picture={praised ? <Sign name="check" /> : <Pawn seat={position.viewer} />}
      line={untouched ? task.title : praised ? words.onTrack : questionText(position, chosen, names)}
      note={attempt.error ? <em>{errorText(attempt.error)}</em> : untouched ? task.text : progress + answering}
      tools={
        <>
          <DockButton label={t().game.ask.undo} disabled={!attempt.undoable} onPress={attempt.undo}>
            <Sign name="undo" />
          </DockButton>
          <DockButton label={words.startOver} disabled={!attempt.undoable} onPress={attempt.restart}>
            <Sign name="restart" />
          </DockButton>
        </>
      }
    >
      <MoveButtons edition={edition} names={names} choice={choice} />
      {untouched && <SolutionButton {...props} />}
    </Dock>
  );
}

/** It asks first where the answer would cost the counted try. */
function SolutionButton({ puzzle, attempt }: Props) {
  const words = t().puzzles;
  return puzzle.countedTry ? (
    <DockButton onPress={attempt.giveUp}>{words.showSolution}</DockButton>
  ) : (
    <ConfirmButton
      label={words.showSolution}
      warning={words.giveUpWarning}
      act={() => Promise.resolve().then(attempt.giveUp)}
    />
  );
}

function outcomeOf({ names, puzzle, attempt }: Props): string {
  const words = t().puzzles;
  const { verdict, steps } = attempt.line;
  if (attempt.givenUp) return words.solution;
  if (verdict === PuzzleVerdict.SOLVED) return words.solved[kindName(puzzle)];
  if (puzzle.kind === PuzzleKind.WIN) return words.failed.win;
  if (puzzle.kind === PuzzleKind.STOP) return words.failed.stop(seatName(names, names.length));
  return steps.filter((step) => step.endsTurn).length === 1
    ? words.failed.firstTurn(puzzle.goal)
    : words.failed.secondTurn(gained(attempt), puzzle.goal);
}

function ratingNote({ puzzle: { countedTry, matchId }, attempt: { solver, justCounted } }: Props): string {
  const words = t().puzzles;
  if (!countedTry || !solver || matchId) return "";
  return justCounted ? words.newRating(ratingText(solver), changeText(countedTry.change)) : words.firstTryCounted;
}

export function EndedDock(props: Props) {
  const { edition, names, puzzle, attempt } = props;
  const words = t().puzzles;
  const next = useNextPuzzle(puzzle.id);
  const { frame, lastSeq, givenUp } = attempt;
  const failed = attempt.line.verdict === PuzzleVerdict.FAILED;
  const error = attempt.error ?? next.error;
  const note = frame.seq === lastSeq ? ratingNote(props) : happeningsText(edition, names, frame.happenings);
  return (
    <div class={`puzzle-ended is-${givenUp ? "shown" : failed ? "failed" : "solved"}`}>
      <Dock
        mood="asking"
        picture={<Sign name={givenUp ? "hint" : failed ? "close" : "check"} />}
        line={outcomeOf(props)}
        note={error ? <em>{errorText(error)}</em> : note}
        tools={
          <>
            <DockButton label={words.back} disabled={frame.seq === 0} onPress={() => attempt.step(-1)}>
              <Sign name="rewind" />
            </DockButton>
            <DockButton label={words.forward} disabled={frame.seq === lastSeq} onPress={() => attempt.step(1)}>
              <Sign name="forward" />
            </DockButton>
          </>
        }
      >
        <DockButton primary={failed} final onPress={attempt.restart}>
          {words.again}
        </DockButton>
        {failed && (
          <DockButton final onPress={attempt.giveUp}>
            {words.showSolution}
          </DockButton>
        )}
        <DockButton primary={!failed} final onPress={() => next.run(queryValue("theme"))}>
          {words.next}
          <Sign name="arrow" />
        </DockButton>
      </Dock>
    </div>
  );
}
