import "./puzzles.css";
import { builtInName, useEdition } from "../api/editions";
import { useLoad } from "../api/hooks";
import { me } from "../api/session";
import { Board } from "../game/board/Board";
import { GameFrame } from "../game/match/GameFrame";
import { LoadingGame } from "../game/match/LoadingGame";
import { Menu } from "../game/match/Menu";
import { useChoice } from "../game/play/useChoice";
import { useKeyboard } from "../game/play/useKeyboard";
import type { PlayPuzzleResponse, Puzzle } from "../gen/otys/practice/v1/puzzle_service_pb";
import type { Edition } from "../gen/otys/rules/v1/edition_pb";
import type { Position } from "../gen/otys/rules/v1/position_pb";
import { useTitle } from "../ui/Page";
import { puzzles } from "./calls";
import { EndedDock, SolvingDock, taskOf } from "./docks";
import { PuzzleSide } from "./PuzzleSide";
import { useAttempt } from "./useAttempt";
import { t } from "./texts";

function namesIn({ boards, viewer }: Position): string[] {
  const words = t().puzzles;
  return boards.map((_, index) =>
    index + 1 === viewer
      ? (me.value?.name ?? words.solver)
      : boards.length === 2
        ? words.rival
        : `${words.rival} ${index + 1}`,
  );
}

interface Props {
  edition: Edition;
  opening: PlayPuzzleResponse;
  puzzle: Puzzle;
  position: Position;
}

function Solving({ edition, opening, puzzle, position }: Props) {
  const attempt = useAttempt(puzzle.id, opening, position);
  const { frame } = attempt;
  const names = namesIn(position);
  const props = { edition, names, attempt, puzzle: attempt.puzzle ?? puzzle };
  const title = `${t().puzzles.one}: ${taskOf(props).title}`;
  useTitle(title);
  const choice = useChoice({ decision: attempt.decision, onMove: attempt.play, onMiss: () => undefined });
  const shortcuts = attempt.ended
    ? { arrowleft: () => attempt.step(-1), arrowright: () => attempt.step(1), escape: attempt.skip }
    : { u: attempt.undoable ? attempt.undo : undefined };
  useKeyboard(choice, shortcuts, attempt.ended);
  return (
    <GameFrame
      edition={edition}
      position={frame.position}
      title={title}
      busy={attempt.busy || attempt.playing}
      seq={frame.seq}
      tools={
        <Menu>
          {() => (
            <a class="button" href="/puzzles">
              {t().puzzles.all}
            </a>
          )}
        </Menu>
      }
      board={
        <Board
          edition={edition}
          position={frame.position}
          names={names}
          happenings={frame.happenings}
          offers={choice?.offers}
          emptyHand={t().puzzles.noDrawing}
        />
      }
      dock={choice ? <SolvingDock {...props} choice={choice} /> : <EndedDock {...props} />}
      side={<PuzzleSide {...props} />}
    />
  );
}

/** PuzzlePage is one puzzle, to be solved on the board. */
export function PuzzlePage({ id }: { id: string }) {
  const edition = useEdition({ name: builtInName });
  const opening = useLoad(() => puzzles.playPuzzle({ puzzleId: id }), [id]);
  const { puzzle, view } = opening.data ?? {};
  if (!edition.data || !opening.data || !puzzle || !view?.position) {
    const failed = opening.error ? opening : edition;
    return <LoadingGame error={failed.error} onRetry={failed.reload} />;
  }
  return <Solving key={id} edition={edition.data} opening={opening.data} puzzle={puzzle} position={view.position} />;
}
